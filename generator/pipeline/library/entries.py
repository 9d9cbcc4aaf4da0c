"""What the library knows of each design without keeping the design, and the loose keys of its names."""

import re
from typing import NamedTuple
from unicodedata import normalize

from generator.formats import readers
from generator.model.text import format_number, name_key

# `name_key` has already made the usual curly quotes and dashes plain, and an acute accent nothing.
_QUOTES = "'\"`‚„‛‟«»‹›′ʼʻ"
_HYPHENS = "-‐‒―−\N{SOFT HYPHEN}"
_NO_LETTER = re.compile(r"[^\w ]")
_ANY_QUOTE = re.compile(f"[{_QUOTES}]")
_ANY_QUOTE_OR_HYPHEN = re.compile(f"[{_QUOTES}{re.escape(_HYPHENS)}]")


def loose_key(name: str) -> str:
    """Drop a name's quote marks and hyphens too, so that `as7d` matches `AS7-D`."""
    return _ANY_QUOTE_OR_HYPHEN.sub("", name_key(name))


def sort_key(name: str) -> str:
    """Give what a name is sorted by: its letters, digits and spaces, without accents."""
    return _NO_LETTER.sub("", normalize("NFKD", name).casefold()).lstrip()


def plain_quotes_key(name: str) -> str:
    """Make a `name_key` in which every quote mark is the same."""
    return _ANY_QUOTE.sub("'", name_key(name))


DESIGN_SUFFIXES = (*readers.DESIGN_TEXTS, *readers.CATALOGUES, *readers.YAML)


class LibraryEntry(NamedTuple):
    """One design's names and search figures, and where to find it."""

    file: str
    name: str
    # Empty for a design that is broken or passed over. Asking for it by name then gives the reason.
    kind: str
    # The `name_key` of each of its names. Keys are kept between spaces, which loads faster than lists.
    keys: str
    # The `loose_key` of each of them and of other spellings. These count only where no name fits.
    loose_keys: str
    # Other programs' keys and numbers for it.
    identifiers: str
    tons: float | None = None
    year: int | None = None
    # Its Battle Value, once it is read in full, and whether unknown equipment is left out.
    bv: int | None = None
    bv_is_short: bool = False
    # What it costs, in a game that has points instead.
    points: int | None = None
    catalogue: str = ""
    # Which of its file's designs it is.
    position: int = 0
    # Tells two copies of one file from two designs of one name.
    checksum: int = 0
    # Why its file cannot be read.
    fault: str = ""
    # Once it is read in full: where its chassis ends in `name`, and its game's facts, as in ` role=sniper `.
    title_length: int = 0
    facts: str = ""

    @property
    def title(self) -> str:
        """Its name without its model."""
        return self.name[: self.title_length]

    def find_fact(self, name: str) -> str:
        """Give one of its facts, or nothing if it lacks that one."""
        return self.facts.partition(f" {name}=")[2].partition(" ")[0]


def format_value(bv: int | None, is_short: bool) -> str:
    """Write a Battle Value, with a `+` if it is short."""
    if bv is None:
        return ""
    return format_number(bv) + ("+" if is_short else "")
