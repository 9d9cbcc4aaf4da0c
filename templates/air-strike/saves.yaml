blocks:
  - step: "{{ unit.steps.blast }}"
    title: Blast
    blocks:
      - text: {says: "{{ unit.blast_hits }} {{ unit.says.saves }}", size: 8.5pt}
      - scale: {rows: "unit.table.saves | items", label: "{{ row[1] }}+", says: "{{ row[0] }}", size: 7.5pt}
