kind: bfg_ship
name: Gimlet Class Destroyer
faction: imperial_navy
points: 35
type: Escort
hits: 1
speed: 25
turns: 90
shields: 1
armour: 4+
turrets: 1
armament:
  - {name: Weapons battery, range: 30, strength: 1, arc: front}
  - {name: Prow torpedoes, range: 30, strength: 3, arc: front}
