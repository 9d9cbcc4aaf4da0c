# A commander's back.
blocks:
  - title: Command
    text: &rules {rows: unit.back.checks, lead: "{{ row.name }}", says: "{{ row.text }}", layout: hanging}
  - title: After a campaign battle
    text: {<<: *rules, rows: unit.back.campaign}
