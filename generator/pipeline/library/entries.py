"""What the library knows of each design without keeping the design."""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import PurePath
from typing import NamedTuple

from generator import formats
from generator.formats.headings import read_blk_heading, read_mtf_heading
from generator.model.design import Design
from generator.model.document import Document, to_keyword
from generator.model.errors import CardwrightError
from generator.model.kinds import Kind
from generator.model.source import Source
from generator.model.text import name_key
from generator.rules.registry import DEFAULT_RULESETS

DESIGN_SUFFIXES = (".blk", ".mtf", ".cat", ".catz", *formats.YAML)
NOT_DESIGNS = ("", "roster", "squadron", "unit", "house_rules")


class LibraryEntry(NamedTuple):
    """One design's names and search figures, and where to find it."""

    name: str
    # Empty for a design that cannot be printed. Asking for it by name then gives the reason.
    kind: str
    tons: float | None
    year: int | None
    catalogue: str
    # The `name_key` of each of its names, and of spellings that count only where no name fits.
    keys: list[str]
    loose_keys: list[str]
    # Which of its file's designs it is.
    position: int
    # Tells two copies of one file from two designs of one name.
    checksum: int
    file: str


def entries_in(source: Source) -> list[LibraryEntry]:
    """Read an entry for each design in a file."""
    checksum = zlib.crc32(source.data)
    designs = _read_designs(source)
    return [_make_entry(design, position, checksum, source.name) for position, design in enumerate(designs)]


def make_placeholder_entry(source: Source) -> LibraryEntry:
    """Make an entry for a broken file, so that asking for its design says what is wrong with it."""
    name = PurePath(source.name).stem
    if source.name.lower().endswith(formats.YAML):
        with suppress(CardwrightError):
            fields = _read_top_level(source)
            chassis = fields.get("name") or fields.get("chassis") or name
            name = f"{chassis} {fields.get('model', '')}".strip()
    return LibraryEntry(
        name=name,
        kind="",
        tons=None,
        year=None,
        catalogue="",
        keys=[],
        loose_keys=[name_key(name)],
        position=0,
        checksum=0,
        file=source.name,
    )


def _make_entry(design: Design, position: int, checksum: int, file: str) -> LibraryEntry:
    keys = _make_keys(design.names)
    return LibraryEntry(
        name=f"{design.title} {design.model}".strip(),
        kind=design.kind if design.kind in DEFAULT_RULESETS else "",
        tons=None if design.tons is None else float(design.tons),
        year=design.year,
        catalogue=design.catalogue,
        keys=keys,
        loose_keys=[key for key in _make_keys(_list_loose_names(design)) if key not in keys],
        position=position,
        checksum=checksum,
        file=file,
    )


def _list_loose_names(design: Design) -> list[str]:
    names = [f"{design.model} {design.title}", f"{design.model} {design.chassis}"]
    # Older files have the Clan name within the chassis: "Mad Cat (Timber Wolf)".
    chassis, _, clan_name = design.title.removesuffix(")").partition(" (")
    if design.kind == Kind.MECH and clan_name:
        names += [f"{chassis} {design.model}", f"{clan_name} {design.model}"]
    if design.catalogue:
        names.append(f"{design.name} ({design.catalogue})")
    return names


def _make_keys(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(map(name_key, names)))


def _read_designs(source: Source) -> list[Design]:
    """Read a file's designs. Of MegaMek's thousands of files only the headings are read."""
    suffix = source.name[source.name.rfind(".") :].lower()
    if suffix == ".blk":
        return [read_blk_heading(source)]
    if suffix == ".mtf":
        return [read_mtf_heading(source)]
    if suffix in formats.YAML and to_keyword(_read_top_level(source).get("kind", "")) in NOT_DESIGNS:
        return []
    entries = formats.read(source).entries
    return [entry.design for entry in entries if isinstance(entry.design, Design)]


def _read_top_level(source: Source) -> dict[str, str]:
    data = Document(source.text(), source.name).data
    pairs = data.items() if isinstance(data, dict) else ()
    return {to_keyword(key): value for key, value in pairs if isinstance(value, str)}
