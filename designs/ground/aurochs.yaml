# A four-legged fire support platform.
kind: mech
name: Aurochs
model: AUR-3F
year: 3049
config: quad
tons: 70
walk: 4
heat_sinks: 11 double
armor:
  head: 9
  center_torso: 30
  center_torso_rear: 10
  side_torsos: 22
  side_torsos_rear: 8
  front_legs: 26
  rear_legs: 24
weapons:
  right_torso:
    - {name: LB 10-X, ammo: {standard: 1, cluster: 1}}
  left_torso:
    - {name: LRM-15, ammo: 2}
  center_torso: [2x Medium Laser]
  head: [Small Pulse Laser]
equipment:
  side_torsos: [CASE]
