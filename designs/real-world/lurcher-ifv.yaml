# An invented wheeled infantry fighting vehicle.
kind: real_world_vehicle
name: Lurcher IFV
motion: wheeled
tons: 24
cruise: 6
armor: {front: 12, left: 8, right: 8, rear: 5, turret: 10}
weapons:
  - {name: 30 mm cannon, damage: 2/8, mount: turret, range: 5/10/15, rounds: 20, infantry_damage: 4}
  - {name: Anti-tank missile, damage: 3/50, mount: turret, range: 9/18/27, minimum_range: 2, rounds: 4}
smoke_tubes: 4
notes: Carries one squad of infantry.
