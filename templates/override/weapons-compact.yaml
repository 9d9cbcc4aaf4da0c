blocks:
  - table:
      rows: unit.front.lines
      size: 8pt
      ruled: true
      empty: Unarmed
      struck: row.is_lost
      note: "{{ row.note }}"
      note_color: "{{ unit.front.note_color }}"
      columns:
        Lost: {head: "", boxes: row.boxes, crossed: row.is_lost, key: row.key, when: unit.front.boxes_hint, size: 2.7mm, gap: 0.5pt, grow: false}
        Weapon: {value: row.name, short: row.short_name, was: row.was_name, tail: row.location, gap: 4pt}
        Damage: {value: row.damage, bold: true, scale: 1.15, gap: 2pt, grow: false}
        Ht: {value: row.heat, when: unit.heat_scale, gap: 3pt, grow: false}
        Ranges:
          heads: unit.brackets
          above: unit.front.distances
          value: row.ranges
          format: signed
          tints: {0: shade, 2: panel}
          width: 4.1mm
          gap: 1.2pt
          grow: false
