# An attack helicopter.
kind: vtol
name: Darter Gunship
year: 3058
tons: 25
cruise: 9
armor: {front: 22, sides: 15, rear: 10, rotor: 2}
weapons:
  front: [2x Medium Laser, 2x Streak SRM-2, TAG]
equipment:
  body: [Streak SRM-2 Ammo]
