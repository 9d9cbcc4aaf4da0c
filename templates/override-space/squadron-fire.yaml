# Firing and being hit. Takes `first_step`, and `stores_beside` if the sum to hit is not yet printed.
blocks:
  - title: Fire
    step: "{{ first_step }}"
    hint: one roll a group; after losses, use a lower line
    aside: "{{ unit.damage_roll }}"
    blocks:
      - when: stores_beside
        text: {rows: unit.aiming, lead: "{{ row.lead }}", says: "{{ row.says }}", size: 7pt, layout: run_in}
      - dice_lines:
          rows: unit.weapons
          name: "{{ row.name }}"
          detail: "{{ row.detail }}"
          arrows: row.arrows
          note: "{{ row.note }}"
          lines: row.lines
          members: unit.numbers
          rolls: unit.rolls
          name_head: Weapon and range
          number_head: Guns
          cost_head: Heat
      - when: not unit.groups
        text: {says: Unarmed, color: muted}
      - include: override-space/squadron-cluster.yaml
        with: {sheet: unit.sheet, part: unit.joined_rows}
        optional: true
      - readouts:
          rows: unit.heats
          label: "{{ row.label }}"
          value: "{{ row.value }}"
          note: "{{ row.note }}"
          outlined: row.outlined
          alarming: row.alarming
      - text: {rows: unit.firing, lead: "{{ row.lead }}", says: "{{ row.says }}", size: 7pt, layout: run_in}
  - title: Take a hit
    step: "{{ first_step + 1 }}"
    hint: roll a d6 for the fighter, again if it is gone
    aside: "Capital hit: a pip a point. Standard hit: mark carry; every 10 cross off a pip"
    together: true
    blocks:
      - ledger:
          rows: unit.fighter_lines
          number: "{{ row.number }}"
          name: "{{ row.name }}"
          pips: row.pips
          tracks: row.tracks
          fields: row.fields
          warning: "{{ row.warning }}"
          struck: row.struck
          name_head: Fighter
          pips_head: Armor
      - text: {lead: "In reserve:", says: "{{ unit.reserves }}", size: 7.5pt}
      - columns:
          - blocks:
              - text: {rows: unit.taking_hits, lead: "{{ row.lead }}", says: "{{ row.says }}", size: 7pt, layout: run_in}
          - width: 132mm
            blocks:
              - include: override-space/hit-table.yaml
                with: {hits: unit.hits}
      - text: {rows: unit.critical_results, lead: "{{ row.lead }}", says: "{{ row.says }}", size: 7pt, layout: run_in}
