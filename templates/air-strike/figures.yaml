blocks:
  # Only figures that stand under their labels have lines to write on.
  - when: not unit.has_blanks
    stats:
      inline: true
      figures: &figures
        Defence (DEF): unit.defence
        Agility (AGI): unit.agility
        Hit boxes: unit.hits
        Contact on: "unit.contact.roll ~ '+' if unit.contact else none"
        Jams on: {value: "unit.table.jam ~ '+'", when: unit.jammer}
        Missiles per salvo: unit.salvo
        Turns to arrive: unit.delay
        Arrives on turn: {value: "''", when: "'timed' in unit.deliveries and not unit.delay"}
  - when: unit.has_blanks
    stats: {figures: *figures}
  - include: common/warnings.yaml
  - text: {lead: "Also recorded:", says: "{{ unit.other_damage | join(', ') }}", size: 8pt}
  - boxes: {rows: unit.box_rows | list, label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, key: row.key, first: row.first, across: flow, size: 3.6mm}
  - text: {rows: unit.uncounted, lead: "{{ row }} carried:", says: "______ (your scenario gives the number)", size: 8.5pt}
  - text: {rows: unit.remarks, says: "{{ row }}", size: 8.5pt}
