kind: air_strike
name: Type 45 Destroyer
other_names: [Type 45]
