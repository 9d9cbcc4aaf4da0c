blocks:
  - columns:
      - width: 103mm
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
                Blast: {value: "unit.table.blast_radius ~ '″'", when: unit.bombs}
          - include: common/warnings.yaml
          - text: {lead: "Also recorded:", says: "{{ unit.other_damage | join(', ') }}", size: 8pt}
          - boxes: {rows: unit.box_rows | list, label: "{{ row.label }}", count: row.boxes, crossed: row.crossed, key: row.key, first: row.first, across: flow}
          - text: {rows: unit.uncounted, lead: "{{ row }} carried:", says: "______ (set by the scenario)", size: 8.5pt}
          - text: {rows: unit.remarks, says: "{{ row }}", size: 8.5pt}
          - include: air-strike/calling.yaml
          - include: air-strike/ground-attack.yaml
          - include: air-strike/air-defence.yaml
      - blocks:
          - when: not unit.flies
            icon: {art: "air-strike/art/{{ unit.art }}.svg", height: 42mm}
          - when: unit.flies and not unit.rings
            icon: {art: "air-strike/art/{{ unit.art }}.svg", height: 30mm}
          - when: unit.flies and unit.rings
            icon: {art: "air-strike/art/{{ unit.art }}.svg", height: 21mm}
          - include: air-strike/under-fire.yaml
foot:
  - when: unit.rings
    icon: {art: air-strike/strip.svg, parts: unit.ring_parts}
  - when: unit.rockets and not unit.rings
    icon: {art: air-strike/rocket-strip.svg}
