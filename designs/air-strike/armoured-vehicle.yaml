kind: air_strike
name: Armoured Vehicle
other_names: [HMG]
