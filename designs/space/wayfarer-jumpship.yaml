# A merchant JumpShip. Its armor is in capital points.
kind: jumpship
name: Wayfarer JumpShip
year: 2790
tons: 170,000
heat_sinks: 120
fuel: 800
armor: {nose: 9, fore_sides: 8, aft_sides: 7, aft: 6}
weapons:
  nose:
    - 2x Large Laser
  aft_sides:
    - 2x Small Laser
docking_collars: 3
grav_decks: [70]
transports:
  - {type: small_craft, size: 2, doors: 2}
  - {type: cargo, size: 610, doors: 1}
people: {crew: 24, officers: 4, gunners: 1, passengers: 10}
life_boats: 6
