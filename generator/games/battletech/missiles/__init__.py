"""External missiles for AeroTech 2 fighters: from a unit's `stores` to the loadout card that follows its own.

Start with `convert.py`, which builds the profile that `view.py` arranges for the templates. A craft's own
card needs only `load.py` and `profile.py`. Both stay clear of the other rules, so that it starts quickly.
"""
