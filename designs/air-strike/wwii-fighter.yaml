kind: air_strike
name: WWII Fighter
