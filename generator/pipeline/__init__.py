"""The one path from files to paper, which every front end takes.

`files` finds the inputs and writes the results, `library` finds designs by name, `conversion` turns a roster
into profiles, `rosters` edits and saves it, and `printing` turns profiles into pages.
"""
