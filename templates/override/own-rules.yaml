# How the damage in its rows is rolled.
blocks:
  - text: {rows: unit.front.notation, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 7.2pt, color: muted, layout: run_in}
