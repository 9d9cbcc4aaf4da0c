blocks:
  - columns:
      - blocks:
          - heading:
              name: "{{ unit.title }}"
              variant: "{{ unit.variant }}"
              subtitle: "{{ unit.back.subtitle }}"
      - width: 58mm
        blocks:
          - text: {says: OVERRIDE · BACK, size: 6.5pt, bold: true, color: accent, align: right}
          - text: {rows: unit.back.round, lead: "{{ row.lead }}", says: "{{ row.text }}", size: 7.5pt, color: muted, align: right}
