# An aerospace fighter with every slot filled: a torpedo takes three of its six.
kind: fighter
name: Skua
model: SKA-4T
year: 3055
tons: 60
thrust: 6
heat_sinks: 14
fuel: 400
armor: {nose: 58, wings: 44, aft: 30}
weapons:
  nose: [Large Laser]
  wings: [Medium Laser]
  aft: [Small Laser]
stores: {torpedo: 1, heat_seeking: 2, chaff_pod: 1}
