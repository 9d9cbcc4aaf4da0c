# A Small Craft. Copy the figures from its record sheet; the card converts them.
# Print it with:  cardwright cards small_craft.yaml
kind: small_craft
name: My Shuttle
tech: inner_sphere       # or clan, where a bare weapon name means the Clan weapon
shape: aerodyne          # or spheroid
tons: 150
thrust: 4                # safe thrust
structural_integrity: 6
heat_sinks: 14           # add "double" for double sinks
fuel: 480                # points

armor:
  nose: 56
  sides: 44              # each side; or give left and right
  aft: 32

# Locations: nose, sides, left, right, aft, hull.
weapons:
  nose:
    - {name: LRM-5, ammo: 1}     # ammo counts bins; shots counts rounds
  sides:
    - 2x Medium Laser            # two on each side; add (R) to face the rear

transports:
  - {type: cargo, size: 30, doors: 1}    # tons
people: {crew: 4, officers: 1, gunners: 1, passengers: 8}
