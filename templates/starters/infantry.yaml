# A platoon of conventional infantry.
# Print it with:  cardwright cards infantry.yaml
kind: infantry
name: My Platoon
motive: foot             # jump, motorized, wheeled, tracked, hover, vtol or submarine
squads: 4
squad_size: 7

# What each trooper carries, and any support weapon.
primary: Auto-Rifle      # or Laser Rifle, Submachine Gun...
secondary: SRM Launcher (Light)
secondaries_per_squad: 2

# Guns that a motorized or mechanized platoon tows. ammo counts bins.
# field_guns:
#   - {name: 2x AC/10, ammo: 2}
