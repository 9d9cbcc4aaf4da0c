blocks:
  - title: Fire
    step: "3"
    hint: one roll a group; after losses, use a lower line
    aside: "{{ unit.damage_roll }}"
    blocks:
      - when: unit.stores
        text: {rows: unit.aiming, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 7pt, layout: run_in}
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
        title: Cluster rows that the largest groups add up
        optional: true
      - together: true
        blocks:
          - readouts:
              rows: unit.heats
              label: "{{ row.label }}"
              value: "{{ row.value }}"
              note: "{{ row.note }}"
              outlined: row.outlined
              alarming: row.alarming
          - text: {rows: unit.firing, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 7pt, layout: run_in}
