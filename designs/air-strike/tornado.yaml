# The rules leave the load to the scenario; this one is our choice.
kind: air_strike
name: Tornado
other_names: [Guided Bomb, Guided Bombs]
era: modern
weapons: {guided_bombs: 4}
