# Everything that follows the armament. With backs, the longer rules are there instead.
# It may take `has_price_apart`, on a card that adds up its points elsewhere, and likewise `has_refits_apart`.
blocks:
  - text: {lead: "Craft speeds:", says: "{{ unit.craft }}", size: 8.5pt}
  - each: unit.fitted
    blocks:
      - {when: item.types, optional: true, text: {lead: "{{ item.name }}:", says: "{{ item.rules }}", size: 8pt}}
      - boxes: {rows: item.types, label: "{{ row.roll }} {{ row.name }}", count: 1, key: row.key, crossed: unit.condition.crossed(row.key), size: 2.8mm, across: flow}
  - text: {rows: unit.hazards, lead: "{{ row.name }}", says: "{{ row.text }}", size: 8pt, color: warning}
  - text: {rows: unit.particulars, lead: "{{ row.name }}", says: "{{ row.text }}", size: 8pt, layout: run_in}
  - when: backs
    text: {lead: "See the back for:", says: "{{ unit.overleaf }}", size: 8pt}
  - when: not backs
    blocks:
      - when: not has_refits_apart | default(false)
        text: {rows: unit.refit_rules, lead: "{{ row.name }}", says: "{{ row.text }}", size: 8pt, layout: run_in}
      - include: bfg/rules.yaml
      - when: not has_price_apart | default(false)
        text: {says: "{{ unit.pricing }}", size: 7pt, color: muted}
