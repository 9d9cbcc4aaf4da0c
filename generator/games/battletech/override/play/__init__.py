"""From a card and a table's readings to the rules of play in words. Start at `phrasebook`."""
