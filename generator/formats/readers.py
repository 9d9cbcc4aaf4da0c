"""Choosing the reader of a file by the ending of its name. Each game adds readers of its own."""

import re
from pathlib import PurePath

from generator.games.registry import GAMES
from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Roster
from generator.model.source import Source
from generator.rules.game import Holds, LinkFormat, Reader
from generator.rules.ruleset import lazy

YAML = (".yaml", ".yml")
WORKBOOKS = (".xlsx", ".xls", ".ods")
LIST = ".txt"
DELIMITED = (".csv", ".tsv")
# Rosters that people type as they please.
TYPED = (LIST, *DELIMITED, *WORKBOOKS)

_READERS = (
    *(reader for game in GAMES for reader in game.readers),
    Reader(DELIMITED, lazy("generator.formats.spreadsheet.delimited:read"), is_edited=True),
    Reader(WORKBOOKS, lazy("generator.formats.spreadsheet.workbook:read")),
    Reader(YAML, lazy("generator.formats.yaml.file_reader:read"), is_edited=True),
    Reader((LIST,), lazy("generator.formats.unit_list:read"), is_edited=True),
)
READERS = {suffix: reader for reader in _READERS for suffix in reader.suffixes}
NAMED_SUFFIXES = tuple(READERS)
# What a folder or a zip is searched for. Most .txt files are no list of units, so one is read only if named.
SUFFIXES = tuple(suffix for suffix in READERS if suffix != LIST)
# Other programs' files of one design, of many, and those that must lie beside a catalogue.
DESIGN_TEXTS = tuple(suffix for suffix, reader in READERS.items() if reader.holds is Holds.DESIGN)
CATALOGUES = tuple(suffix for suffix, reader in READERS.items() if reader.holds is Holds.CATALOGUE)
COMPANIONS = tuple(suffix for reader in _READERS for suffix in reader.companions)
# Designs and workbooks that no reader takes, and what to do with each.
UNREAD = {
    **{suffix: remedy for game in GAMES for suffix, remedy in game.unread.items()},
    **dict.fromkeys((".numbers", ".xlsm", ".xlsb"), "Save or export it as .xlsx."),
}
LINK_FORMATS = [game.link_format for game in GAMES if game.link_format]


def read(source: Source) -> Roster:
    """Read any design file or roster, by the ending of its name."""
    place = Place(source.name)
    suffix = _find_suffix(source.name)
    check_size(len(source.data), source.name)
    if suffix in UNREAD:
        raise CardwrightError(f"A {suffix} file cannot be read.", UNREAD[suffix], place)
    if suffix not in READERS:
        remedy = f"Give a file that ends in {', '.join(READERS)}."
        raise CardwrightError("This is not a design file or a roster.", remedy, place)
    if not source.data.strip():
        raise CardwrightError("The file is empty.", "Save or download it again.", place)
    roster = READERS[suffix].read(source)
    if READERS[suffix].is_edited and not source.data.isascii():
        from generator.formats.code_page import warn_of_code_page

        return warn_of_code_page(roster, source)
    return roster


def find_link_format(text: str) -> LinkFormat | None:
    """Find the format of the link that a text starts with, if it starts with one."""
    return next((each for each in LINK_FORMATS if re.match(each.start, text.lstrip(), re.IGNORECASE)), None)


def most_bytes(name: str) -> int:
    """Give the limit on the size of a file of this name."""
    reader = READERS.get(_find_suffix(name))
    return reader.most_bytes if reader and reader.most_bytes else limits.FILE_BYTES


def check_size(size: int, name: str) -> None:
    """Refuse a file that has more bytes than one of this name may."""
    limits.check(size, most_bytes(name), "bytes in one file", Place(name))


def _find_suffix(name: str) -> str:
    """Give the ending that chooses a file's reader, which may have two parts."""
    # A link is read as a list that holds just it.
    if any(name.rstrip(" 0123456789") == link_format.name for link_format in LINK_FORMATS):
        return LIST
    name = name.lower()
    return next((ending for ending in READERS if name.endswith(ending)), PurePath(name).suffix)
