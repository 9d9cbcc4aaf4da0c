kind: air_strike
name: Alien Warship
