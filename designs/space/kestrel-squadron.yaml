# Six fighters that fly as one unit, a few turns into a battle.
kind: squadron
name: Kestrel Squadron
fighters:
  - design: ../ground/lammergeier.yaml
    pilot: {name: Ines Okafor, callsign: Anvil, gunnery: 2, piloting: 3}
  - design: ../ground/lammergeier.yaml
    pilot: {name: Teo Marsh, gunnery: 4, piloting: 4}
    damage: {armor: 2, carry: 4, criticals: {wing_weapons: 1}}
  - design: ../ground/petrel.yaml
    pilot: {name: Ravi Lindqvist, callsign: Moth, gunnery: 3, piloting: 4}
  - design: ../ground/petrel.yaml
    pilot: {name: Noor Castell, gunnery: 4, piloting: 5, hits: 1}
    damage: {fuel_left: 310, criticals: {sensors: 1}}
  - design: ../ground/petrel.yaml
    pilot: {name: Jun Abara, gunnery: 4, piloting: 5}
  - design: ../ground/petrel.yaml
    pilot: {name: Wren Sokol, gunnery: 5, piloting: 5}
    status: in_bay
