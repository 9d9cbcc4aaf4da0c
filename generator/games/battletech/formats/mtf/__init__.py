"""MegaMek's `.mtf` files: 'Mechs."""
