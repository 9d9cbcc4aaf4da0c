# The body of a back for battle armor or infantry, at either size.
blocks:
  - columns:
      - blocks:
          - include: override/back-attack.yaml
      - blocks:
          - step: "{{ unit.back.steps.notation }}"
            title: Damage
            blocks:
              - text: &rules {rows: unit.back.dice, lead: "{{ row.lead }}:", says: "{{ row.text }}", size: 9pt}
              - text: {<<: *rules, rows: unit.back.losses, urgent: row.urgent}
          - step: "{{ unit.back.steps.end_phase }}"
            title: End phase
            text: {<<: *rules, rows: unit.back.end_phase}
      - anywhere:
          - title: Moving and firing
            text: {<<: *rules, rows: unit.back.firing}
          - title: Abilities and quirks
            hint: unofficial; agree on them before play
            text: &listed {rows: unit.back.traits, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 9pt}
          - title: Equipment and other rules
            text: {<<: *listed, rows: unit.back.equipment}
