kind: air_strike
name: Rocket Helicopter
other_names: [Helicopter, Rocket, Rockets, Rocket Pod]
platform: helicopter
