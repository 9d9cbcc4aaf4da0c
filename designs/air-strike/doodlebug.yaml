kind: air_strike
name: Doodlebug
other_names: [V1, Flying Bomb, V1 Flying Bomb]
