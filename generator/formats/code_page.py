"""The warning that a roster's names were read in a code page that could only be assumed."""

from collections.abc import Iterator
from dataclasses import replace

from generator.formats.quoting import quote_some
from generator.model.roster import Embedded, Force, Roster, RosterEntry
from generator.model.source import Source


def warn_of_code_page(roster: Roster, source: Source) -> Roster:
    """Add a warning that quotes the names which another code page would spell differently."""
    names = [name for name in dict.fromkeys(_list_names(roster)) if not name.isascii()]
    if not names or not (assumed := source.assumed_encoding()):
        return roster
    warning = (
        f"This file is not Unicode, so {assumed} was assumed, which gives {quote_some(names)}. "
        'If that is wrong, save it as UTF-8 (in a spreadsheet, "CSV UTF-8").'
    )
    return replace(roster, warnings=(*roster.warnings, warning))


def _list_names(item: Force | RosterEntry) -> Iterator[str]:
    """Yield every name that a user typed in a force or an entry, and in all within it."""
    yield item.name
    if isinstance(item, RosterEntry):
        yield from (item.pilot.name, item.pilot.callsign, item.network)
        if isinstance(item.design, Embedded):
            yield from _list_names(item.design.entry)
        elif item.design is not None:
            yield item.design.name
    for child in item.children:
        yield from _list_names(child)
