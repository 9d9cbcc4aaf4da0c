blocks:
  - when: unit.sequence
    text: {says: The missile reference has your chances to hit., size: 6pt, color: muted, align: right}
