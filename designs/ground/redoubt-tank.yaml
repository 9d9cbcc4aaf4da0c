# A tracked battle tank.
kind: vehicle
name: Redoubt Battle Tank
year: 3020
tons: 65
motive: tracked
cruise: 4
armor: {front: 46, sides: 34, rear: 24, turret: 38}
weapons:
  turret: [AC/10, SRM-6]
  front: [2x Medium Laser, Machine Gun]
equipment:
  body: [2x AC/10 Ammo, SRM-6 Ammo, Half Machine Gun Ammo]
