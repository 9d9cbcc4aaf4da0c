# Militia on foot, with a machine gun in each squad.
kind: infantry
name: Levy Rifle Platoon
year: 3000
motive: foot
squads: 4
squad_size: 7
primary: Auto-Rifle
secondary: Machine Gun (Portable)
secondaries_per_squad: 1
