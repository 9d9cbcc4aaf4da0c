blocks:
  - boxes: {count: unit.order_boxes, key: unit.order_keys, crossed: unit.condition.crossed_boxes(unit.order_keys), size: 4.4mm}
