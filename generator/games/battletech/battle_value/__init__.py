"""Battle Value 2: a BattleTech design in, one number out. See docs/reference/battle-value.md.

Start at `design`. `force` adjusts its result for a game. Values come from Total Warfare figures, whichever
ruleset prints the card. Each family of unit has a module that gives a `Rating`, and is loaded only for a unit
of that family. `inventory`, `rating` and `weapons` hold the steps that the families share.
"""
