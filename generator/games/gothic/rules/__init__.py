"""The game's tables and notation, and the rules that need no whole ship. Start at `tables.py`."""
