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
    hint: Follow these steps in order, unless a missile’s own rules differ.
    together: true
    text: {rows: unit.sequence, lead: "{{ row.lead }}", says: "{{ row.says }}", size: 7.5pt, layout: hanging}
footer:
  - columns:
      - blocks: [{include: at2-missiles/readings.yaml}]
      - width: 46mm
        blocks: [{include: at2-missiles/odds.yaml}]
  - include: at2-missiles/foot.yaml
