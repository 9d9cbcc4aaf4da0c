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
          - include: common/warnings.yaml
          - include: override/weapons.yaml
          - title: Damage by troopers left
            when: unit.squads is none
            table:
              rows: unit.strengths
              size: 11pt
              columns:
                Left: {value: row.left, bold: true, wrap: false}
                Armor {{ unit.armor.trooper }}: {pips: row.pips.armor, crossed: row.pips.armor_lost, size: 3.8mm}
                Trooper: {pips: row.pips.structure, crossed: row.pips.structure_lost, square: "true", size: 3.5mm}
                Attacks: {heads: unit.attacks, value: row.damage, bold: true}
          - title: Damage by squads left
            when: unit.squads
            table:
              rows: unit.strengths
              size: 11pt
              columns:
                Left: {value: row.left, bold: true, wrap: false}
                Attacks: {heads: unit.attacks, value: row.damage, bold: true}
                Platoon A: {pips: row.pips.structure, crossed: row.pips.structure_lost, square: "true", size: 3.5mm}
                Platoon B: {pips: row.pips.structure, square: "true", size: 3.5mm}
                Platoon C: {pips: row.pips.structure, square: "true", size: 3.5mm}
      - width: 40mm
        blocks:
          - icon: {art: "art/{{ unit.art }}.svg", height: 50mm}
          - text: {says: "{{ unit.special_armor }}", size: 7.5pt, bold: true, color: accent, align: center}
          - include: override/remarks.yaml
footer:
  - include: override/foot.yaml
