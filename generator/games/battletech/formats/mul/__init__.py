"""MegaMek's, MekHQ's and MekBay's `.mul` files, which are lists of units or records of a battle.

`reader` makes a roster of a file, with `entity` and `crew`. A unit's damage means nothing without its design,
so `state` reads it later, with `locations`, `slots` and `systems`. `writer`, `state_writer` and
`bin_writer` go the other way.
"""
