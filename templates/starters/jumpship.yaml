# A JumpShip. Copy the figures from its record sheet; the card converts them.
# Print it with:  cardwright cards jumpship.yaml
kind: jumpship
name: My JumpShip
tons: 120,000
heat_sinks: 100          # add "double" for double sinks
fuel: 600                # points
docking_collars: 2
grav_decks: [60]         # the diameter of each, in metres
# lithium_fusion: yes

armor:                   # capital points
  nose: 8
  fore_sides: 7          # each side; or give fore_left and fore_right
  aft_sides: 6
  aft: 5

# Each line of a list is one weapon bay. Leave all this out for an unarmed ship.
weapons:
  nose:
    - 2x Large Laser

# size counts units, or tons of cargo.
transports:
  - {type: small_craft, size: 2, doors: 1}
  - {type: cargo, size: 400, doors: 1}
people: {crew: 20, officers: 3, gunners: 1}
life_boats: 4
