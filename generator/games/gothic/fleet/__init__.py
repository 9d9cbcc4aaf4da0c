"""Works out a whole side's warnings and totals from its units' profiles. Start at `summary.py`."""
