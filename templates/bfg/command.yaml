# The first step of a turn.
blocks:
  - step: "1"
    title: Orders
    hint: "{{ unit.hints.orders }}"
    columns:
      - {width: 52mm, blocks: [{include: bfg/orders.yaml}]}
      - blocks: [{include: bfg/states.yaml}]
