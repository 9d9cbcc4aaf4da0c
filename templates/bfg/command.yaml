# The first step of a turn.
blocks:
  - step: "1"
    title: Orders
    hint: 2D6, Ld or less
    aside: "{% for roll in unit.leadership_roll %}{{ roll.name }} {{ roll.text[:-1] }}{% endfor %}"
    columns:
      - {width: 55mm, blocks: [{include: bfg/orders.yaml}]}
      - blocks: [{include: bfg/states.yaml}]
