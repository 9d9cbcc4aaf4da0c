# Everything that follows the armament. With backs, the longer rules are there instead.
# It may take `has_price_apart`, on a card that adds up its points elsewhere.
blocks:
  - text: {lead: "Launches:", says: "{{ unit.craft }}", size: 8.5pt}
  - each: unit.fitted
    blocks:
      - boxes: {rows: item.types, label: "{{ row.roll }} {{ row.name }}", count: 1, key: row.key, crossed: unit.condition.crossed(row.key), size: 2.8mm, across: flow}
  - text: {rows: unit.hazards, lead: "{{ row.name }}", says: "{{ row.text }}", size: 9pt, color: warning, bold: true}
  - text: {rows: unit.particulars, lead: "{{ row.name }}", says: "{{ row.text }}", size: 8pt, layout: run_in}
  - when: backs
    text: {lead: "On the back:", says: "{{ unit.overleaf }}", size: 8pt}
  - when: not backs
    blocks:
      - text: {rows: unit.refit_rules, lead: "{{ row.name }}", says: "{{ row.text }}", size: 8pt, layout: run_in}
      - include: bfg/rules.yaml
      - when: not has_price_apart | default(false)
        text: {says: "{{ unit.pricing }}", size: 7pt, color: muted}
