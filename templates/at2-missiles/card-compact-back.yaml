accent: at2-missiles
largest_type: 9.5pt
header:
  - heading: {name: "{{ unit.title }}", variant: "{{ unit.variant }}", subtitle: "{{ unit.subtitle }}", badge: Missiles · back}
blocks:
  - title: Resolve
    step: "3"
    hint: in this order, unless a store says otherwise
    blocks:
      - text: {rows: unit.sequence, lead: "{{ row.lead }}", says: "{{ row.says }}", size: 7.5pt, layout: hanging}
      - include: at2-missiles/odds.yaml
footer:
  - include: at2-missiles/readings.yaml
  - include: at2-missiles/foot.yaml
