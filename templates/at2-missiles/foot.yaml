blocks:
  - include: common/foot.yaml
    with: {credit: "'Missile rules from Froggie’s Aerotech 2 Depot.'"}
