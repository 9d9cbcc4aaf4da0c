"""From a roster to MegaMek's list of units."""
