# It is given `full`, which says that it has the whole width of a card.
blocks:
  - title: Special orders
    hint: Round halves up.
    include: bfg/order-list.yaml
