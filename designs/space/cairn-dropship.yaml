# A spheroid DropShip that lands two lances with their escort.
kind: dropship
name: Cairn
model: (3015)
year: 3015
shape: spheroid
tons: 4200
thrust: 3
structural_integrity: 14
heat_sinks: 120
fuel: 7500
armor: {nose: 200, sides: 190, aft: 130}
weapons:
  nose:
    - 2x PPC
    - {name: 2x LRM-15, shots: 48}
  sides:
    - {name: 2x AC/10, shots: 40}
    - {name: LRM-20, shots: 24}
    - bay: [2x Large Laser, 2x Medium Laser]
    - bay: [Large Laser, 2x Medium Laser]
      rear: yes
  aft:
    - 4x Medium Laser
transports:
  - {type: mech, size: 8, doors: 2}
  - {type: heavy_vehicle, size: 4, doors: 1}
  - {type: fighter, size: 2, doors: 2}
  - {type: cargo, size: 320, doors: 1}
people: {crew: 16, officers: 3, gunners: 6}
life_boats: 2
escape_pods: 6
