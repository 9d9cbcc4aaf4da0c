# One design with your own choices on top. It takes every key of a roster's entry, and a roster
# can use this file as a design. Print it with:
#   cardwright cards unit.yaml
kind: unit
design: Lammergeier LMG-7        # a name in the library, or a path from this file to a .blk or .mtf
name: Old Reliable
pilot: {name: Ada Brandt, callsign: Lantern, gunnery: 3, piloting: 4}

# Missiles, bombs and pods on a fighter's hardpoints.
stores: {heat_seeking: 2, chaff_pod: 1}

# Weapons that fire together, in place of the usual grouping.
# groups:
#   - [2x Medium Laser]

# Boxes already crossed off on the card.
# damage: {nose: 3}
