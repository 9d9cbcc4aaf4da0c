accent: at2-missiles
largest_type: 9.5pt
header:
  - heading: {name: "{{ unit.title }}", variant: "{{ unit.variant }}", subtitle: "{{ unit.subtitle }}", badge: Missiles · back}
blocks:
  - text: {rows: unit.back_rules, lead: "{{ row.lead }}", says: "{{ row.says }}", size: 8.5pt}
footer:
  - include: at2-missiles/foot.yaml
