"""The Override space playtest rules: from a craft or a squadron to its profile, and to the view of that.

Start with `dispatch.py`. Each package imports only those below it:

- `board` arranges a profile for the play screen.
- `squadron_sheet` and `craft_sheet` word and arrange a profile for the templates.
- `squadron` converts a force of fighters.
- `craft` converts one fighter, Small Craft or ship.
- `weapons` converts guns and launchers, for both.
- `tables` loads the rules' figures, their wording and the house rules.

`reference.py` gives the figures of the reference sheet, and `counters.py` lists the counters for the map.
A "native" figure is one in Total Warfare's own terms, before it is converted. AV is attack value, and SI is
structural integrity.
"""
