# A medium aerospace fighter, built to dogfight.
kind: fighter
name: Petrel
model: PTL-3
year: 3030
tons: 50
thrust: 6
heat_sinks: 15
fuel: 400
armor: {nose: 62, wings: 42, aft: 30}
weapons:
  nose:
    - Large Laser
    - {name: SRM-6, ammo: 1}
  wings: [2x Medium Laser]
  aft: [Small Laser]
