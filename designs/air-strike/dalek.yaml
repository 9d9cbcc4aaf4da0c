kind: air_strike
name: Dalek
other_names: [Ironside, Dalek Laser]
