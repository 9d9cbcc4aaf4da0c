"""Sheets of counters: inputs become sides, and the sides of each game share its sheets."""
