blocks:
  - when: unit.readings
    text: {says: "Readings: {{ unit.readings }}.", size: 6pt, color: muted}
  - include: common/foot.yaml
    with: {credit: "'Missile rules from Froggie’s Aerotech 2 Depot.'"}
