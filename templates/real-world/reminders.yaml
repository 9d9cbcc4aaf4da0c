blocks:
  - text: {rows: unit.reminders, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 7.5pt, layout: run_in}
