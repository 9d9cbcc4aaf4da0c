# Our own invention, as are all the vehicles here: no real tank has these figures.
kind: real_world_vehicle
name: Mastiff MBT
motion: tracked
tons: 55
cruise: 4
armor: {front: 40, left: 20, right: 20, rear: 10, turret: 45}
weapons:
  - {name: 120 mm gun, damage: 2/40, mount: turret, range: 8/16/24, rounds: 40}
  - {name: Machine gun, damage: 1, mount: coaxial, range: 1/2/3}
  - {name: Heavy machine gun, damage: 2, mount: exposed, range: 2/4/6}
smoke_tubes: 6
engine_smoke: yes
blow_out_panels: turret
