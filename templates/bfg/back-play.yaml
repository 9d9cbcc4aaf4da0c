# The rules of play, in the order of a turn. A crowded card prints those that fit, since the reference sheet has them all.
blocks:
  - columns:
      - blocks:
          - wanted:
              - include: bfg/back-orders.yaml
              - text: &rules {rows: unit.back.checks, lead: "{{ row.name }}", says: "{{ row.text }}", size: 9pt}
              # It stands in the column that is the shorter without it.
              - when: unit.back.gunnery and not is_compact
                blocks: &ordnance
                  - step: "{{ unit.steps.ordnance if unit.arms.launchers else '' }}"
                    title: Ordnance
                    text: {<<: *rules, rows: unit.back.ordnance}
      - blocks:
          - wanted:
              - step: "2"
                title: Shoot
                blocks:
                  - when: not is_compact
                    table:
                      rows: unit.back.gunnery
                      size: 9pt
                      columns:
                        Firepower: {value: row.target, wrap: false, align: left, gap: 1pt}
                        Dice: {heads: unit.back.firepowers, value: row.dice, bold: true, gap: 1.5pt}
                  - text: {<<: *rules, rows: unit.back.shooting}
              - when: is_compact or not unit.back.gunnery
                blocks: *ordnance
              - step: "{{ unit.steps.hull }}"
                title: Damage
                text: {<<: *rules, rows: unit.back.damage}
              - title: After the battle
                text: {<<: *rules, rows: unit.back.campaign}
