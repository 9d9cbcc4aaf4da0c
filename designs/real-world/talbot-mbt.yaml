# Our own invention, as are all the vehicles here: no real tank has these figures.
kind: real_world_vehicle
name: Talbot MBT
motion: tracked
tons: 58
cruise: 5
armor: {front: 44, left: 22, right: 22, rear: 12, turret: 48}
weapons:
  - {name: 115 mm smoothbore, damage: 3/42, mount: turret, range: 8/16/24, rounds: 36}
  - {name: Machine gun, damage: 1, mount: coaxial, range: 1/2/3}
  - {name: Heavy machine gun, damage: 2, mount: exposed, range: 2/4/6}
smoke_tubes: 6
engine_smoke: yes
blow_out_panels: turret
