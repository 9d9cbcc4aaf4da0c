accent: bfg
header:
  - include: bfg/heading.yaml
blocks:
  - when: unit.classes | length == 1
    include: bfg/band.yaml
    with: {band: "unit.classes[0].band"}
  - when: unit.classes | length > 1
    table:
      rows: unit.classes
      columns:
        Class: {value: row.name, bold: true}
        Ships: row.number
        Points: row.points
        Speed: {value: row.band.speed, bold: true}
        Turns: {value: row.band.turns, bold: true}
        Shields: {value: row.band.shields, bold: true}
        Armour: {value: "row.band.armour ~ ' ' ~ row.band.facings", bold: true}
        Turrets: {value: row.band.turrets, bold: true}
  - columns:
      - width: 103mm
        blocks:
          - include: common/warnings.yaml
          - table:
              rows: unit.armament
              empty: Unarmed
              group: "{% if unit.classes | length < 3 %}{{ row.ship_class }}{% endif %}"
              note: "{% if row.line.odd_arc %}Arc: {{ row.line.odd_arc }}{% endif %}"
              columns:
                Class: {value: row.ship_class, when: unit.classes | length > 2, color: accent}
                Armament: {value: row.line.name, wrap: true}
                Range: row.line.range
                Strength: {value: row.line.strength, bold: true}
                Arc: {icon: "{% if row.line.arcs %}bfg/arcs.svg{% endif %}", parts: row.line.arcs}
          - text: {rows: unit.remarks, lead: "{{ row.name }}", says: "{{ row.text }}", size: 8pt}
          - include: bfg/remarks.yaml
          - include: bfg/legend.yaml
            with: {notes: unit.legend}
          - when: unit.classes | length == 1 and not unit.special_rules and unit.legend | length < 2
            include: bfg/order-table.yaml
            with: {full: "false"}
        foot:
          - when: unit.classes | length < 3
            title: Ships · any damage or critical destroys one
            boxes: {rows: unit.hull, label: "{{ row.label }}", count: row.boxes, crossed: unit.condition.crossed_boxes(row.key), key: row.key, size: 8mm, across: flow}
      - blocks:
          - when: unit.classes | length < 3
            include: bfg/gunnery.yaml
          - when: unit.classes | length > 2
            blocks:
              - title: Ships
                boxes: {rows: unit.hull, label: "{{ row.label }}", count: row.boxes, crossed: unit.condition.crossed_boxes(row.key), key: row.key, size: 6mm, across: flow}
              - optional: true
                include: bfg/gunnery.yaml
        foot:
          - include: bfg/states.yaml
          - include: bfg/orders.yaml
footer:
  - include: bfg/foot.yaml
