# A squadron's battery dice.
blocks:
  - when: unit.gunnery
    title: Battery dice
    hint: Count the ships that fire ahead at one target.
    table:
      rows: unit.gunnery.volleys
      size: 9.5pt
      columns:
        Ships: {value: row.ships, when: unit.gunnery.by_ships, wrap: false, gap: 1.5pt, head_size: 6pt}
        Firepower: {value: row.firepower, wrap: false, gap: 1.5pt, head_size: 6pt}
        Dice: {heads: unit.targets, value: row.dice, tints: {-1: shade, 99: panel}, bold: true, scale: 1.15, gap: 2pt, head_size: 6pt}
