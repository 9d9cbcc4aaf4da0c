kind: air_strike
name: Steel Bunker
