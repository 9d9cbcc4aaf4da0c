blocks:
  - step: "{{ unit.steps.gun }}"
    title: Fire a burst
    hint: "{% if unit.guns | selectattr('ground', 'none') | list %}Fill in the blanks from the main game’s rules.{% endif %}"
    when: unit.guns
    table:
      rows: unit.guns
      size: 11pt
      note: "{% if row.air_range %}Its range is {{ row.air_range }}″ against aircraft only.{% endif %}"
      columns:
        Weapon: {value: row.name, head: ""}
        Range: "row.range ~ '″' if row.range else '____'"
        Hits ground targets on: {value: "row.ground ~ '+' if row.ground else '____'", bold: true}
        Hits aircraft on: {value: "row.air ~ '+' if row.air else '____' if row.anti_air else 'cannot'", bold: true}
        Strength: {value: "'____' if row.strength is none else row.strength", bold: true}
  - title: Shooting at aircraft
    when: "unit.guns | selectattr('anti_air') | list"
    blocks:
      - text:
          rows: >-
            [unit.says.gun_at_aircraft ~ (' The table above already includes this.' if unit.guns | selectattr('air') | list else ''),
             unit.says.air_range, unit.says.goes_home]
          says: "{{ row }}"
      - table:
          rows: unit.aircraft
          columns: {Target: row.name, Defence (DEF): {value: row.defence, bold: true}, Hit boxes: {value: row.hits, bold: true}}
  - each: unit.missiles
    step: "{{ unit.steps.missile }}"
    title: "Fire {{ item.name }}{% if item.era != unit.era %} ({{ item.era }}){% endif %}"
    blocks:
      - table:
          rows: item.targets
          size: 11pt
          columns:
            Target: row.name
            You track it on: {value: row.tracking, bold: true}
            It escapes on: {value: row.escapes, bold: true, when: not item.nuclear}
      - when: unit.flies
        include: air-strike/missile-steps.yaml
