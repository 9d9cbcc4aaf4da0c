kind: bfg_ship
name: Matriarch Class Battleship
faction: imperial_navy
points: 370
type: Battleship
hits: 12
speed: 15
turns: 45
shields: 4
armour: 6+ front / 5+
turrets: 4
armament:
  - {name: Port weapons battery, range: 60, strength: 9, arc: left}
  - {name: Starboard weapons battery, range: 60, strength: 9, arc: right}
  - {name: Dorsal lance battery, range: 45, strength: 3, arc: [left, front, right]}
  - {name: Keel launch bay, range: {Furies: 30, Starhawks: 20}, strength: 2}
  - {name: Prow torpedoes, range: 30, strength: 8, arc: front}
special_rules:
  Slow to answer: Cannot use Come To New Heading.
