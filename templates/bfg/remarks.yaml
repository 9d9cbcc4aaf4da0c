# Everything that follows the armament.
blocks:
  - text: {lead: "Launches:", says: "{{ unit.craft }}"}
  - text: {rows: unit.particulars, lead: "{{ row.name }}", says: "{{ row.text }}", size: 8.5pt}
  - each: unit.fitted
    title: "Refit · {{ item.name }} · +{{ item.points }} pts"
    blocks:
      - text: {says: "{{ item.rules }} Price: {{ item.price }}.", size: 8.5pt}
      - boxes: {rows: item.types, label: "{{ row.roll }} {{ row.name }}", count: 1, key: row.key, crossed: unit.condition.crossed(row.key), note: "{{ row.brief }}", size: 3mm, across: 2}
  - text: {says: "{{ unit.price }}", size: 8pt, color: muted}
  - include: bfg/rules.yaml
