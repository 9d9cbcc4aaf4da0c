# The compact loadout card. With backs, the last step is on its back.
accent: at2-missiles
largest_type: 9pt
smallest_type: 6.5pt
header:
  - include: at2-missiles/heading.yaml
blocks:
  - include: at2-missiles/launch.yaml
  - when: not backs
    title: Resolve
    step: "3"
    hint: Follow these steps in order, unless a missile’s own rules differ.
    together: true
    blocks:
      - text: {rows: unit.sequence, lead: "{{ row.lead }}", says: "{{ row.says }}", size: 7pt, layout: run_in}
      - include: at2-missiles/readings.yaml
      - include: at2-missiles/odds.yaml
        optional: true
footer:
  - include: at2-missiles/foot.yaml
