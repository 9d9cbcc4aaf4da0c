# The rules leave the load to the scenario; this one is our choice.
kind: air_strike
name: Nuclear SAM
other_names: [Nuclear Missile]
platform: sam_launcher
era: 1970s
weapons: {nuclear_missile: 1}
