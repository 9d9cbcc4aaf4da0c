"""One package for each game. The core reaches them only through `registry.py`."""
