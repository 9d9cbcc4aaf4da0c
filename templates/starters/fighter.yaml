# An aerospace fighter. Copy the figures from its Total Warfare record sheet; the card converts them.
# Print it with:  cardwright cards fighter.yaml
kind: fighter
name: My Fighter
model: MF-1
tech: inner_sphere       # or clan, where a bare weapon name means the Clan weapon
tons: 45
thrust: 7                # safe thrust
heat_sinks: 10 double    # or a bare number for single sinks
fuel: 400                # points: 80 to the ton

armor:
  nose: 52
  wings: 36              # each wing; or give left_wing and right_wing
  aft: 24

# Locations: nose, wings, left_wing, right_wing, aft, fuselage.
weapons:
  nose:
    - ER Large Laser
    - {name: SRM-4, ammo: 1}     # ammo counts bins; shots counts rounds
  wings:
    - 2x Medium Laser            # two in each wing; add (R) to face the rear

# Anything else that it carries, by location.
# equipment:
#   nose: [Artemis IV]

# Weapons that fire together, in place of the usual grouping.
# groups:
#   - [2x Medium Laser]

# Missiles, bombs and pods on its hardpoints.
# stores: {heat_seeking: 2, chaff_pod: 1}
