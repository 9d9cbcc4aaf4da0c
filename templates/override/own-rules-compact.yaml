# The rules that every compact card of a kind has.
blocks:
  - text: {rows: unit.front.brief_rules, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 6.3pt}
