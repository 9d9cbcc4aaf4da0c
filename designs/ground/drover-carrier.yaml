# A wheeled carrier for one platoon of foot.
kind: vehicle
name: Drover Armored Carrier
year: 2990
tons: 20
motive: wheeled
cruise: 6
engine: ICE
armor: {front: 18, sides: 12, rear: 10, turret: 12}
weapons:
  turret: [2x Machine Gun, SRM-2]
equipment:
  body: [Half Machine Gun Ammo, SRM-2 Ammo]
transports:
  - {type: troop_space, size: 3}
