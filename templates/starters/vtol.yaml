# A helicopter or other VTOL. Copy the figures from its Total Warfare record sheet; the card converts them.
# Print it with:  cardwright cards vtol.yaml
kind: vtol
name: My Helicopter
tech: inner_sphere       # or clan, where a bare weapon name means the Clan weapon
tons: 20
cruise: 8

armor:
  front: 16
  sides: 11              # each side; or give left and right
  rear: 8
  rotor: 2
  # turret: 8            # a chin turret

# Locations: body, and each one that has armor.
weapons:
  front:
    - Medium Laser
    - 2x SRM-2

# Ammunition, one bin an item, and anything else that it carries.
equipment:
  body:
    - SRM-2 Ammo

# transports:
#   - {type: troop_space, size: 1}     # tons
