# Plain bombs, which need no loadout card.
blocks:
  - boxes: {rows: unit.bombs, label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, key: row.key, across: flow, size: 3.1mm}
  - text: {rows: unit.bomb_notes, lead: "{{ row.lead }}", says: "{{ row.text }}", layout: run_in, size: 6.4pt}
