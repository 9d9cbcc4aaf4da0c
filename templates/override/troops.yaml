# Battle armor and infantry.
accent: override
header:
  - include: override/heading.yaml
blocks:
  - columns:
      - blocks:
          - stats:
              figures:
                Move: unit.move
                TMM: unit.tmm
                Troopers: unit.troopers
                Anti-Mech attack: "'Yes' if unit.anti_mech else 'No'"
                "{{ unit.bv_label }}": unit.bv
          - include: common/warnings.yaml
          - include: override/weapons.yaml
          - title: Damage by troopers left
            when: unit.squads is none
            table:
              rows: unit.strengths
              size: 11pt
              columns:
                Left: {value: row.left, bold: true, wrap: false}
                Armor {{ unit.armor.trooper }}: {pips: row.pips.armor, crossed: row.pips.armor_lost, key: row.pips.armor_key, size: 3.8mm}
                Trooper: {pips: row.pips.structure, crossed: row.pips.structure_lost, key: row.pips.structure_key, square: "true", size: 3.5mm}
                Attacks: {heads: unit.attacks, value: row.damage, bold: true}
          - title: Damage by squads left
            when: unit.squads is not none
            table:
              rows: unit.strengths
              size: 11pt
              columns:
                Left: {value: row.left, bold: true, wrap: false}
                Attacks: {heads: unit.attacks, value: row.damage, bold: true}
                Platoon A: &platoon
                  {pips: row.pips.structure, crossed: row.pips.structure_lost, key: row.pips.structure_key,
                   first: row.first, square: "true", size: 3.5mm}
                Platoon B: {<<: *platoon, key: "'platoon_b'", crossed: "[unit.condition.crossed('platoon_b') - row.first, 0] | max"}
                Platoon C: {<<: *platoon, key: "'platoon_c'", crossed: "[unit.condition.crossed('platoon_c') - row.first, 0] | max"}
      - width: 40mm
        blocks:
          - icon: {art: "art/{{ unit.art }}.svg", height: 50mm}
          - text: {says: "{{ unit.special_armor }}", size: 7.5pt, bold: true, color: accent, align: center}
          - include: override/remarks.yaml
footer:
  - include: override/foot.yaml
