blocks:
  - boxes: {label: Order, count: unit.order_boxes, size: 3.8mm}
