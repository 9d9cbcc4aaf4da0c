kind: bfg_ship
name: Lurcher Class Frigate
faction: imperial_navy
points: 35
type: Escort
hits: 1
speed: 30
turns: 90
shields: 1
armour: 5+
turrets: 1
armament:
  - {name: Weapons battery, range: 30, strength: 3, arc: [left, front, right]}
