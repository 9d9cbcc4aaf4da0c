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
  - spare:
      - text: &rules {rows: unit.back.checks, lead: "{{ row.name }}", says: "{{ row.text }}", size: 8pt}
      - when: unit.renown and not backs
        text: {<<: *rules, rows: unit.back.campaign, size: 7.5pt, color: muted}
footer:
  - include: bfg/foot.yaml
