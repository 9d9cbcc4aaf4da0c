"""External missiles for AeroTech 2 fighters: from a unit's `stores` to the loadout card that follows its own.

Start with `convert.py`, which builds the profile that `view.py` arranges for the templates.
"""
