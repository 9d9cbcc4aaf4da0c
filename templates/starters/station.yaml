# A space station. Copy the figures from its record sheet; the card converts them.
# Print it with:  cardwright cards station.yaml
kind: station
name: My Station
military: yes
tons: 50,000
heat_sinks: 200          # add "double" for double sinks
fuel: 1000               # points
docking_collars: 2
grav_decks: [120]        # the diameter of each, in metres

armor:                   # capital points
  nose: 20
  fore_sides: 18         # each side; or give fore_left and fore_right
  aft_sides: 18
  aft: 20

# Locations: nose, fore_sides, aft_sides, aft. Each line of a list is one weapon bay.
weapons:
  nose:
    - {name: Barracuda, shots: 10}       # the bay's whole magazine
  fore_sides:
    - 3x Large Laser
  aft_sides:
    - {name: 2x AC/10, shots: 60}

# size counts units, or tons of cargo.
transports:
  - {type: fighter, size: 6, doors: 2}
  - {type: cargo, size: 18000, doors: 3}
people: {crew: 60, officers: 10, gunners: 5, passengers: 40}
life_boats: 18
