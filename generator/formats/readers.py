"""One reader per file format: bytes in, a roster out."""

from pathlib import PurePath
from pkgutil import resolve_name

from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Roster
from generator.model.source import Source

YAML = (".yaml", ".yml")
WORKBOOKS = (".xlsx", ".xls", ".ods")
CAMPAIGNS = (".cpnx", ".cpnx.gz")
CATALOGUES = (".cat", ".catz")
LIST = ".txt"
# Named, not imported, so that a run loads only the readers it needs.
READERS = {
    ".blk": "generator.games.battletech.formats.blk.reader:read",
    ".mtf": "generator.games.battletech.formats.mtf.reader:read",
    ".mul": "generator.games.battletech.formats.mul:read",
    **dict.fromkeys(CAMPAIGNS, "generator.games.battletech.formats.mekhq:read"),
    ".csv": "generator.formats.spreadsheet:read",
    ".tsv": "generator.formats.spreadsheet:read",
    **dict.fromkeys(WORKBOOKS, "generator.formats.spreadsheet.workbook:read"),
    **dict.fromkeys(CATALOGUES, "generator.games.gothic.battlescribe:read_catalogue"),
    ".ros": "generator.games.gothic.battlescribe:read_roster",
    ".rosz": "generator.games.gothic.battlescribe:read_roster",
    ".json": "generator.games.gothic.battlescribe:read_roster",
    **dict.fromkeys(YAML, "generator.formats.yaml.typed:read"),
    LIST: "generator.formats.unit_list:read",
}
# What a folder or a zip is searched for. Most .txt files are no list of units, so one is read only if named.
SUFFIXES = tuple(suffix for suffix in READERS if suffix != LIST)
# Designs and workbooks that no reader takes, and what to do with each.
UNREAD = {
    **dict.fromkeys((".ssw", ".hmp"), "Export it for MegaMek, as .mtf."),
    **dict.fromkeys((".saw", ".hmv", ".hma"), "Export it for MegaMek, as .blk."),
    **dict.fromkeys((".numbers", ".xlsm", ".xlsb"), "Save or export it as .xlsx."),
}
NAMED_SUFFIXES = tuple(READERS)
# Rosters that people edit, and so may save in their machine's own code page.
EDITED = (".csv", ".tsv", ".mul", LIST, *YAML)
# A link has no file name. This stands for one, with a number after it if there are several.
LINK_NAME = "MekBay link"
# The remedy for a damaged .blk or .mtf file.
SAVE_DESIGN_AGAIN = "Download the file again, or save it again from MegaMekLab."


def read(source: Source) -> Roster:
    """Read any design file or roster, by the ending of its name."""
    place = Place(source.name)
    suffix = _suffix_of(source.name)
    check_size(len(source.data), source.name)
    if suffix in UNREAD:
        raise CardwrightError(f"A {suffix} file cannot be read.", UNREAD[suffix], place)
    if suffix not in READERS:
        remedy = f"Give a file that ends in {', '.join(READERS)}."
        raise CardwrightError("This is not a design file or a roster.", remedy, place)
    if not source.data.strip():
        raise CardwrightError("The file is empty.", "Save or download it again.", place)
    roster: Roster = resolve_name(READERS[suffix])(source)
    if suffix in EDITED and not source.data.isascii():
        from generator.formats.code_page import warn_of_code_page

        return warn_of_code_page(roster, source)
    return roster


def most_bytes(name: str) -> int:
    """Give the limit on the size of a file of this name."""
    return limits.CAMPAIGN_BYTES if name.lower().endswith(CAMPAIGNS) else limits.FILE_BYTES


def check_size(size: int, name: str) -> None:
    """Refuse a file that has more bytes than one of this name may."""
    limits.check(size, most_bytes(name), "bytes in one file", Place(name))


def _suffix_of(name: str) -> str:
    if name.rstrip(" 0123456789") == LINK_NAME:
        return LIST
    name = name.lower()
    return next((ending for ending in READERS if name.endswith(ending)), PurePath(name).suffix)
