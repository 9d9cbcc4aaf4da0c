kind: bfg_ship
name: Duskmoth Class Cruiser
faction: eldar
points: 215
type: Cruiser
hits: 6
speed: 15/20/25
turns: Special
shields: Holofields
armour: 4+
turrets: 0
armament:
  - {name: Keel torpedoes, range: 30, strength: 4, arc: front}
  - {name: Prow pulsar lance, range: 30, strength: 1, arc: front}
  - {name: Prow weapons battery, range: 30, strength: 6, arc: front}
