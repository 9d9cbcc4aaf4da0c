# A heavy aerospace fighter, built to attack DropShips.
kind: fighter
name: Lammergeier
model: LMG-7
year: 3054
tons: 85
thrust: 5
heat_sinks: 14 double
fuel: 400
armor: {nose: 84, wings: 58, aft: 40}
weapons:
  nose:
    - {name: Gauss Rifle, ammo: 2}
  wings:
    - ER Large Laser
    - {name: LRM-10, ammo: 1}
  aft: [2x Medium Laser]
