blocks:
  - spare:
      - each: unit.own_rules
        text: &paragraph {rows: item, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 6.3pt, color: muted, layout: run_in}
      - spare:
          - {each: unit.further_rules, text: *paragraph}
