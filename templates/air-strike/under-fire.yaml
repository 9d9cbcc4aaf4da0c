# The column under the picture.
blocks:
  - when: unit.rings and unit.flies
    include: air-strike/saves.yaml
  - step: "{{ unit.steps.under_fire }}"
    title: Under fire
    when: unit.flies
    blocks:
      - table:
          rows: unit.threats
          size: 9pt
          columns:
            Missile: {value: row.name, head: "", wrap: false, align: left}
            Tracks: {value: row.tracking, bold: true}
            Escape: {value: row.escapes, bold: true}
            Struck:
              color: muted
              value: >-
                row.struck_jamming ~ '%' if unit.jammer and row.struck_jamming is not none
                else none if row.struck is none else row.struck ~ '%'
      - text:
          size: 7.5pt
          says: "{% if unit.jammer and unit.dogfights %}Struck allows for its jammer. {% endif %}Burst weapons: one die at −{{ unit.table.air_penalty }}, range {{ unit.table.air_range }}″."
  - title: "Dogfight: D6 + AGI each"
    when: unit.dogfights
    blocks:
      - text: {size: 7.5pt, says: "A pursuer that wins keeps its track; a target that wins breaks it. A tie rolls again next turn."}
      - optional: true
        table:
          rows: "['wins', 'ties']"
          size: 8pt
          columns:
            Against AGI: {value: "'Win, %' if row == 'wins' else 'Tie, %'", wrap: false, align: left}
            Opponents:
              heads: unit.dogfights | map(attribute='opponent') | list
              value: unit.dogfights | map(attribute=row) | list
              color: muted
  - each: "unit.missiles if not unit.flies else ()"
    title: "Firing {{ item.name }}"
    include: air-strike/missile-steps.yaml
  - title: Chance of contact
    when: unit.contact
    table:
      rows: "[unit.contact]"
      columns:
        By turn: "'Chance, %'"
        Turns: {heads: "unit.contact.within | list", value: "row.within.values() | list", bold: true}
