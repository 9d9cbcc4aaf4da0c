blocks:
  - text: {says: "{{ unit.footnote }}", size: 6pt, color: muted}
