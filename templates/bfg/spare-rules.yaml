# For any room that is left: what the back would tell, the unit's own rules first.
blocks:
  - spare:
      - when: backs
        text: {rows: unit.refit_rules, lead: "{{ row.name }}", says: "{{ row.text }}", size: 8pt, layout: run_in}
      - when: backs
        include: bfg/rules.yaml
      - each: unit.back.reminders
        text: {lead: "{{ item.name }}", says: "{{ item.text }}", size: 7.5pt, color: muted}
      - include: bfg/order-table.yaml
        with: {full: "false"}
