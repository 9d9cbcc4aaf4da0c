# DropShips, JumpShips, WarShips and stations, in the order of a turn.
size: sheet
accent: override-space
largest_type: 10pt
header_gap: 0pt
header:
  - include: override-space/heading.yaml
blocks:
  - with: {sheet: unit.sheet}
    blocks:
      - include: override-space/state.yaml
      - columns:
          - width: 81mm
            blocks: [{step: "1", title: Move, hint: "{{ unit.stress }}", include: override-space/movement.yaml}]
          - blocks: [{include: override-space/aim.yaml}]
      - include: override-space/bays.yaml
      - include: override-space/details.yaml
      - {include: override-space/legend.yaml, together: true}
      - together: true
        step: "4"
        title: Take a hit
        hint: "Roll 2d6 on the row for the side attacked. It gives the armor facing that is hit, and the system that a critical check may damage."
        blocks:
          - {include: override-space/hit-table.yaml, with: {hits: unit.hits}}
          - include: override-space/hull.yaml
          - {include: override-space/notes-in-columns.yaml, with: {halves: unit.hit_columns}}
      - {include: override-space/native-armor.yaml, when: unit.variable_thresholds and not backs}
footer:
  - include: override-space/foot.yaml
