"""Designs that stand inside a roster: reading another program's text there, and writing any design there."""

from pathlib import PurePath

from generator.formats import readers
from generator.games.registry import game_of
from generator.model.design import Design
from generator.model.document import Document
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Embedded, RosterEntry
from generator.model.source import Source

# The keys under which a roster holds such text.
FORMATS = tuple(suffix[1:] for suffix in readers.DESIGN_TEXTS)


def read_embedded(suffix: str, text: str, place: Place) -> Embedded:
    """Read a design's text. Errors name the roster's line, then the line within the design."""
    source = Source(f"{place}, embedded design.{suffix}", text.encode())
    try:
        return Embedded({suffix: text}, readers.read(source).entries[0])
    except CardwrightError as error:
        traced = [
            problem._replace(place=problem.place._replace(path=place.path)) for problem in error.problems
        ]
        raise CardwrightError.of(traced) from None


def embed(source: Source, position: int = 0) -> Embedded:
    """Take a design out of its file, to stand in a roster. `position` picks among a catalogue's."""
    return embed_entry(source, readers.read(source).entries[position])


def embed_entry(source: Source, entry: RosterEntry) -> Embedded:
    """Embed the design of an entry that has been read from `source` already."""
    suffix = PurePath(source.name).suffix.lower()
    if suffix in readers.YAML:
        return Embedded(Document(source.text(), source.name).data, entry)
    if suffix[1:] in FORMATS:
        return Embedded({suffix[1:]: source.text().replace("\r\n", "\n")}, entry)
    return embed_described(entry)


def embed_described(entry: RosterEntry) -> Embedded:
    """Write an entry's design in our YAML, as its game describes it."""
    design = entry.design
    if not isinstance(design, Design) or not (describe := game_of(design.kind).describe_design):
        raise CardwrightError("This is not a design.", "Name one design.", entry.place)
    return Embedded(describe(design), RosterEntry(design=design, place=entry.place))
