"""Words and arranges a `SpaceProfile` for the templates of its card or sheet. Start with `view.py`."""
