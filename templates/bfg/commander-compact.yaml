accent: bfg
largest_type: 8pt
smallest_type: 6.5pt
header_gap: 2pt
header:
  - include: bfg/heading-compact.yaml
blocks:
  - include: bfg/commission.yaml
  - include: bfg/order-table.yaml
    with: {full: "true"}
  - text: {rows: unit.command_rules, lead: "{{ row.name }}", says: "{{ row.text }}", size: 8pt}
footer:
  - include: bfg/foot-compact.yaml
