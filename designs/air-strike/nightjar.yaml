# Our own invention: a low-level raider with a mixed load.
kind: air_strike
name: Nightjar
other_names: [Guided Bomb, Guided Bombs]
platform: strike_aircraft
era: modern
low: yes
jammer: yes
weapons: {guided_bombs: 2, rockets: 12}
