# The rules leave the load to the scenario; this one is our choice.
kind: air_strike
name: SAM Launcher
other_names: [SAM, Surface-to-air Missile]
weapons: {sams: 4}
