blocks:
  - boxes: {rows: unit.craft_tracks, label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, key: row.key, across: flow, size: 3.1mm}
