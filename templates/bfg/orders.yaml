blocks:
  - optional: true
    boxes: {count: unit.orders, size: 4.2mm}
