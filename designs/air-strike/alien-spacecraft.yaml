kind: air_strike
name: Alien Spacecraft
other_names: [Alien Spaceship]
