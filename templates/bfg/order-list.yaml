blocks:
  - text: {rows: unit.back.orders, lead: "{{ row.name }}:", says: "{{ row.effect }}", size: 9pt}
