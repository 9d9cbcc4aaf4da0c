kind: air_strike
name: Rocket Helicopter
other_names: [Helicopter]
platform: helicopter
