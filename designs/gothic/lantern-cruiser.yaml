kind: bfg_ship
name: Lantern Class Cruiser
faction: imperial_navy
points: 190
type: Cruiser
hits: 8
speed: 20
turns: 45
shields: 2
armour: 6+ front / 5+
turrets: 2
armament:
  - {name: Port weapons battery, range: 45, strength: 7, arc: left}
  - {name: Starboard weapons battery, range: 45, strength: 7, arc: right}
  - {name: Dorsal lance battery, range: 30, strength: 1, arc: [left, front, right]}
options:
  - name: Torpedoes
    group: Prow
    armament: [{name: Prow torpedoes, range: 30, strength: 6, arc: front}]
  - name: Nova cannon
    group: Prow
    points: 20
    armament: [{name: Prow nova cannon, range: 30-150, strength: 1, arc: front}]
  - {name: Extra turret, points: 10, turrets: 3}
