# The rules leave the load to the scenario; this one is our choice.
kind: air_strike
name: Tornado
era: modern
weapons: {guided_bombs: 4}
