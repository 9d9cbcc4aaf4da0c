blocks:
  - step: "{{ unit.steps.gun }}"
    title: Guns
    hint: "fire bursts{% if unit.guns | selectattr('ground', 'none') | list %}; fill the blanks from the core rules{% endif %}"
    when: unit.guns
    table:
      rows: unit.guns
      size: 11pt
      note: "{% if row.air_range %}Its range is {{ row.air_range }}″ against aircraft only.{% endif %}"
      columns:
        Weapon: {value: row.name, head: ""}
        Range: "row.range ~ '″' if row.range else '____'"
        At ground: {value: "row.ground ~ '+' if row.ground else '____'", bold: true}
        At aircraft: {value: "row.air ~ '+' if row.air else '____' if row.anti_air else 'cannot'", bold: true}
        STR: {value: "'____' if row.strength is none else row.strength", bold: true}
  - title: Shooting at aircraft
    when: "unit.guns | selectattr('anti_air') | list"
    blocks:
      - text:
          says: >-
            Roll one die, not a burst, at −{{ unit.table.air_penalty }}{% if unit.guns | selectattr('air') | list %} (included above){% endif %}. An aircraft counts as
            {{ unit.table.air_range }}″ away, but a model on the table is measured. One that loses a Hit breaks off and goes home.
      - table:
          rows: unit.aircraft
          columns: {Target: row.name, DEF: {value: row.defence, bold: true}, Hits: {value: row.hits, bold: true}}
  - title: When a missile is fired at it
    when: unit.flies and not (unit.bombs or unit.missiles or unit.guns)
    optional: true
    text:
      size: 8.5pt
      layout: hanging
      rows: >-
        [('Track', 'The launcher rolls. Going out of sight, even briefly, breaks the track'
          ~ (', and so does jamming the radar on ' ~ unit.table.jam ~ '+.' if unit.jammer else '.')),
         ('Escape', 'Roll a D6 for each missile. A nuclear warhead allows no roll.'),
         ('Strike', 'STR ' ~ unit.table.warhead_strength ~ ', costing D6 Hits.')]
      lead: "{{ row[0] }}"
      says: "{{ row[1] }}"
  - each: unit.missiles
    step: "{{ unit.steps.missile }}"
    title: "{{ item.name }}{% if item.era != unit.era %} ({{ item.era }}){% endif %}"
    hint: "a D6 to track{% if not item.nuclear %}, a D6 to escape{% endif %}"
    blocks:
      - table:
          rows: item.targets
          size: 11pt
          columns:
            Target: row.name
            Tracked on: {value: row.tracking, bold: true}
            Escapes on: {value: row.escapes, bold: true, when: not item.nuclear}
            Struck: {value: "none if row.struck is none else row.struck ~ '%'", color: muted}
            If it has a jammer:
              {value: "none if row.struck_jamming is none else row.struck_jamming ~ '%'", color: muted, when: not item.heat_seeking}
      - when: unit.flies
        include: air-strike/missile-steps.yaml
