accent: at2-missiles
largest_type: 9.5pt
header:
  - heading: {name: "{{ unit.title }}", variant: "{{ unit.variant }}", subtitle: "{{ unit.subtitle }}", badge: Missiles · back}
blocks:
  - title: Resolve
    step: "3"
    hint: Follow these steps in order, unless a missile’s own rules differ.
    blocks:
      - text: {rows: unit.sequence, lead: "{{ row.lead }}", says: "{{ row.says }}", size: 7.5pt, layout: hanging}
      - text: {rows: unit.back_rules, lead: "{{ row.lead }}", says: "{{ row.says }}", size: 7pt}
      - {include: at2-missiles/odds.yaml, optional: true}
footer:
  - include: at2-missiles/readings.yaml
  - include: at2-missiles/foot.yaml
