# An armed Small Craft that puts marines aboard other ships.
kind: small_craft
name: Wherry Assault Boat
year: 3040
shape: aerodyne
tons: 180
thrust: 5
structural_integrity: 8
heat_sinks: 26
fuel: 640
armor: {nose: 90, sides: 70, aft: 52}
weapons:
  nose:
    - Large Laser
    - {name: LRM-10, ammo: 2}
  sides: [2x Medium Laser, Small Laser (R)]
  aft: [Medium Laser]
transports:
  - {type: infantry, size: 1, doors: 1}
  - {type: cargo, size: 12, doors: 1}
people: {crew: 5, officers: 1, gunners: 2}
