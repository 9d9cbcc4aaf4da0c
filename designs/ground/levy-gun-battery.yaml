# Motorized infantry that tows three autocannon.
kind: infantry
name: Levy Gun Battery
year: 3000
motive: motorized
squads: 4
squad_size: 7
primary: Auto-Rifle
field_guns:
  - {name: 3x AC/5, ammo: 3}
