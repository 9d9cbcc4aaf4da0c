# The body of a back, in the order of a turn.
blocks:
  - columns:
      - blocks:
          - include: override/back-attack.yaml
          - text: {rows: unit.back.firing, lead: "{{ row.lead }}:", says: "{{ row.text }}", size: 9pt}
          - step: "{{ unit.back.steps.notation }}"
            title: Taking damage
            text: &rules {rows: unit.back.losses, lead: "{{ row.lead }}:", says: "{{ row.text }}", size: 9pt, urgent: row.urgent}
      - blocks:
          - include: override/back-criticals.yaml
      - anywhere:
          - step: "{{ unit.back.steps.end_phase }}"
            title: End phase
            text: {<<: *rules, rows: unit.back.end_phase}
          - title: Abilities and quirks
            hint: unofficial; agree on them before play
            text: &run_in {rows: unit.back.traits, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 9pt, layout: run_in}
          - text: {<<: *run_in, rows: unit.back.equipment}
          # Only a crowded front lacks these.
          - spare:
              - title: Rolling your damage
                text: {<<: *rules, rows: unit.back.dice}
