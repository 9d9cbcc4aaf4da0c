blocks:
  - title: Heat
    include: override/heat.yaml
    with: {steps: unit.heat_scale}
  - boxes: {rows: unit.tracks, label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, across: flow, size: 4.4mm}
