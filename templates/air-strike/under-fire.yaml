# The column under the picture.
blocks:
  - title: Under fire
    when: unit.flies
    blocks:
      - table:
          rows: unit.threats
          size: 9pt
          columns:
            Missile: {value: row.name, head: "", wrap: false, align: left}
            Tracks: {value: row.tracking, bold: true}
            Escape: {value: row.escapes, bold: true}
            Struck: >-
              row.struck_jamming ~ '%' if unit.jammer and row.struck_jamming is not none
              else none if row.struck is none else row.struck ~ '%'
      - optional: true
        text:
          size: 7.5pt
          color: muted
          says: "{% if unit.jammer and unit.dogfights %}Struck allows for jamming. {% endif %}Burst weapons: one die at −{{ unit.table.air_penalty }}, range {{ unit.table.air_range }}″."
  - title: "Dogfight: D6 + AGI each"
    when: unit.dogfights
    blocks:
      - table:
          rows: "['wins', 'ties']"
          size: 9pt
          columns:
            Against AGI: {value: "'Win, %' if row == 'wins' else 'Tie (roll next turn), %'", wrap: false, align: left}
            Opponents:
              heads: unit.dogfights | map(attribute='opponent') | list
              value: unit.dogfights | map(attribute=row) | list
      - when: not unit.rings
        text: {size: 7.5pt, color: muted, says: "A pursuer that wins keeps its track; a target that wins breaks it."}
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
  - when: unit.rings and unit.flies
    text:
      size: 8pt
      lead: "Saves:"
      says: "{% for name, save in unit.table.saves | items %}{{ name | lower }} {{ save }}+{{ '.' if loop.last else ',' }} {% endfor %}"
