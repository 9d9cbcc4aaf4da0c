blocks:
  - columns:
      - blocks:
          - text: {says: "{{ unit.title }} {{ unit.variant }}", size: 8.5pt, bold: true}
      - width: 112mm
        blocks:
          - text: {rows: unit.back.round, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 7.5pt, color: muted, align: right, layout: run_in}
