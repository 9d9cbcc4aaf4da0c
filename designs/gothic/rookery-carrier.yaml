kind: bfg_ship
name: Rookery Class Carrier
faction: imperial_navy
points: 235
type: Cruiser
hits: 8
speed: 20
turns: 45
shields: 2
armour: 5+
turrets: 3
armament:
  - {name: Port launch bays, range: {Furies: 30, Starhawks: 20}, strength: 3}
  - {name: Starboard launch bays, range: {Furies: 30, Starhawks: 20}, strength: 3}
  - {name: Prow weapons battery, range: 45, strength: 5, arc: [left, front, right]}
