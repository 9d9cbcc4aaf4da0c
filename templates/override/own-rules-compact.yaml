blocks:
  - spare:
      - each: unit.own_rules
        text: {rows: item, lead: "{{ row.term }}", says: "{{ row.meaning }}", size: 6.3pt, color: muted, layout: run_in}
