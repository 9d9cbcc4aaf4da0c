blocks:
  - title: Weapons
    table:
      rows: unit.table
      size: 11pt
      empty: Unarmed
      group: "{{ row.arc }}"
      struck: row.destroyed
      note: "{{ row.note }}"
      columns:
        Lost: {boxes: 1 if row.key else 0, crossed: row.destroyed, key: row.key, when: "unit.kind == 'dropship'"}
        Weapon: {value: row.full_name, short: row.name, head: ""}
        Damage: {value: row.damage, bold: true}
        Heat: {value: row.heat, when: unit.heat_scale}
        Loc: {value: row.location, when: unit.zones}
        Ranges: {heads: unit.brackets, value: row.ranges, format: signed}
