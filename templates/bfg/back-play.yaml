# The rules of play that the front lacks, in the order of a turn. A crowded card prints those that fit, since the reference sheet has them all.
blocks:
  - wanted: [{include: bfg/rulings.yaml}]
  - columns:
      - blocks:
          - wanted:
              - include: bfg/back-orders.yaml
              - text: &rules {rows: unit.back.checks, lead: "{{ row.name }}", says: "{{ row.text }}", size: 9pt}
              - text: {<<: *rules, rows: unit.back.fleet}
              - title: Ordnance
                text: {<<: *rules, rows: unit.back.ordnance}
              - include: bfg/legend.yaml
                with: {notes: unit.leadership_roll}
              - when: unit.kind == 'bfg_ship'
                include: bfg/victory.yaml
      - blocks:
          - wanted:
              - step: "2"
                title: Shoot
                hint: The gunnery table gives battery dice.
                when: not is_compact
                blocks:
                  - table:
                      rows: unit.back.gunnery
                      size: 9pt
                      columns:
                        Firepower: {value: row.target, wrap: false, align: left, gap: 1pt}
                        Dice: {heads: unit.back.firepowers, value: row.dice, bold: true, gap: 1.5pt}
                  - text: {<<: *rules, rows: unit.back.shooting}
              - title: Damage
                text: {<<: *rules, rows: unit.back.harm}
              - text: {<<: *rules, rows: unit.back.wreck}
              - title: Batteries
                when: is_compact and unit.back.gunnery
                text: {says: "{{ unit.battery_rule }} {{ unit.shift_rules.step }}"}
              - title: After the battle
                text: {<<: *rules, rows: unit.back.campaign}
