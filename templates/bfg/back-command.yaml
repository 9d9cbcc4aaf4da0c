# A commander's back.
blocks:
  - wanted:
      - include: bfg/rulings.yaml
      - title: A turn
        text: &rules {rows: unit.phases, lead: "{{ row.name }}", says: "{{ row.text }}", layout: hanging}
      - title: Leadership
        text: {<<: *rules, rows: unit.back.checks}
      - title: After a campaign battle
        text: {<<: *rules, rows: unit.back.campaign}
