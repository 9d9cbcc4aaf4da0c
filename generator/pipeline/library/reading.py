"""Reading the entries of a file. This loads the readers, so it is imported only when a file has changed."""

import zlib
from collections.abc import Callable, Iterable

from generator.formats import readers
from generator.games.battletech.formats.headings import read_blk_heading, read_mtf_heading
from generator.games.battletech.model.designs import BattleTech
from generator.model.design import Design
from generator.model.document import Document, to_keyword
from generator.model.kinds import Kind
from generator.model.source import Source
from generator.model.text import name_key
from generator.pipeline.library.entries import LibraryEntry
from generator.pipeline.library.keys import loose_key, mekbay_key
from generator.rules.registry import LISTED_KINDS

HEADING_READERS: dict[str, Callable[[Source], Design]] = {".blk": read_blk_heading, ".mtf": read_mtf_heading}
NOT_DESIGNS = ("roster", "squadron", "unit", "house_rules")
# Beside a name, any of these shows that YAML without a `kind` was meant as a design.
DESIGN_KEYS = frozenset({"model", "tons", "armor", "armour", "weapons", "hits"})


def entries_in(source: Source, in_full: bool) -> list[LibraryEntry]:
    """Read an entry for each design in a file. Unless `in_full`, a MegaMek file's heading is enough."""
    checksum = zlib.crc32(source.data)
    entries = []
    for position, design in enumerate(_read_designs(source, in_full)):
        entry = make_entry(design, source.name, position, checksum)
        entries.append(_add_value(entry, design) if in_full and isinstance(design, BattleTech) else entry)
    return entries


def make_entry(design: Design, file: str, position: int = 0, checksum: int = 0) -> LibraryEntry:
    """Make the entry for a design."""
    chassis_names = _list_chassis_names(design)
    return LibraryEntry(
        file=file,
        name=f"{design.title} {design.model}".strip(),
        kind=str(design.kind) if design.kind in LISTED_KINDS else "",
        keys=_make_keys(name_key, design.names),
        loose_keys=_make_keys(loose_key, _list_loose_names(design, chassis_names)),
        mekbay_keys=_make_keys(mekbay_key, [f"{chassis}_{design.model}" for chassis in chassis_names[:2]]),
        mul_id=design.mul_id if isinstance(design, BattleTech) else None,
        tons=None if design.tons is None else float(design.tons),
        year=design.year,
        catalogue=design.catalogue,
        position=position,
        checksum=checksum,
    )


def _add_value(entry: LibraryEntry, design: BattleTech) -> LibraryEntry:
    from generator.games.battletech.battle_value import design_value

    value = design_value(design)
    return entry._replace(bv=value.bv, bv_is_short=bool(value.unknown))


def _list_chassis_names(design: Design) -> list[str]:
    """List the chassis, then its two parts if it holds the Clan name, as in older files."""
    chassis, _, clan_name = design.chassis.removesuffix(")").partition(" (")
    if design.kind == Kind.MECH and clan_name:
        return [design.chassis, chassis, clan_name]
    return [design.chassis]


def _list_loose_names(design: Design, chassis_names: list[str]) -> list[str]:
    names = [*design.names, f"{design.model} {design.title}", f"{design.model} {design.chassis}"]
    names += [f"{chassis} {design.model}" for chassis in chassis_names]
    if design.catalogue:
        names.append(f"{design.name} ({design.catalogue})")
    return names


def _make_keys(make_key: Callable[[str], str], names: Iterable[str]) -> str:
    keys = map(make_key, dict.fromkeys(names))
    return " ".join(dict.fromkeys(filter(None, keys)))


def _read_designs(source: Source, in_full: bool) -> list[Design]:
    suffix = source.name[source.name.rfind(".") :].lower()
    if suffix in HEADING_READERS and not in_full:
        return [HEADING_READERS[suffix](source)]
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
