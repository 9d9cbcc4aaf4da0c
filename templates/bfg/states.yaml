blocks:
  - boxes: {rows: unit.tracks, label: "{{ row.label }}", count: row.boxes, across: flow, size: 3.6mm}
