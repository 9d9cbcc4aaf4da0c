blocks:
  - each: unit.bombs
    step: "{{ unit.steps.bomb }}"
    title: "{{ item.name }}"
    blocks:
      - text: {says: "{{ unit.says.scatter if item.delivery == 'dropped' else unit.says.missile_scatter }}"}
      - lookup:
          corner: D6
          heads: item.landings | map(attribute='die')
          rows: "[('Misses by', item.misses), ('STR on the target', item.strengths)]"
          label: "{{ row[0] }}"
          cells: row[1]
          size: 12pt
  - step: "{{ unit.steps.rocket }}"
    title: Attack a ground target
    when: unit.rockets
    blocks:
      - table:
          rows: unit.rockets
          size: 11pt
          columns:
            Weapon: {value: row.name, head: ""}
            Range: "row.nearest ~ '–' ~ row.furthest ~ '″'"
            Hits on: {value: "row.to_hit ~ '+'", bold: true}
            Strength: {value: row.strength, bold: true}
            Blast radius: "row.blast ~ '″'"
      - text:
          size: 8.5pt
          says: "{{ unit.says.rocket }} {% if unit.rockets | selectattr('keep_sight') | list %}{{ unit.says.keep_sight }}{% endif %}"
  - when: unit.steps.blast and not unit.rings
    include: air-strike/saves.yaml
