kind: air_strike
name: Mobile HQ
other_names: [Trap One]
