accent: bfg
header:
  - include: bfg/heading.yaml
blocks:
  - include: common/warnings.yaml
  - boxes: {rows: unit.tracks, label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, key: row.key, size: 8mm}
  - text: {says: "{{ unit.price }}"}
  - include: bfg/rules.yaml
  - include: bfg/order-table.yaml
    with: {full: "true"}
footer:
  - include: bfg/foot.yaml
