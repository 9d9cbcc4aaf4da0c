blocks:
  - title: Heat
    include: override/heat.yaml
    with: {steps: unit.heat_scale}
  - when: unit.tracks | length < 4
    boxes: &tracks
      {rows: unit.tracks, label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, key: row.key, across: flow, size: 4.2mm}
  - when: unit.tracks | length >= 4
    boxes: {<<: *tracks, across: 2}
