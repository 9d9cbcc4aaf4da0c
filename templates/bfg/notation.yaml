blocks:
  - text: {rows: unit.notation, lead: "{{ row.name }}", says: "{{ row.text }}", size: 8pt, layout: run_in}
