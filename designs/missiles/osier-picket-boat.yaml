# An aerodyne Small Craft has one slot for each 40 tons, and takes no bombs.
kind: small_craft
name: Osier Picket Boat
year: 3048
shape: aerodyne
tons: 200
thrust: 4
structural_integrity: 8
heat_sinks: 22
fuel: 800
armor: {nose: 84, sides: 66, aft: 48}
weapons:
  nose: [PPC]
  sides: [Medium Laser]
  aft: [Medium Laser]
people: {crew: 4, officers: 1, gunners: 1}
stores: {image_recognition: 2, friend_or_foe: 2, chaff_pod: 1}
