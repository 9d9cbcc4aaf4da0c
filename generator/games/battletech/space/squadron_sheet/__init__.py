"""Words and arranges a `SquadronProfile` for the template of its sheet. Start with `view.py`."""
