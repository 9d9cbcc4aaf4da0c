blocks:
  - table:
      rows: unit.arms.rows
      size: 8pt
      ruled: true
      empty: Unarmed
      struck: row.line.lost
      note: "{{ row.note }}"
      columns:
        Lost: {head: "", boxes: "1", key: row.key, crossed: row.is_struck_out, when: unit.arms.has_boxes, size: 2.55mm, gap: 0.5pt, grow: false}
        Weapon: {value: row.short_name, gap: 3pt}
        Class: {value: row.ship_class, when: unit.arms.has_classes, color: accent, scale: 0.85, gap: 2pt}
        Arc: {value: row.arc_letters, gap: 2pt}
        Range: {value: row.short_reach, gap: 2pt}
        Strength: {value: row.strength, bold: true, scale: 1.25, gap: 2pt}
        Crippled: {value: row.line.crippled, when: unit.arms.has_crippled, color: muted, gap: 1pt}
        Hits:
          {head: Criticals, boxes: row.weakened_boxes, key: row.weakened_key, crossed: unit.condition.crossed(row.weakened_key),
           when: unit.arms.is_weakened_by_line, size: 2.55mm, gap: 1pt, grow: false}
