"""Reading the entries of a file. This loads the readers, so it is imported only when a file has changed."""

import zlib
from collections.abc import Callable, Iterable

from generator.formats import readers
from generator.games.registry import LISTED_KINDS
from generator.model.design import Design
from generator.model.document import Document, to_keyword
from generator.model.source import Source
from generator.model.text import name_key
from generator.pipeline.library.entries import LibraryEntry
from generator.pipeline.library.keys import loose_key
from generator.pipeline.library.support import support_for

NOT_DESIGNS = ("roster", "squadron", "unit", "house_rules")
# Beside a name, any of these shows that YAML without a `kind` was meant as a design.
DESIGN_KEYS = frozenset({"model", "tons", "armor", "armour", "weapons", "hits"})


def entries_in(source: Source, in_full: bool) -> list[LibraryEntry]:
    """Read an entry for each design in a file. Unless `in_full`, a file's heading is enough."""
    checksum = zlib.crc32(source.data)
    entries = []
    for position, design in enumerate(_read_designs(source, in_full)):
        entry = make_entry(design, source.name, position, checksum)
        if in_full:
            bv, is_short = support_for(design.kind).value_design(design)
            entry = entry._replace(bv=bv, bv_is_short=is_short)
        entries.append(entry)
    return entries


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
