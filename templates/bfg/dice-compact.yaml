# A ship's battery dice for each arc, or a squadron's for each sum of firepower.
blocks:
  - table:
      rows: unit.arms.totals
      size: 7.5pt
      columns:
        Battery dice: {value: row.label, width: 15mm, gap: 1pt, head_size: 6pt}
        Dice: {heads: unit.targets, value: row.dice, tints: {-1: shade, 99: panel}, bold: true, gap: 2pt, head_size: 6pt}
  - when: unit.gunnery and not unit.arms.totals
    title: Battery dice
    hint: when firing to the front
    table:
      rows: unit.dice_by_target
      size: 7.5pt
      columns:
        Firepower: {value: row.target, wrap: false, align: left, gap: 1pt}
        Dice: {heads: "unit.gunnery.volleys | map(attribute='firepower') | list", value: row.dice, bold: true, gap: 1pt}
