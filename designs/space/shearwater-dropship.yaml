# An aerodyne DropShip that carries a squadron of fighters.
kind: dropship
name: Shearwater
model: (3048)
year: 3048
shape: aerodyne
tons: 2400
thrust: 5
structural_integrity: 12
heat_sinks: 70 double
fuel: 6000
armor: {nose: 190, sides: 160, aft: 120}
weapons:
  nose:
    - 2x ER PPC
    - {name: 2x LRM-20, shots: 36}
    - {name: 2x AMS, shots: 48}
  wings:
    - bay: [ER Large Laser, 3x Medium Laser]
    - {name: Gauss Rifle, shots: 24}
    - 2x Medium Laser (R)
  aft:
    - bay: [Large Laser, 2x Medium Laser]
transports:
  - {type: fighter, size: 6, doors: 3}
  - {type: cargo, size: 140, doors: 1}
people: {crew: 12, officers: 2, gunners: 5}
escape_pods: 4
