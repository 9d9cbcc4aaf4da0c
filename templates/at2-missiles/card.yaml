# The loadout card, which follows a craft's own.
accent: at2-missiles
largest_type: 10pt
smallest_type: 6.8pt
header:
  - include: at2-missiles/heading.yaml
blocks:
  - include: at2-missiles/launch.yaml
  - title: Resolve
    step: "3"
    hint: in this order, unless a store says otherwise
    together: true
    columns:
      - blocks:
          - text: {rows: unit.sequence, lead: "{{ row.lead }}", says: "{{ row.says }}", size: 7pt, layout: hanging}
      - width: 74mm
        blocks:
          - include: at2-missiles/odds.yaml
footer:
  - include: at2-missiles/readings.yaml
  - include: at2-missiles/foot.yaml
