# Who is aboard, and what the working doors can launch.
blocks:
  - text: {rows: unit.hangar_notes, lead: "{{ row.lead }}", says: "{{ row.text }}", layout: run_in, size: 7.5pt}
