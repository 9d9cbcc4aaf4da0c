# A ProtoMech with a laser for its main gun. Its card is a house conversion.
kind: protomech
name: Bogle
tech: clan
year: 3068
tons: 7
walk: 5
jump: 5
armor:
  head: 4
  torso: 14
  arms: 3
  legs: 8
  main_gun: 3
weapons:
  main_gun:
    - ER Medium Laser
  torso:
    - {name: SRM-2, shots: 10}
  right_arm:
    - ER Micro Laser
