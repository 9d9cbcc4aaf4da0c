# The rules of play, in the order of a turn. Each is printed if there is room, since the reference sheet has them all.
blocks:
  - columns:
      - blocks:
          - spare:
              - include: bfg/back-orders.yaml
              - text: &rules {rows: unit.back.checks, lead: "{{ row.name }}", says: "{{ row.text }}", size: 7.5pt}
              - title: After the battle
                text: {<<: *rules, rows: unit.back.campaign}
      - blocks:
          - spare:
              - step: "2"
                title: Shoot
                blocks:
                  - when: not is_compact
                    table:
                      rows: unit.back.gunnery
                      size: 7.5pt
                      columns:
                        Firepower: {value: row.target, wrap: false, align: left, gap: 1pt}
                        Dice: {heads: unit.back.firepowers, value: row.dice, bold: true, gap: 1.5pt}
                  - text: {<<: *rules, rows: unit.back.shooting}
              - step: "{{ unit.steps.ordnance if unit.arms.launchers else '' }}"
                title: Ordnance
                text: {<<: *rules, rows: unit.back.ordnance}
              - step: "{{ unit.steps.hull }}"
                title: Damage
                text: {<<: *rules, rows: unit.back.damage}
