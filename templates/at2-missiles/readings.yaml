blocks:
  - when: unit.readings
    text: {says: "Readings: {{ unit.readings }}.", size: 6pt, color: muted}
