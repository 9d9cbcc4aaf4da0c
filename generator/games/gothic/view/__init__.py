"""Words and arranges a profile for the templates of its card. Start at `cards.py`."""
