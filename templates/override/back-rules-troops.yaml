# The body of a back for battle armor or infantry, at either size.
blocks:
  - columns:
      - blocks:
          - step: "1"
            title: To hit
            hint: 2d6, this sum or more (least 2)
            blocks:
              - ledger: {rows: unit.back.to_hit, lead: "{{ row.lead }}", says: "{{ row.text }}", figure: "{{ row.figure }}", size: 9.5pt}
              - text: &run_in {rows: unit.back.attacks, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 9pt, layout: run_in}
      - blocks:
          - step: "{{ unit.back.steps.notation }}"
            title: Damage
            text: {<<: *run_in, rows: unit.back.notation}
          - step: "{{ unit.back.steps.end_phase }}"
            title: End phase
            text: &hanging {<<: *run_in, rows: unit.back.end_phase, layout: hanging}
          - text: {<<: *hanging, rows: unit.back.losses, urgent: row.urgent, panel: true}
      - anywhere:
          - title: Abilities
            hint: unofficial; agree before play
            text: {<<: *run_in, rows: unit.back.abilities}
          - title: Quirks
            hint: unofficial; agree before play
            text: {<<: *run_in, rows: unit.back.quirks}
          - title: Equipment
            text: {<<: *run_in, rows: unit.back.equipment}
