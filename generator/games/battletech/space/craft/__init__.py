"""Converts one fighter, Small Craft or ship: from a `Unit` to its `SpaceProfile`. Start with `convert.py`."""
