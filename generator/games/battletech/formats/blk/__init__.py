"""MegaMek's `.blk` files, for every unit but 'Mechs: a file in, a roster of one out. Start at `reader`."""
