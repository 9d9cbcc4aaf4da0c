"""One reader per file format: bytes in, a roster out."""

from pathlib import PurePath
from pkgutil import resolve_name

from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Roster
from generator.model.source import Source

# Named, not imported, so that a run loads only the readers it needs.
READERS = {
    ".blk": "generator.formats.blk:read",
    ".mtf": "generator.formats.mtf:read",
    ".mul": "generator.formats.mul:read",
    ".cpnx": "generator.formats.mekhq:read",
    ".cpnx.gz": "generator.formats.mekhq:read",
    ".csv": "generator.formats.spreadsheet:read",
    ".cat": "generator.formats.battlescribe:read_catalogue",
    ".catz": "generator.formats.battlescribe:read_catalogue",
    ".ros": "generator.formats.battlescribe:read_roster",
    ".rosz": "generator.formats.battlescribe:read_roster",
    ".json": "generator.formats.battlescribe:read_roster",
}
YAML = (".yaml", ".yml")
WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
SUFFIXES = (*READERS, *YAML)
# The remedy for a damaged .blk or .mtf file.
SAVE_DESIGN_AGAIN = "Download the file again, or save it again from MegaMekLab."


def read(source: Source) -> Roster:
    """Read any design file or roster, by the ending of its name."""
    place = Place(source.name)
    name = source.name.lower()
    suffix = next((ending for ending in SUFFIXES if name.endswith(ending)), PurePath(name).suffix)
    limits.check(len(source.data), limits.FILE_BYTES, "bytes in one file", place)
    if suffix in WORKBOOKS:
        raise CardwrightError("A workbook cannot be read.", 'Save the sheet as "CSV UTF-8".', place)
    if suffix not in SUFFIXES:
        remedy = f"Give a file that ends in {', '.join(SUFFIXES)}."
        raise CardwrightError("This is not a design file or a roster.", remedy, place)
    if not source.data.strip():
        raise CardwrightError("The file is empty.", "Save or download it again.", place)
    if suffix in YAML:
        from generator.formats.yaml.reader import read_file

        return read_file(source)
    roster: Roster = resolve_name(READERS[suffix])(source)
    return roster
