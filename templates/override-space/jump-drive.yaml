# The integrity of the K-F drive and of the sail.
blocks:
  - pips: {rows: unit.jump.values(), label: "{{ row.label }} {{ row.points }}", count: row.points, crossed: row.lost, key: row.key, size: 2.6mm, across: flow}
