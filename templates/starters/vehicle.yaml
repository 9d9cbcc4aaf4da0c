# A combat vehicle. Copy the figures from its Total Warfare record sheet; the card converts them.
# Print it with:  cardwright cards vehicle.yaml
kind: vehicle
name: My Tank
model: Mk I
tech: inner_sphere       # or clan, where a bare weapon name means the Clan weapon
tons: 50
motive: tracked          # wheeled, hover, wige, naval, hydrofoil, submarine or rail
cruise: 4
# armor_type: hardened   # or reactive, reflective, stealth...

armor:
  front: 36
  sides: 28              # each side; or give left and right
  rear: 20
  turret: 32             # leave out if it has none; for two, give front_turret and rear_turret

# Locations: body, and each one that has armor.
weapons:
  turret:
    - AC/10
  front:
    - 2x Medium Laser

# Ammunition, one bin an item, and anything else that it carries.
equipment:
  body:
    - 2x AC/10 Ammo

# transports:
#   - {type: troop_space, size: 3}     # tons

# Weapons that fire together, in place of the usual grouping.
# groups:
#   - {weapons: [AC/10], ammunition: precision}
