blocks:
  - when: unit.verdict
    text: {lead: "{{ unit.verdict }}:", says: "{{ unit.verdict_details or 'as marked.' }}", size: 6.5pt, color: warning}
  - text: {rows: unit.warnings, lead: "Warning:", says: "{{ row }}", size: 6.3pt, color: warning}
  - text: {rows: unit.notes, lead: "Note:", says: "{{ row }}", size: 6.5pt}
