# DropShips, JumpShips, WarShips and stations, in the order of a turn.
size: sheet
accent: override-space
largest_type: 10pt
header:
  - include: override-space/heading.yaml
blocks:
  - with: {sheet: unit.sheet}
    blocks:
      - include: override-space/state.yaml
      - columns:
          - width: 81mm
            blocks: [{step: "1", title: Move, hint: "thrust, facing, fuel and vectors, in pencil", include: override-space/movement.yaml}]
          - blocks: [{include: override-space/aim.yaml}]
      - include: override-space/bays.yaml
      - include: override-space/details.yaml
      - {include: override-space/legend.yaml, together: true}
      - together: true
        step: "4"
        title: Take a hit
        hint: by the hexside that the shot enters, roll 2d6 for the facing and the system at risk
        aside: "Critical on 8+: once each for top AV over the threshold, an SI hit and a 12 to hit"
        blocks:
          - {include: override-space/hit-table.yaml, with: {hits: unit.hits}}
          - include: override-space/hull.yaml
      - {include: override-space/native-armor.yaml, when: unit.variable_thresholds and not backs}
footer:
  - include: override-space/foot.yaml
