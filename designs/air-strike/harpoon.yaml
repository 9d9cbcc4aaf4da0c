kind: air_strike
name: Harpoon
other_names: [Guided Missile, Harpoon Missile]
