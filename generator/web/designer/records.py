"""The lists whose items each have a few fields, such as a Gothic ship's armament."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.formats.yaml.reader import schema_of
from generator.games.air_strike.design import Gun, weapons
from generator.games.air_strike.game import AirStrikeKind
from generator.games.gothic.kinds import GothicKind
from generator.games.real_world.game import RealWorldKind
from generator.model.errors import KeyPath
from generator.model.nested import value_at
from generator.pipeline.customising.editable import DesignData, EditableDesign
from generator.web.designer.controls import Control, build_controls, find_inner_schema, offer_choices
from generator.web.designer.wording import label_of

# Each list, with what a new item starts as.
NEW_RECORDS = {
    "armament": {"name": "Prow weapons battery", "range": "30", "strength": "2", "arc": "front"},
    "special_rules": {"name": "New rule"},
    "weapons": {"name": "New weapon", "damage": "2", "mount": "front"},
    "transports": {"type": "cargo", "size": "1"},
}
LISTS = {
    GothicKind.SHIP: ("armament", "special_rules"),
    GothicKind.COMMANDER: ("special_rules",),
    RealWorldKind.VEHICLE: ("weapons",),
    AirStrikeKind.AIR_STRIKE: ("weapons",),
}


class Record(NamedTuple):
    """One item of a list."""

    path: KeyPath
    controls: Sequence[Control]
    # The Gothic option that brings it, if any.
    option: str = ""


class RecordList(NamedTuple):
    """A list, and the keys of a new item."""

    key: str
    title: str
    rows: Sequence[Record]
    new: Mapping[str, str]


def list_records(editable: EditableDesign) -> list[RecordList]:
    """Give a design's lists."""
    kind, schema, listed = editable.design.kind, schema_of(editable.design.kind), []
    for key in LISTS.get(kind, ("transports",)):
        if key not in schema.model_fields:
            continue
        inner, rows = find_inner_schema(schema, key), []
        for path, option in _find_items(editable.data, (), key):
            rows.append(Record(path, list(build_controls(inner, path, editable.data)), option))
        records = RecordList(key, label_of(key), rows, NEW_RECORDS[key])
        listed.append(_with_known_weapons(records) if kind is AirStrikeKind.AIR_STRIKE else records)
    return listed


def _find_items(data: DesignData, holder: KeyPath, key: str) -> Iterator[tuple[KeyPath, str]]:
    """Give the path of each item. Much of a catalogue's armament is within options, which are named."""
    option = value_at(data, *holder, "name") if holder else ""
    for index in range(len(value_at(data, *holder, key) or ())):
        yield (*holder, key, index), option
    if key == "armament":
        for index in range(len(value_at(data, *holder, "options") or ())):
            yield from _find_items(data, (*holder, "options", index), key)


def _with_known_weapons(records: RecordList) -> RecordList:
    """An air strike takes the weapons that its rules name, each once. Any platform can take a gun."""
    known = {key: weapon for key, (_, weapon) in weapons().items()}
    names = {key: weapon.name for key, weapon in known.items()}
    rows = []
    for row in records.rows:
        name, count, *figures = row.controls
        has_figures = isinstance(known.get(name.value), Gun) or any(figure.value for figure in figures)
        rows.append(
            row._replace(controls=[offer_choices(name, names), count, *(figures if has_figures else ())])
        )
    unused = [key for key in known if all(row.controls[0].value != key for row in rows)]
    guns = [key for key in unused if isinstance(known[key], Gun)]
    return records._replace(rows=rows, new={"name": [*guns, *unused, *known][0]})
