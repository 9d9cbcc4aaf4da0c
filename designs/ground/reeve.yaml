# A medium trooper with an answer at every range.
kind: mech
name: Reeve
model: RVE-4M
year: 3028
tons: 55
walk: 5
heat_sinks: 12
armor:
  head: 9
  center_torso: 24
  center_torso_rear: 7
  side_torsos: 18
  side_torsos_rear: 6
  arms: 16
  legs: 20
weapons:
  right_arm: [Large Laser]
  left_arm: [2x Medium Laser]
  left_torso:
    - {name: LRM-10, ammo: 1}
  right_torso:
    - {name: SRM-6, ammo: 1}
