# A Battlefleet Gothic ship. Print it with: cardwright cards THIS-FILE
kind: bfg_ship
name: Vigil Class Cruiser
# imperial_navy, space_marines, grey_knights, inquisition, mechanicus, chaos, pirates, orks, eldar,
# dark_eldar, necrons, tau, demiurg, kroot, nicassar, tyranids or other
faction: imperial_navy
points: 205
type: Cruiser                # Battleship, Grand Cruiser, Cruiser, Escort or Defence
hits: 8
speed: 20                    # in cm; Eldar have three: 10/20/25
turns: 45
shields: 2                   # or Holofields, Shadowfield, 5+ save
armour: 6+ front / 5+
turrets: 2

# A weapon's name gives its mount (port, starboard, dorsal, keel, thorax, prow) and its sort.
armament:
  - {name: Port weapons battery, range: 45, strength: 5, arc: left}
  - {name: Starboard weapons battery, range: 45, strength: 5, arc: right}
  - {name: Dorsal launch bay, range: {Furies: 30, Starhawks: 20}, strength: 2}

# A roster picks these with `options: [Nova cannon, Extra turret]`.
options:
  # Options of one group are alternatives, and the first is the standard one.
  - name: Torpedoes
    group: Prow
    armament: [{name: Prow torpedoes, range: 30, strength: 6, arc: front}]
  - name: Nova cannon
    group: Prow
    points: 20
    armament: [{name: Prow nova cannon, range: 30-150, strength: 1, arc: front}]
  - {name: Extra turret, points: 10, turrets: 3}

special_rules:
  Picket sensors: Add 1 to Leadership when testing to Reload Ordnance.
