# The rules leave the load to the scenario; this one is our choice.
kind: air_strike
name: Jet Fighter
other_names: [Air-to-air Missile]
era: modern
weapons: {air_to_air_missiles: 4}
