"""Air strikes and air defence, for the Doctor Who Miniatures Game.

Start at `game.py`, which names all that the core calls. `schema.py` reads a file into the design of
`design.py`. `convert.py` makes its profile, with the table rows of `rows.py` and the chances of `odds.py`,
and `view.py` words that for the templates.
"""
