"""What a MegaMek install gives the library: its files, its names and its pictures."""
