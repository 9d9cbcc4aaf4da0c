blocks:
  - text: {rows: unit.victory, lead: "{{ row.name }}", says: "{{ row.text }}", size: 7.5pt, color: muted}
