kind: air_strike
name: Stinger
other_names: [Stinger Missile]
