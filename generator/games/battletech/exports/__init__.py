"""Saving a roster as MegaMek's list of units: converted cards in, a file's bytes out. Start at `mul`."""
