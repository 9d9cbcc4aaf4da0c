blocks:
  - title: Fire
    step: "3"
    hint: "{{ unit.group_rule }}"
    aside: "{{ unit.damage_roll }}"
    blocks:
      - {when: unit.stores, include: override-space/notes.yaml, with: {notes: unit.aiming}}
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
        title: "Guns that hit, for a group too large for one row: add up these rows"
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
          - {include: override-space/notes-in-columns.yaml, with: {halves: unit.fire_columns}}
