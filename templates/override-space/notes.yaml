# Takes `notes`: rules after their leads, each on lines of its own.
blocks:
  - text: {rows: notes, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 6.4pt}
