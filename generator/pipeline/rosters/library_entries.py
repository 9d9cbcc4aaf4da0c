"""The roster entry for a design that was picked from the library."""

from generator.formats.embedded import embed
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Reference, RosterEntry
from generator.pipeline.library.entries import LibraryEntry
from generator.pipeline.library.names import Library


def entry_for(library: Library, entry: LibraryEntry, rules: str = "") -> RosterEntry:
    """Make the entry for a design: by name, unless the name would mean another design or several."""
    try:
        meant = library.find(Reference(entry.name, entry.catalogue), Place())
        named = (meant.checksum, meant.position) == (entry.checksum, entry.position)
    except CardwrightError:
        named = False
    if named:
        return RosterEntry(
            design=Reference(entry.name), place=Place(), catalogue=entry.catalogue, rules=rules or None
        )
    design = embed(library.file_of(entry).read(), entry.position)
    return RosterEntry(design=design, place=Place(), rules=rules or None)
