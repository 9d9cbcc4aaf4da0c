# A river gunboat with torpedo tubes in the bow.
kind: vehicle
name: Bittern Gunboat
year: 3012
tons: 75
motive: naval
cruise: 3
engine: ICE
armor: {front: 42, sides: 36, rear: 24, turret: 38}
weapons:
  turret: [2x AC/5, LRM-10]
  front: [2x SRT-4]
  sides: [Machine Gun]
equipment:
  body: [2x AC/5 Ammo, 2x LRM-10 Ammo, SRT-4 Ammo, Machine Gun Ammo]
