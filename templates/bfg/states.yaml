blocks:
  - boxes: {rows: unit.tracks, label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, key: row.key, across: flow, size: 3.2mm}
