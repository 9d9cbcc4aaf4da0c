blocks:
  - text: {rows: unit.sequence, lead: "{{ row.lead }}", says: "{{ row.says }}", size: 7pt, layout: run_in}
