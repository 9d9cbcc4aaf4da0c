# The body of a compact back. It has all the rules of a full one, in fewer lines.
blocks:
  - columns:
      - width: 53mm
        blocks:
          - step: "1"
            title: To hit
            hint: 2d6, this sum or more (least 2)
            text: &run_in {rows: unit.back.brief_attack, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 8pt, layout: run_in}
          - step: "{{ unit.back.steps.notation }}"
            title: Damage
            text: {<<: *run_in, rows: unit.back.notation}
      - blocks:
          - include: override/back-criticals.yaml
      - anywhere:
          - step: "{{ unit.back.steps.end_phase }}"
            title: End phase
            text: {<<: *run_in, rows: unit.back.end_phase}
          - text: {<<: *run_in, rows: unit.back.losses, urgent: row.urgent, panel: true}
          - title: Abilities
            hint: unofficial
            text: {<<: *run_in, rows: unit.back.abilities}
          - title: Quirks
            hint: unofficial
            text: {<<: *run_in, rows: unit.back.quirks}
          - title: Equipment
            text: {<<: *run_in, rows: unit.back.equipment}
