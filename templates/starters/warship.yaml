# A WarShip. Copy the figures from its record sheet; the card converts them.
# Print it with:  cardwright cards warship.yaml
kind: warship
name: My Destroyer
tech: inner_sphere       # or clan, where a bare weapon name means the Clan weapon
tons: 480,000
thrust: 4                # safe thrust
structural_integrity: 50 # capital points
heat_sinks: 900 double   # or a bare number for single sinks
fuel: 6000               # points
docking_collars: 1
grav_decks: [70]         # the diameter of each, in metres
# lithium_fusion: yes

armor:                   # capital points
  nose: 70
  fore_sides: 62         # each side; or give fore_left and fore_right
  aft_sides: 58
  aft: 48

# Locations: nose, fore_sides, broadsides, aft_sides, aft; or one side, such as left_broadside.
# Each line of a list is one weapon bay.
weapons:
  nose:
    - {name: 2x NAC/20, shots: 40}                               # the bay's whole magazine
    - {name: AR10, shots: {killer_whale: 5, barracuda: 10}}      # by kind of missile
  fore_sides:
    - 3x NL45
  broadsides:
    - bay: [2x NL55, NL35]                                       # different weapons of one class
    - {name: 4x AMS, shots: 120}
  aft:
    - 2x NL35

# size counts units, or tons of cargo.
transports:
  - {type: fighter, size: 12, doors: 2}
  - {type: cargo, size: 30000, doors: 2}
people: {crew: 180, officers: 30, gunners: 24, marines: 20}
life_boats: 18
escape_pods: 18
