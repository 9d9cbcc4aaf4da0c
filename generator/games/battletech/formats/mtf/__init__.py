"""MegaMek's `.mtf` files: a file in, a roster of its one 'Mech out. Start at `reader`."""
