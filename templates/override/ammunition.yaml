blocks:
  - checklist: {lead: Ammo spent, rows: unit.magazines, label: "{{ row.label }}", key: row.key, crossed: row.spent, size: 3.2mm}
