# The rules leave the load to the scenario; this one is our choice.
kind: air_strike
name: Bloodhound
other_names: [Thunderbolt Missile, RAF Bloodhound, Bloodhound Missile]
weapons: {bloodhound: 1}
