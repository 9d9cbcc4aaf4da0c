"""From rosters to one file to play from on a tablet, which can save them again with their marks."""
