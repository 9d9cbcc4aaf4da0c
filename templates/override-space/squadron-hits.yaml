blocks:
  - title: Take a hit
    step: "4"
    hint: roll a d6 for the fighter, again if it is gone
    aside: "Capital hit: a pip a point. Standard hit: mark carry; every 10 cross off a pip"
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
              - text: {rows: unit.taking_hits, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 7pt, layout: run_in}
          - width: 132mm
            blocks:
              - include: override-space/hit-table.yaml
                with: {hits: unit.hits}
      - text: {rows: unit.critical_results, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 7pt, layout: run_in}
