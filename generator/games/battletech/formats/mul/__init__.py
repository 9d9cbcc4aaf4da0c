"""MegaMek's, MekHQ's and MekBay's `.mul` files, which are lists of units or records of a battle.

`reader` makes a roster of a file. It reads each unit with `entity` and `crew`, and places it with `sides` and
`conveyances`. A unit's damage means nothing without its design, so `state` reads it later, with `locations`,
`slots`, `bin_reader` and `systems`. `writer`, `state_writer` and `bin_writer` go the other way.
"""
