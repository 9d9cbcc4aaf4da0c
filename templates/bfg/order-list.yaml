blocks:
  - text: {rows: unit.back.orders, lead: "{{ row.name }} ({{ row.box }}):", says: "{{ row.effect }}", size: 9pt}
