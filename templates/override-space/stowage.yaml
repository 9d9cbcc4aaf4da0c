# Ammunition that is in no bay, equipment and people.
blocks:
  - text: {rows: unit.stowage, lead: "{{ row.term }}", says: "{{ row.meaning }}", layout: run_in, size: 6.8pt}
