"""Real-world armored vehicles for BattleTech. This is the smallest game, and the one to copy for a new one.

Start at `game.py`, which names all that the core calls. A vehicle passes through these files in order:

- `schema.py` reads its YAML into the design of `design.py`.
- `convert.py` applies the rules, and gives the profiles of `profile.py`. It takes the damage from
  `condition.py`, the arithmetic from `penetration.py`, and the constants from `figures.py`.
- `view.py` words each profile for the templates in `templates/real-world/`.

`reference.py` builds the reference sheet from the same rules.
"""
