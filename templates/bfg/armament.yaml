# Every weapon, and then a ship's battery dice.
blocks:
  - step: "2"
    title: Shoot
    hint: "{{ unit.battery_rule if unit.arms.has_batteries else '' }}"
    blocks:
      - table:
          rows: unit.arms.rows
          size: 9.5pt
          empty: Unarmed
          struck: row.line.lost
          note: "{{ row.note }}"
          columns:
            Lost: {head: "", boxes: "1", key: row.key, crossed: row.is_struck_out, when: unit.arms.has_boxes, size: 2.7mm, gap: 1pt, grow: false}
            Weapon: {value: row.short_name if unit.arms.has_classes else row.name}
            Class: {value: row.ship_class, when: unit.arms.has_classes, color: accent, scale: 0.85}
            Arc: {icon: "{% if row.line.arcs %}bfg/arcs.svg{% endif %}", parts: row.line.arcs, when: unit.arms.has_icons, gap: 2pt, grow: false}
            Arcs: {head: Arc, value: row.arc_letters, when: not unit.arms.has_icons, gap: 3pt, wrap: false}
            Range: {value: row.gun_range, when: unit.arms.guns, gap: 3pt}
            Strength: {value: row.strength, bold: true, scale: 1.25, gap: 2pt, wrap: false}
            Crippled: {value: row.line.crippled, when: unit.arms.has_crippled, color: muted, scale: 0.85, gap: 3pt}
            Hits:
              {head: Criticals, boxes: row.weakened_boxes, key: row.weakened_key, crossed: unit.condition.crossed(row.weakened_key),
               when: unit.arms.is_weakened_by_line, size: 2.6mm, gap: 2pt, grow: false}
            To attack: {value: row.attack, when: unit.arms.has_attacks, align: left, scale: 0.8, gap: 3pt}
      - table:
          rows: unit.arms.totals
          size: 9.5pt
          columns:
            Battery dice, firing: {value: row.label, width: 25mm}
            Firepower: {value: row.firepower, gap: 2pt}
            Dice: {heads: unit.targets, value: row.dice, tints: {-1: shade, 99: panel}, bold: true, scale: 1.2, gap: 3pt}
      - when: unit.arms.has_batteries
        text: {says: "{{ unit.shift_rules['column' if unit.arms.totals or unit.gunnery else 'step'] }}", size: 7.5pt}
