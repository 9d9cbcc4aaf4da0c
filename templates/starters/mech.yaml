# A 'Mech. Copy the figures from its Total Warfare record sheet; the card converts them.
# Print it with:  cardwright cards mech.yaml
kind: mech
name: My Mech
model: MM-1
tech: inner_sphere       # or clan, where a bare weapon name means the Clan weapon
config: biped            # quad, tripod, lam or quadvee
tons: 50
walk: 5
jump: 0
heat_sinks: 10 double    # or a bare number for single sinks
# jump_jets: improved
# engine: XL
# structure: endo steel
# armor_type: hardened

armor:
  head: 9
  center_torso: 22
  center_torso_rear: 7
  side_torsos: 17        # each side; or give left_torso and right_torso
  side_torsos_rear: 6
  arms: 14               # a quad has front_legs and rear_legs in place of arms and legs
  legs: 19

# No critical slots are needed: list each weapon once, where it fires from.
weapons:
  right_arm:
    - PPC
  left_torso:
    - {name: LRM-10, ammo: 1}    # ammo counts bins
  left_arm:
    - 2x Medium Laser
  center_torso:
    - Small Laser (R)            # faces the rear

# Anything else that it carries. Heat sinks and plain jump jets need no entry.
equipment:
  left_torso: [CASE]

# quirks: [command_mech]

# Weapons that fire together, in place of the usual grouping.
# groups:
#   - [2x Medium Laser]
