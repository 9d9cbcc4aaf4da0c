blocks:
  - step: "{{ unit.steps.blast }}"
    title: Blast
    hint: "{{ unit.blast_hits }}; the best save only, for each hit"
    scale: {rows: "unit.table.saves | items", label: "{{ row[1] }}+", says: "{{ row[0] }}", size: 7.5pt}
