blocks:
  - title: Saves, best one only, for each hit
    scale: {rows: "unit.table.saves | items", label: "{{ row[1] }}+", says: "{{ row[0] }}", size: 8.5pt}
