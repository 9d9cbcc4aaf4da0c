"""Battlefleet Gothic: from BattleScribe or YAML files to cards, counters and checks of a fleet.

Start at `game.py`, which names all that the core calls. A unit passes through these parts in order:

- `battlescribe` and `schema` read files into the designs of `model`.
- `fitting` takes a design's options, commanders and refits, by the tables of `rules`.
- `damage` works out its condition, and what that leaves of its figures.
- `convert` gathers the results into the records of `profile.py`.
- `view`, `fleet`, `counters.py` and `form.py` read those profiles.
"""
