# The body of a compact back. It has all the rules of a full one, in fewer lines.
blocks:
  - columns:
      - width: 54mm
        blocks:
          - step: "1"
            title: To hit
            hint: 2d6, this sum or more (least 2)
            when: unit.heat_scale
            text: &run_in {rows: unit.back.brief_attack, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 8pt, layout: run_in}
          # Without heat there is room for the sum as a column.
          - step: "1"
            title: To hit
            hint: 2d6, this sum or more (least 2)
            when: not unit.heat_scale
            blocks:
              - ledger: {rows: unit.back.to_hit, lead: "{{ row.lead }}", says: "{{ row.text }}", figure: "{{ row.figure }}", size: 7.5pt}
              - text: {<<: *run_in, rows: unit.back.attacks}
          - step: "{{ unit.back.steps.notation }}"
            title: Damage
            text: {<<: *run_in, rows: unit.back.notation}
      - blocks:
          - include: override/back-criticals.yaml
      - anywhere:
          - step: "{{ unit.back.steps.end_phase }}"
            title: End phase
            text: {<<: *run_in, rows: unit.back.end_phase, lead: "{{ row.lead }}:"}
          - text: {<<: *run_in, rows: unit.back.losses, lead: "{{ row.lead }}:", urgent: row.urgent, panel: true}
          - text: {<<: *run_in, rows: unit.back.brief_traits}
          - text: {<<: *run_in, rows: unit.back.equipment}
