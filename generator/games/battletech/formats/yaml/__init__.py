"""BattleTech designs in our own YAML: a file's data in, a design out. `design_export` goes the other way.

Start at `design`, which has the keys of every kind. Each kind's schema has a module of its own, since
building a schema is slow and a card needs only one.
"""
