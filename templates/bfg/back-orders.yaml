blocks:
  - step: "1"
    title: Orders
    hint: 2D6, Ld or less
    table:
      rows: unit.back.orders
      size: 9pt
      note: "{{ row.gain }}{% if row.ordnance == 'half' %}; half ordnance{% endif %}"
      columns:
        Order: {value: row.name, bold: true, gap: 2pt}
        Move: {value: row.move, gap: 2pt, wrap: true}
        Turns: {value: row.turns, gap: 2pt}
        Guns: {value: row.guns, gap: 2pt}
