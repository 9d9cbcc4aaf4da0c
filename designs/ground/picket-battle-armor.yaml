# A squad of medium jump suits.
kind: battle_armor
name: Picket Battle Armor
year: 3060
troopers: 4
weight_class: medium
walk: 1
jump: 3
armor: 8
weapons:
  right_arm: [Small Laser]
  body:
    - {name: SRM-2, shots: 2}
equipment:
  left_arm: [Battle Claw]
