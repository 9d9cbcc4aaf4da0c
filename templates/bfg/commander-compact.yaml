accent: bfg
largest_type: 8pt
smallest_type: 6.5pt
header_gap: 2pt
header:
  - include: bfg/heading-compact.yaml
blocks:
  - include: bfg/commission.yaml
  - spare:
      - include: bfg/order-table.yaml
        with: {full: "true"}
footer:
  - include: bfg/foot-compact.yaml
