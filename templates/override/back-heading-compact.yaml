blocks:
  - columns:
      - blocks:
          - text: {says: "{{ unit.title }} {{ unit.variant }}", size: 8.5pt, bold: true}
      - width: 72mm
        blocks:
          - text: {says: "{{ unit.back.order }} Also see the reference sheet.", size: 6pt, color: muted, align: right}
