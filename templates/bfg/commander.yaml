accent: bfg
largest_type: 10pt
smallest_type: 6.8pt
header_gap: 3pt
header:
  - include: bfg/heading.yaml
blocks:
  - include: bfg/commission.yaml
  - include: bfg/order-table.yaml
    with: {full: "true"}
  - text: {rows: unit.command_rules, lead: "{{ row.name }}", says: "{{ row.text }}", size: 8pt}
footer:
  - include: bfg/foot.yaml
