# The rules that the front leaves to the back. None is ever dropped.
blocks:
  - title: Its own rules
    blocks:
      - when: is_compact
        include: bfg/notation.yaml
      - text: {rows: unit.refit_rules, lead: "{{ row.name }}", says: "{{ row.text }}", size: 8pt}
      - include: bfg/rules.yaml
      - text: {lead: "Points:", says: "{{ unit.pricing }}", size: 7pt, color: muted}
