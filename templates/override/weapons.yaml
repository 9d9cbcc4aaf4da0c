blocks:
  - table:
      rows: unit.front.lines
      size: 10pt
      ruled: true
      empty: Unarmed
      group: "{{ row.arc }}"
      struck: row.is_lost
      note: "{{ row.note }}"
      note_color: "{{ unit.front.note_color }}"
      columns:
        Lost: {head: "", boxes: row.boxes, crossed: row.is_lost, key: row.key, when: unit.front.boxes_hint, size: 3.5mm, gap: 1pt, grow: false}
        Weapon: {value: row.name, short: row.short_name, was: row.was_name, hint: "{{ unit.front.boxes_hint }}", gap: 6pt}
        Loc: {value: row.location, was: row.was_location, scale: 0.78, when: unit.front.has_locations, grow: false}
        Damage: {value: row.damage, was: row.was_damage, bold: true, scale: 1.18}
        Heat: {value: row.heat, when: unit.heat_scale, gap: 2pt, grow: false}
        Ranges:
          heads: unit.brackets
          above: unit.front.range_heads
          value: row.ranges
          format: signed
          tints: {0: shade, 2: panel}
          width: 5.3mm
          gap: 1.5pt
          grow: false
