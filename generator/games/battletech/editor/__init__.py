"""BattleTech's part of the design editor: a design goes in, and its fields, panels and changed keys come out.

Start with `form.py`. `templates/` and `static/` lay out the two panels.
"""
