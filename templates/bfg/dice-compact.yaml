# A ship's battery dice, once for each strength that its lines have.
blocks:
  - table:
      rows: unit.arms.dice_by_strength
      size: 7.5pt
      columns:
        Firepower: {head: Dice, value: "'Str ' ~ row.strength", wrap: false, align: left, gap: 1pt}
        Dice: {heads: unit.arms.dice_heads, value: row.dice, tints: {-1: shade, 99: panel}, bold: true, width: 6mm, gap: 1.5pt}
