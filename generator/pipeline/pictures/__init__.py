"""From a unit to the picture on its card: a roster's own, the design file's, or MegaMek's. We ship none."""
