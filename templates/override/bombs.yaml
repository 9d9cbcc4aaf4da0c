# Plain bombs, which need no loadout card.
blocks:
  - when: unit.front.bombs
    blocks:
      - boxes: {rows: unit.front.bombs, label: "{{ row.name }}", note: "{{ row.effect }}", count: row.boxes, crossed: row.crossed, key: row.key, size: 3.2mm}
      - text: {rows: unit.front.bomb_rules, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 7.2pt, color: muted, layout: run_in}
