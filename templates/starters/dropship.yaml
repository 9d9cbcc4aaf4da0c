# A DropShip. Copy the figures from its record sheet, in standard points; the card converts them.
# Print it with:  cardwright cards dropship.yaml
kind: dropship
name: My DropShip
tech: inner_sphere       # or clan, where a bare weapon name means the Clan weapon
shape: spheroid          # or aerodyne
tons: 3000
thrust: 3                # safe thrust
structural_integrity: 10
heat_sinks: 80           # add "double" for double sinks
fuel: 5000               # points

armor:
  nose: 160
  sides: 150             # each side; or give left and right
  aft: 100

# Locations: nose, sides, left, right, aft. Each line of a list is one weapon bay.
weapons:
  nose:
    - 2x PPC
    - {name: 2x LRM-15, shots: 32}               # the bay's whole magazine
  sides:
    - bay: [Large Laser, 2x Medium Laser]        # different weapons of one class in one bay
    - 2x Medium Laser (R)                        # a bay that faces the rear
  aft:
    - 2x Medium Laser

# size counts units, or tons of cargo. Other types: small_craft, light_vehicle, heavy_vehicle,
# infantry, battle_armor.
transports:
  - {type: mech, size: 4, doors: 2}
  - {type: fighter, size: 2, doors: 2}
  - {type: cargo, size: 400, doors: 1}
people: {crew: 12, officers: 2, gunners: 4}
escape_pods: 5
