# The rules leave the load to the scenario; this one is our choice.
kind: air_strike
name: Tornado
era: 1970s
weapons: {iron_bombs: 6}
