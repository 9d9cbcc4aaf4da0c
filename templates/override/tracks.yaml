blocks:
  - title: Heat
    scale:
      rows: unit.heat_scale
      label: "{{ row.heat }}"
      says: "{{ row.effect }}"
      fills: "#ffffff #fff8dc #ffedbf #ffdcb0 #fec8b2 #f8b1ab"
  - boxes: {rows: unit.tracks, label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, across: flow, size: 4.4mm}
