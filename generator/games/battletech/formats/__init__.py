"""BattleTech's file formats: a file's bytes in, a roster out. `game.py` lists the readers.

`mtf`, `blk` and `yaml` hold designs, and `mul`, `mekhq` and `mekbay` hold rosters. The other modules have
what several formats share.
"""
