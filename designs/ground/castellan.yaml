# An assault 'Mech that anchors the line, with a laser to guard its back.
kind: mech
name: Castellan
model: CSN-9A
year: 3055
tons: 90
walk: 3
heat_sinks: 14 double
armor:
  head: 9
  center_torso: 42
  center_torso_rear: 14
  side_torsos: 28
  side_torsos_rear: 10
  arms: 30
  legs: 35
weapons:
  right_arm:
    - {name: Gauss Rifle, ammo: 2}
  left_arm: [ER PPC]
  left_torso:
    - {name: LRM-20, ammo: 2}
  right_torso: [2x Medium Pulse Laser]
  center_torso: [Medium Laser (R)]
equipment:
  left_torso: [Artemis IV, CASE]
  right_torso: [Guardian ECM]
