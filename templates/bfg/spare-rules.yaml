# For any room that is left: the unit's own rules, which are otherwise only on its back.
# Our cards no longer repeat them, but templates that users copied earlier include this file.
blocks:
  - spare:
      - when: backs
        text: {rows: unit.refit_rules, lead: "{{ row.name }}", says: "{{ row.text }}", size: 8pt, layout: run_in}
      - when: backs
        include: bfg/rules.yaml
