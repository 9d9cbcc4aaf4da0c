blocks:
  - spare:
      - each: unit.front.rules
        text: {rows: item, lead: "{{ row.term }}", says: "{{ row.meaning }}", size: 6.3pt, color: muted, layout: run_in}
