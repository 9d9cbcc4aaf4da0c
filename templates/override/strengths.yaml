# A line for each strength of a squad or a platoon, with its pips.
blocks:
  - when: unit.squads is none
    table:
      rows: unit.strengths
      size: 11pt
      ruled: true
      columns:
        Troopers left: {value: row.left, bold: true, wrap: false}
        Armor {{ unit.armor.trooper }}: {pips: row.pips.armor, crossed: row.pips.armor_lost, key: row.pips.armor_key, size: 3.3mm}
        Trooper: {pips: row.pips.structure, crossed: row.pips.structure_lost, key: row.pips.structure_key, square: "true", size: 3.1mm}
        Attacks: {heads: unit.attacks, value: row.damage, bold: true}
  - when: unit.squads is not none
    table:
      rows: unit.strengths
      size: 11pt
      ruled: true
      columns:
        Squads left: {value: row.left, bold: true, wrap: false}
        Attacks: {heads: unit.attacks, value: row.damage, bold: true}
        Troopers: &platoon
          {head: "{{ 'Platoon A' if unit.spare_platoons else 'Troopers' }}",
           pips: row.pips.structure, crossed: row.pips.structure_lost, key: row.pips.structure_key,
           first: row.first, square: "true", size: 3.1mm}
        Platoon B:
          {<<: *platoon, head: Platoon B, key: "'platoon_b'", when: "'platoon_b' in unit.spare_platoons",
           crossed: "[unit.condition.crossed('platoon_b') - row.first, 0] | max"}
        Platoon C:
          {<<: *platoon, head: Platoon C, key: "'platoon_c'", when: "'platoon_c' in unit.spare_platoons",
           crossed: "[unit.condition.crossed('platoon_c') - row.first, 0] | max"}
