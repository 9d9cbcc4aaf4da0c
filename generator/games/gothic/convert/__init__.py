"""Converts a ship, a squadron or a commander into the profiles of its cards. Start at `unit.py`."""
