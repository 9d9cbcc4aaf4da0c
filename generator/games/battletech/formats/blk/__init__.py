"""MegaMek's `.blk` files: every unit but 'Mechs."""
