blocks:
  - title: Our table’s rulings
    text: {rows: unit.rulings.items() | list, lead: "{{ row[0] }}:", says: "{{ row[1] }}", size: 8pt}
