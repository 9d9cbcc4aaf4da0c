blocks:
  - when: unit.gunnery
    title: Battery dice
    hint: to the front
    blocks:
      - table:
          rows: unit.gunnery.volleys
          size: 9.5pt
          columns:
            Ships: {value: row.ships, when: unit.gunnery.by_ships, wrap: false, gap: 1pt}
            Str: {value: row.firepower, wrap: false, gap: 1pt}
            Dice: {heads: unit.dice_heads, value: row.dice, tints: {-1: shade, 99: panel}, bold: true, scale: 1.15, width: 5.6mm, gap: 1.5pt}
      - text: {says: "Against a defence, a capital ship or ordnance. An escort is one column right.", size: 7pt, color: muted}
