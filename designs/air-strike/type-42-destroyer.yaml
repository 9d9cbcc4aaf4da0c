kind: air_strike
name: Type 42 Destroyer
other_names: [Type 42]
