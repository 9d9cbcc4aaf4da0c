# Ammunition that is in no bay, equipment and people.
blocks:
  - text: {rows: unit.stowage, lead: "{{ row.lead }}", says: "{{ row.text }}", layout: run_in, size: 6.8pt}
