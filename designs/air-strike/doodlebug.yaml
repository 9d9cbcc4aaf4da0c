kind: air_strike
name: Doodlebug
other_names: [V1]
