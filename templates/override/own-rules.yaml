# How its notation is played; then, in any room that is left, its own rules.
blocks:
  - optional: true
    text: {rows: unit.front.notation, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 7.2pt, color: muted, layout: run_in}
  - spare:
      - each: unit.own_rules
        text: &paragraph {rows: item, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 7.2pt, color: muted, layout: run_in}
      - spare:
          - {each: unit.further_rules, text: *paragraph}
