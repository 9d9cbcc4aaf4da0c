"""Converts a craft's weapons: from its design's mounts to damage, heat and range on the sheet.

The steps run in this order: `guns` finds the weapons, `shots` gives their native figures with each kind of
round, and `attacks` and `reach` convert those by range bracket and by hex. Start with `rows.py` (fighters and
Small Craft) or `bays.py` (large craft), which put the steps together.
"""
