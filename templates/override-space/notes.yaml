# Takes `notes`: terms with their meanings, which follow one another in small type.
blocks:
  - text: {rows: notes, lead: "{{ row.lead }}", says: "{{ row.text }}", layout: run_in, size: 6.4pt, color: muted}
