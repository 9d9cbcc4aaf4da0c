# A hovertank for hit-and-run attacks.
kind: vehicle
name: Skipjack Hovertank
year: 3035
tons: 35
motive: hover
cruise: 9
armor: {front: 26, sides: 18, rear: 12, turret: 22}
weapons:
  turret: [2x SRM-6, Medium Laser]
  front: [Medium Laser]
equipment:
  body: [2x SRM-6 Ammo]
