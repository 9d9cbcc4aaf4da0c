# A customs station that guards a jump point.
kind: station
name: Tollgate Station
year: 3057
military: yes
tons: 90,000
heat_sinks: 420
fuel: 2000
armor: {nose: 30, fore_sides: 28, aft_sides: 28, aft: 30}
weapons:
  nose:
    - 2x NL35
    - {name: Screen Launcher, shots: 10}
  fore_sides:
    - {name: Barracuda, shots: 12}
    - 4x Large Pulse Laser
  aft_sides:
    - {name: 3x LRM-20, shots: 90}
    - {name: 2x AMS, shots: 96}
  aft:
    - 2x NL35
docking_collars: 4
grav_decks: [180]
transports:
  - {type: fighter, size: 12, doors: 4}
  - {type: small_craft, size: 6, doors: 2}
  - {type: cargo, size: 31000, doors: 4}
people: {crew: 96, officers: 16, gunners: 14, passengers: 120, marines: 42}
life_boats: 20
escape_pods: 20
