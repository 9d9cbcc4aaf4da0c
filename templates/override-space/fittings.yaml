# The jump drive and sail; then collars, grav decks, and a box for each door.
blocks:
  - pips: {rows: unit.jump.values(), label: "{{ row.label }} {{ row.points }}", count: row.points, crossed: row.lost, key: row.key, size: 2.6mm, across: flow}
  - boxes: {rows: unit.fitting_tracks, label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, key: row.key, across: flow, size: 3.1mm}
