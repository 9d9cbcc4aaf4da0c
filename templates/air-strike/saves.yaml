blocks:
  - step: "{{ unit.steps.blast }}"
    title: Blast
    hint: "{{ unit.blast_hits }}; best save for each"
    scale: {rows: "unit.table.saves | items", label: "{{ row[1] }}+", says: "{{ row[0] }}", size: 7.5pt}
