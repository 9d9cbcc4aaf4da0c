"""Reading the entries of files that are new or changed. It loads the readers, so it is imported late."""

import re
import zlib
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from pathlib import PurePath

from generator.formats import readers
from generator.games.registry import LISTED_KINDS
from generator.model.design import Design
from generator.model.document import Document, to_keyword
from generator.model.errors import CardwrightError, Place, Problem
from generator.model.source import Source
from generator.model.text import name_key
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.library.entries import DESIGN_SUFFIXES, LibraryEntry, loose_key
from generator.pipeline.library.saved_index import Index, IndexedFile
from generator.pipeline.library.support import list_supports, support_for
from generator.pipeline.report import Report
from generator.pipeline.workers import map_in_workers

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


NOT_DESIGNS = ("roster", "squadron", "unit", "house_rules")
# Beside a name, any of these shows that YAML without a `kind` was meant as a design.
DESIGN_KEYS = frozenset({"model", "tons", "armor", "armour", "weapons", "hits"})


def entries_in(source: Source, in_full: bool) -> list[LibraryEntry]:
    """Read an entry for each design in a file. Unless `in_full`, a file's heading is enough."""
    checksum = zlib.crc32(source.data)
    make, designs = make_full_entry if in_full else make_entry, _read_designs(source, in_full)
    return [make(design, source.name, position, checksum) for position, design in enumerate(designs)]


def make_full_entry(design: Design, file: str, position: int = 0, checksum: int = 0) -> LibraryEntry:
    """Make the entry for a design that was read whole, with its value and its game's facts."""
    support = support_for(design.kind)
    bv, is_short = support.value_design(design)
    facts = "".join(f" {name}={fact}" for name, fact in support.list_search_facts(design).items() if fact)
    entry = make_entry(design, file, position, checksum)
    points = support.count_points(design)
    return entry._replace(
        bv=bv, bv_is_short=is_short, points=points, title_length=len(design.title), facts=facts
    )


def make_entry(design: Design, file: str, position: int = 0, checksum: int = 0) -> LibraryEntry:
    """Make the entry for a design."""
    return LibraryEntry(
        file=file,
        name=f"{design.title} {design.model}".strip(),
        kind=str(design.kind) if design.kind in LISTED_KINDS else "",
        keys=_make_keys(name_key, design.names),
        loose_keys=_make_keys(loose_key, _list_loose_names(design)),
        identifiers=" ".join(support_for(design.kind).list_identifiers(design)),
        tons=None if design.tons is None else float(design.tons),
        year=design.year,
        catalogue=design.catalogue,
        position=position,
        checksum=checksum,
    )


def _list_loose_names(design: Design) -> list[str]:
    names = [*design.names, f"{design.model} {design.title}", f"{design.model} {design.chassis}"]
    names += support_for(design.kind).list_other_names(design)
    if design.catalogue:
        names.append(f"{design.name} ({design.catalogue})")
    return names


def _make_keys(make_key: Callable[[str], str], names: Iterable[str]) -> str:
    keys = map(make_key, dict.fromkeys(names))
    return " ".join(dict.fromkeys(filter(None, keys)))


def _read_designs(source: Source, in_full: bool) -> list[Design]:
    suffix = source.name[source.name.rfind(".") :].lower()
    if not in_full and (read_heading := readers.READERS[suffix].read_heading):
        return [read_heading(source)]
    if suffix in readers.YAML and not _is_yaml_design(source):
        return []
    entries = readers.read(source).entries
    return [entry.design for entry in entries if isinstance(entry.design, Design)]


def _is_yaml_design(source: Source) -> bool:
    data = Document(source.text(), source.name).data
    if not isinstance(data, dict):
        return False
    fields = {to_keyword(key): value for key, value in data.items()}
    if isinstance(fields.get("kind"), str):
        return to_keyword(fields["kind"]) not in NOT_DESIGNS
    return "name" in fields and not DESIGN_KEYS.isdisjoint(fields)


# So many repay the start of a process.
FILES_PER_WORKER = 800


def index_file(file: LazyFile, in_full: bool) -> IndexedFile:
    """Read a file's entries. After a failure that is not the text's, and so may pass, they have no stamp."""
    source, report = None, Report()
    with report.catching(Place(file.name)):
        source = file.read()
        try:
            entries = entries_in(source, in_full)
        except CardwrightError as error:
            entries = make_broken_entries(file.name, source, error.problems[0])
        return IndexedFile.of(file.stamp, in_full, entries)
    return IndexedFile.of(0, in_full, make_broken_entries(file.name, source, report.problems[0]))


def index_files(files: Sequence[LazyFile]) -> Index:
    """Read these files in full, on every core if they are many. One that ends its worker is left out."""
    results = map_in_workers(
        _index_under_name, files, Report(), FILES_PER_WORKER, lambda file: Place(file.name)
    )
    return dict(chain.from_iterable(results))


def _index_under_name(file: LazyFile) -> list[tuple[str, IndexedFile]]:
    return [(file.name, index_file(file, in_full=True))]
