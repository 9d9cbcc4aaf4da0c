blocks:
  - stats:
      figures:
        DEF: unit.defence
        AGI: unit.agility
        Hits: unit.hits
        Contact: "unit.contact.roll ~ '+' if unit.contact else none"
        Jams: {value: "unit.table.jam ~ '+'", when: unit.jammer}
        Salvo: unit.salvo
        Turns to arrive: unit.delay
        Arrives on turn: {value: "''", when: "'timed' in unit.deliveries and not unit.delay"}
  - include: common/warnings.yaml
  - text: {lead: "Also recorded:", says: "{{ unit.other_damage | join(', ') }}", size: 8pt}
  - boxes: {rows: unit.box_rows | list, label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, key: row.key, first: row.first, across: flow}
  - text: {rows: unit.uncounted, lead: "{{ row }} carried:", says: "______ (set by the scenario)", size: 8.5pt}
  - text: {rows: unit.remarks, says: "{{ row }}", size: 8.5pt}
