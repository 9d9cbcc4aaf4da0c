blocks:
  - columns:
      - blocks:
          - text: {lead: "{{ unit.label }}", says: "{{ unit.back.subtitle }}", size: 8.5pt, color: muted}
      - width: 58mm
        blocks:
          - text: {rows: unit.back.round, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 6pt, color: muted, align: right, layout: run_in}
