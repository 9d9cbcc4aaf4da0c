"""Entries for files that cannot be read, so that asking for their designs says what is wrong."""

import re
from pathlib import PurePath

from generator.games.registry import LISTED_KINDS
from generator.model.design import Design
from generator.model.document import to_keyword
from generator.model.errors import Place, Problem
from generator.model.source import Source
from generator.pipeline.library.entries import DESIGN_SUFFIXES, LibraryEntry
from generator.pipeline.library.keys import loose_key
from generator.pipeline.library.reading import NOT_DESIGNS, make_entry
from generator.pipeline.library.support import list_supports

# A chassis and a model of this length still make a name within the limit.
LONGEST_PART = 90
_FIELD = "(kind|name|chassis|clan_?name|model)"
# A `key: value` line of an .mtf or YAML file, or a block of a .blk file.
_FIELD_PATTERNS = (
    re.compile(rf"^{_FIELD}[ \t]*:(.*)", re.IGNORECASE | re.MULTILINE),
    re.compile(rf"^<{_FIELD}>[ \t]*\n([^<\n]*)", re.IGNORECASE | re.MULTILINE),
)


def make_broken_entries(file: str, source: Source | None, problem: Problem) -> list[LibraryEntry]:
    """Make the entry for a broken design, under the name in its text or else its file's name.

    A zip or a folder that cannot be opened gets an entry with no keys, and a broken roster gets none.
    """
    # The index is saved with marshal, which takes only plain text.
    fault = str(problem.message)
    if not file.lower().endswith(DESIGN_SUFFIXES):
        return [LibraryEntry(file, file, "", "", "", "", fault=fault)]
    fields = _find_fields(source.text()) if source else {}
    if to_keyword(fields.get("kind", "")) in NOT_DESIGNS:
        return []
    stem = PurePath(file).stem[:LONGEST_PART]
    chassis = fields.get("name") or fields.get("chassis") or stem
    # Its kind is not known, and is taken out again below.
    design = Design(kind=LISTED_KINDS[0], chassis=chassis, model=fields.get("model", ""), place=Place(file))
    for support in list_supports():
        design = support.name_broken_design(design, fields)
    entry = make_entry(design, file)
    # The text may be cut off in the middle of the name.
    loose_keys = " ".join(dict.fromkeys([*entry.loose_keys.split(), loose_key(stem.replace("_", " "))]))
    return [entry._replace(kind="", loose_keys=loose_keys, fault=fault)]


def _find_fields(text: str) -> dict[str, str]:
    """Pick the lines that name a design out of text that no reader accepts."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    fields: dict[str, str] = {}
    for pattern in _FIELD_PATTERNS:
        for match in pattern.finditer(text):
            value = match[2].partition(" #")[0].strip()
            if value[:1] in ("'", '"'):
                value = value[1:].removesuffix(value[0])
            fields.setdefault(match[1].lower().replace("_", ""), value[:LONGEST_PART])
    return fields
