# Takes `item`: the missile.
blocks:
  - text: {rows: "unit.missile_steps[item.name]", lead: "{{ row.lead }}.", says: "{{ row.text }}", size: 8.5pt}
