# What the unit carries. Abilities and quirks are on the back, if there is one.
blocks:
  - checklist: {lead: Ammo spent, rows: unit.magazines, label: "{{ row.label }}", key: row.key, crossed: row.spent, size: 2.7mm}
  - unless: backs
    text: &remarks
      rows: unit.remarks_and_traits
      lead: "{{ row.lead }}"
      says: "{{ row.text }}"
      size: 6.8pt
      layout: run_in
  - when: backs
    text: {<<: *remarks, rows: unit.front.remarks}
  - text: {rows: unit.caveats, says: "{{ row }}", size: 6pt, color: muted}
