"""Writing designs into a roster, so that it opens without their files."""

from dataclasses import replace

from generator import formats
from generator.formats.embedded import embed
from generator.model import gothic, limits
from generator.model.design import Design
from generator.model.document import to_keyword
from generator.model.errors import CardwrightError
from generator.model.roster import Reference, Roster, RosterEntry
from generator.model.unit import Unit
from generator.pipeline.choices import check_choices
from generator.pipeline.editing import map_entries
from generator.pipeline.library.names import Library
from generator.pipeline.paths import Paths
from generator.pipeline.sources import LazyFile


def embed_designs(roster: Roster, paths: Paths, library: Library) -> Roster:
    """Embed each design that an entry gives by a path, or by a name from the library's first tier.

    What cannot be found or read stays as it was written.
    """

    def embedded(entry: RosterEntry, chain: tuple[str, ...] = ("",)) -> RosterEntry:
        try:
            file, position = _file_of(entry, catalogues.get(entry.id, ""), paths, library, chain[-1])
            if file is None or file.name in chain or len(chain) > limits.NESTING:
                return entry
            source = file.read()
            listed = [inner for inner, _ in formats.read(source).listed()]
            inner = listed[position]
            if isinstance(inner.design, gothic.Ship) and file.name.lower().endswith(formats.CATALOGUES):
                return _with_catalogue_ship(entry, inner.design)
            if isinstance(inner.design, Design) and not inner.is_squadron:
                return replace(entry, design=embed(source, position), catalogue="")
        except CardwrightError:
            return entry
        if len(listed) != 1 or inner.count != 1:
            return entry
        # A file for one unit or one squadron.
        return entry.over(map_entries(inner, lambda each: embedded(each, (*chain, file.name))))

    catalogues = {member.id: entry.catalogue for entry, _ in roster.listed() for member in entry.members}
    return map_entries(roster, embedded)


def _with_catalogue_ship(entry: RosterEntry, ship: gothic.Ship) -> RosterEntry:
    """Our YAML cannot hold a catalogue's tree of options, so the ship is written as the entry equips it."""
    from generator.formats.battlescribe.export import embed_gothic
    from generator.rules.bfg.equip import settle_options

    choices, _ = check_choices(replace(entry, design=ship))
    settled = settle_options(Unit(design=ship, place=entry.place, choices=choices))
    others = {key: value for key, value in entry.choices.items() if to_keyword(key) != "options"}
    return replace(entry, design=embed_gothic(replace(entry, design=settled)), catalogue="", choices=others)


def _file_of(
    entry: RosterEntry, catalogue: str, paths: Paths, library: Library, named_in: str
) -> tuple[LazyFile | None, int]:
    """Give the file to embed, if any, and which of its designs the entry means."""
    if not isinstance(entry.design, Reference):
        return None, 0
    if entry.design.name.lower().endswith(formats.SUFFIXES):
        return paths.file(entry.design.name, named_in), 0
    if not library.tiers[0].entries:
        return None, 0
    found = library.find(entry.design._replace(catalogue=entry.catalogue or catalogue), entry.place)
    return library.file_of(found) if found in library.tiers[0].entries else None, found.position
