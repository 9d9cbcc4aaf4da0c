blocks:
  - title: Take a hit
    step: "4"
    hint: "{{ unit.pick_rule }}"
    together: true
    blocks:
      - roll_call:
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
              - {include: override-space/notes.yaml, with: {notes: unit.taking_hits}}
          - width: 132mm
            blocks:
              - include: override-space/hit-table.yaml
                with: {hits: unit.hits}
      - {include: override-space/notes-in-columns.yaml, with: {halves: unit.check_columns}}
