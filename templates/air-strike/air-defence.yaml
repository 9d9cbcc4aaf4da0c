blocks:
  - title: Guns
    when: unit.guns
    blocks:
      - table:
          rows: unit.guns
          columns:
            Weapon: {value: row.name, head: ""}
            Range: "row.range ~ '″' if row.range else '____'"
            STR: {value: "'____' if row.strength is none else row.strength", bold: true}
            At ground: {value: "row.ground ~ '+' if row.ground else '____'", bold: true}
            At aircraft: {value: "row.air ~ '+' if row.air else '____' if row.anti_air else 'cannot'", bold: true}
      - text:
          size: 8.5pt
          says: >-
            Fires bursts.
            {% if unit.guns | selectattr('ground', 'none') | list %}Fill the blanks from the core rules.{% endif %}
  - title: Shooting at aircraft
    when: "unit.guns | selectattr('anti_air') | list"
    blocks:
      - text:
          says: >-
            Roll one die, not a burst, at −{{ unit.table.air_penalty }}{% if unit.guns | selectattr('air') | list %} (included above){% endif %}. An aircraft counts as
            {{ unit.table.air_range }}″ away, but a model on the table is measured.
      - text: {says: "An aircraft that loses a Hit breaks off and goes home."}
      - optional: true
        table:
          rows: unit.aircraft
          columns: {Target: row.name, DEF: {value: row.defence, bold: true}, Hits: {value: row.hits, bold: true}}
  - title: When a missile is fired at it
    when: unit.flies and not (unit.bombs or unit.missiles or unit.guns)
    optional: true
    blocks:
      - text:
          size: 8.5pt
          lead: 1. Track.
          says: >-
            The launcher rolls. Going out of sight, even briefly, breaks the
            track{% if unit.jammer %}, and so does jamming the radar on {{ unit.table.jam }}+{% endif %}.
      - text: {size: 8.5pt, lead: 2. Escape., says: "Roll a D6 for each missile. A nuclear warhead allows no roll."}
      - text: {size: 8.5pt, lead: 3. Strike., says: "STR {{ unit.table.warhead_strength }}, costing D6 Hits."}
  - each: unit.missiles
    title: "{{ item.name }}{% if item.era != unit.era %} ({{ item.era }}){% endif %}"
    blocks:
      - table:
          rows: item.targets
          columns:
            Target: row.name
            Tracked on: {value: row.tracking, bold: true}
            Escapes on: {value: row.escapes, bold: true}
            Struck: "none if row.struck is none else row.struck ~ '%'"
            If it jams: {value: "none if row.struck_jamming is none else row.struck_jamming ~ '%'", when: not item.heat_seeking}
      - when: unit.flies
        include: air-strike/missile-steps.yaml
