kind: air_strike
name: Apache
other_names: [Attack Helicopter]
