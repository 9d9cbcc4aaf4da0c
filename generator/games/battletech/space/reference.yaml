# Figures that only the reference sheet prints, from Strategic Operations and Total Warfare as the
# MegaMek project implements them.

# Degrees clockwise from the nose.
arcs:
  - [Nose, all, 300–60]
  - [Aft, all, 120–240]
  - ["Left, right wing", aerodynes, "300–360, 0–60"]
  - [Their rear arcs, aerodynes, "180–240, 120–180"]
  - ["Fore left, right", "spheroids, capital ships", "240–360, 0–120"]
  - ["Aft left, right", "spheroids, capital ships", "180–300, 60–180"]
  - ["Left, right broadside", WarShips, "240–300, 60–120"]

# The arcs that have a diagram, with their names. Those on the left mirror them.
arc_maps:
  nose: Nose
  right_wing: Right wing
  fore_right: Fore right
  right_broadside: Right broadside
  aft: Aft
  right_wing_rear: Right wing, rear
  aft_right: Aft right

# One launcher of each kind, by its ammunition in the equipment table.
capital_missiles:
  Barracuda: Ammo Barracuda
  White Shark: Ammo White Shark
  Killer Whale: Ammo Killer Whale
  Kraken: Ammo Kraken
  Piranha: Ammo Piranha
  Stingray: Ammo Stingray
  Swordfish: Ammo Swordfish
  Manta Ray: Ammo Manta Ray
  Santa Anna (nuclear): Ammo Santa Anna
  Peacemaker (nuclear): Ammo Peacemaker

# What changes the number needed to detect a unit, beyond distance and sensor hits.
detection: {probe: -2, small_scanner: {range: 2, roll: -1}, large_scanner: {range: 3, roll: -2}}

# In space hexes: how far each detects, and within what it gives a firing solution without a roll.
sensors:
  - [Radar, "fighters, Small Craft", 555, 55]
  - ["Optical, thermal", "fighters, Small Craft", 139, 14]
  - [Radar, large craft, 5555, 555]
  - ["Optical, thermal", large craft, 1388, 139]
  - [ESM, military large craft, 5555, never]
