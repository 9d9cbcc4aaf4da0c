# The body of a compact back. Its front has the roll to hit, and the reference sheet has the rules that are the same for every unit.
blocks:
  - columns:
      - width: 56mm
        blocks:
          - step: "1"
            title: To hit
            hint: add to the number needed
            text: &run_in {rows: unit.back.modifiers, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 8pt, layout: run_in}
          - step: "{{ unit.back.steps.notation }}"
            title: Damage
            text: {<<: *run_in, rows: unit.back.brief_damage, lead: "{{ row.lead }}:", urgent: row.urgent}
      - blocks:
          - include: override/back-criticals.yaml
      - anywhere:
          - step: "{{ unit.back.steps.end_phase }}"
            title: End phase
            text: {<<: *run_in, rows: unit.back.brief_end_phase, lead: "{{ row.lead }}:"}
          - text: {<<: *run_in, rows: unit.back.brief_traits}
          - text: {<<: *run_in, rows: unit.back.equipment}
