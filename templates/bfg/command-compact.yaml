# The first step of a turn.
blocks:
  - boxes: {label: Order, count: unit.order_boxes, key: unit.order_keys, crossed: unit.condition.crossed_boxes(unit.order_keys), size: 3.4mm}
  - boxes: {rows: unit.tracks, label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, key: row.key, across: flow, size: 2.8mm}
