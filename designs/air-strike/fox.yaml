kind: air_strike
name: Fox
other_names: [Armoured Car]
