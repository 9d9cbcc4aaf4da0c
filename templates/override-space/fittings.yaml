# Collars, grav decks and the like, and a box for each door.
blocks:
  - boxes: {rows: unit.fitting_tracks, label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, key: row.key, across: flow, size: 3.1mm}
