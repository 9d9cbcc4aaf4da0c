# The rules leave the load to the scenario; this one is our choice.
kind: air_strike
name: Harrier
other_names: [Strike Aircraft, Iron Bomb, Iron Bombs]
era: 1970s
weapons: {iron_bombs: 4}
