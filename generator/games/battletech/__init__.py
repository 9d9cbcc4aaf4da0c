"""BattleTech: its designs and files, Battle Value, and the Override rulesets. Start at `game.py`."""
