# Takes `full`: whether there is room for every column.
blocks:
  - title: Special orders
    hint: 2D6, Ld or less
    optional: true
    table:
      rows: unit.back.orders
      size: 8pt
      columns:
        Order: {value: row.name, bold: true}
        Move: row.move
        Turns: row.turns
        Guns: row.guns
        Ordnance: {value: row.ordnance, when: full}
        Gain: {value: row.gain, when: full, wrap: true}
