kind: roster
name: Battlefleet Tessaly
forces:
  - name: Line of battle
    units:
      - design: {kind: bfg_commander, name: Admiral Oren Thale, faction: imperial_navy, points: 100, leadership: 9, rerolls: 2}
      - design: matriarch-battleship.yaml
        name: Patience of Ages
        pilot: Admiral Oren Thale
        leadership: 9
        refits: [special_torpedoes]
      - design: lantern-cruiser.yaml
        name: Light Unbidden
        leadership: 8
        campaign: true
        torpedo_type: vortex
        damage: {hull: 3, criticals: {fire: 1}}
      - {design: lantern-cruiser.yaml, name: Last Candle, options: [Nova cannon, Extra turret]}
      - {design: rookery-carrier.yaml, name: Widow's Roost, refits: [torpedo_bombers]}
      - {design: rookery-carrier.yaml, name: Sower of Thorns, refits: [orbital_mines]}
  - name: Screen
    units:
      - squadron: Grey Hounds
        leadership: 7
        ships:
          - {design: lurcher-frigate.yaml, count: 4}
      - squadron: Needle Squadron
        ships:
          - {design: lurcher-frigate.yaml, name: Harrier}
          - {design: gimlet-destroyer.yaml, count: 2}
          - {design: gimlet-destroyer.yaml, name: Bodkin, status: destroyed}
