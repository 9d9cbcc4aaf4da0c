blocks:
  - step: "1"
    title: Orders
    hint: Round halves up.
    include: bfg/order-list.yaml
