blocks:
  - title: Bracketing · damage for each share of attack value kept
    table:
      rows: unit.bracketing
      size: 9pt
      columns:
        Weapons: row.name
        Bays: {value: "row.bays | join(', ')", wrap: true}
        Out to: row.reach | capitalize
        Steps: {heads: sheet.bracketing_steps, value: row.printed, bold: true}
  - title: Single weapons · native figures and own range bands in hexes
    table:
      rows: unit.weapon_ranges
      size: 9pt
      columns:
        Weapon: row.name ~ (' †' if row.unconfirmed else '')
        Scale: row.scale | capitalize
        Heat: row.native_heat
        AV: {value: row.printed, bold: true}
        Ranges: {heads: sheet.brackets, value: row.bands}
        Missile armor: {value: row.missile_armor, when: "'capital_missiles' in sheet.shown"}
        Extra critical: {value: row.critical_roll and row.critical_roll ~ '+', when: "'capital_missiles' in sheet.shown"}
  - title: Mixed bays · damage by distance, on the weapons' own bands
    table:
      rows: unit.by_distance
      size: 9pt
      columns:
        Weapons: row.name
        Bays: {value: "row.bays | join(', ')", wrap: true}
        "Hexes: damage": {value: "row.damage.items() | map('join', ': ') | dotted", bold: true, wrap: true}
  - title: Point defence · own arc only, and it costs heat and ammunition
    table:
      rows: unit.point_defence
      size: 9pt
      columns:
        Weapons: row.name
        Bays: {value: "row.bays | join(', ')", wrap: true}
        Off missile armor: {value: row.value, bold: true}
        Against: "'one attack a turn' if row.once_a_turn else 'any attack'"
        Capital missiles: "'yes' if row.engages_capital else 'no'"
