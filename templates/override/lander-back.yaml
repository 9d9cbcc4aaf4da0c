# A DropShip’s critical table needs the whole width.
accent: override
smallest_type: 6.5pt
header:
  - include: override/back-heading.yaml
blocks:
  - columns:
      - blocks:
          - include: override/back-attack.yaml
          - text: {rows: unit.back.firing, lead: "{{ row.lead }}:", says: "{{ row.text }}", size: 9pt}
      - blocks:
          - step: "{{ unit.back.steps.notation }}"
            title: Taking damage
            text: &rules {rows: unit.back.losses, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 9pt, urgent: row.urgent, layout: hanging}
  - include: override/back-criticals.yaml
  - step: "{{ unit.back.steps.end_phase }}"
    title: End phase
    text: {<<: *rules, rows: unit.back.end_phase}
  - title: Abilities and quirks
    hint: unofficial; agree on them before play
    text: &listed {rows: unit.back.traits, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 9pt}
  - title: Equipment and other rules
    text: {<<: *listed, rows: unit.back.equipment}
footer:
  - include: override/back-foot.yaml
