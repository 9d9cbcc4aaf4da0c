blocks:
  - when: unit.gunnery
    title: Battery dice, to the front
    blocks:
      - table:
          rows: unit.gunnery.volleys
          size: 9pt
          columns:
            Ships: {value: row.ships, when: unit.gunnery.by_ships, wrap: false}
            Firepower: row.firepower
            Dice: {heads: unit.gunnery.columns, value: row.dice, bold: true}
      - text: {says: "{{ unit.gunnery.key }}", size: 7pt, color: muted}
