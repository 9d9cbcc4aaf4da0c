blocks:
  - each: unit.bombs
    step: "{{ unit.steps.bomb }}"
    title: "{{ item.name }}"
    hint: "a D6 {% if item.either_in_blast %}each {% endif %}to scatter; spin a pencil for the direction"
    blocks:
      - lookup:
          corner: D6
          heads: item.landings | map(attribute='die')
          rows: "[('Misses by', item.misses), ('STR at the aim', item.strengths)]"
          label: "{{ row[0] }}"
          cells: row[1]
          size: 12pt
      - optional: true
        text:
          size: 7pt
          color: muted
          says: >-
            The aim point is caught {{ item.in_blast }}% of the
            time{% if item.either_in_blast not in (none, item.in_blast) %} ({{ item.either_in_blast }}% by a pair){% endif %}.
  - step: "{{ unit.steps.rocket }}"
    title: Ground attack
    hint: one shot an attack
    when: unit.rockets
    blocks:
      - table:
          rows: unit.rockets
          size: 11pt
          columns:
            Weapon: {value: row.name, head: ""}
            Range: "row.nearest ~ '–' ~ row.furthest ~ '″'"
            To hit: {value: "row.to_hit ~ '+'", bold: true}
            STR: {value: row.strength, bold: true}
            Blast: "row.blast ~ '″'"
            In blast: {value: "row.in_blast ~ '%'", color: muted}
      - text:
          size: 8.5pt
          says: >-
            A miss lands D6″ away; spin a pencil for the direction.
            {% if unit.rockets | selectattr('keep_sight') | list %}A Lynx missile is wasted if sight of the target
            is lost before the next activation.{% endif %}
  - when: unit.steps.blast and not (unit.rings and unit.flies)
    include: air-strike/saves.yaml
