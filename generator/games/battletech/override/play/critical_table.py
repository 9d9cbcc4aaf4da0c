"""Builds the critical table of a DropShip, or of a 'Mech or a vehicle with its own ammunition and rows."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.games.battletech.model.designs import Mech
from generator.games.battletech.override.play.phrasebook import load_play_data
from generator.games.battletech.override.play.unit_rules import CardBackContext
from generator.games.battletech.override.weapons.guns import TURRET, get_location_labels
from generator.model.text import capitalize_first, format_runs, humanize

AMMO, WEAPON = "ammo", "weapon"
DROPSHIP_ROLLS = range(2, 13)
# The table of a card's location, by the last word of its key. The head and a rotor have none.
MECH_TABLES = {"torso": "torso", "arm": "arm", "leg": "leg"}
VEHICLE_TABLES = {"front": "front", "turret": "front", "left": "side", "right": "side", "rear": "rear"}


class CriticalCell(NamedTuple):
    """One result, as a `lookup` block takes it."""

    text: str
    note: str
    span: int
    tone: str


class CriticalTableRow(NamedTuple):
    """One row of the table, for the locations that have the same results."""

    label: str
    results: tuple[str, ...]
    cells: tuple[CriticalCell, ...]


class _CriticalLocation(NamedTuple):
    """One zone of the card, with the results of a critical hit there."""

    key: str
    table: str
    results: tuple[str, ...]
    # Its label in the weapon table, and the numbers of the rows there.
    label: str
    rows: list[int]


def build_critical_table(context: CardBackContext) -> tuple[CriticalTableRow, ...]:
    """Give a row for each sort of location. Two of a sort part if only one holds ammunition."""
    alike: dict[tuple[str, tuple[str, ...]], list[_CriticalLocation]] = {}
    locations = list(_list_locations(context))
    for location in locations:
        alike.setdefault((location.table, location.results), []).append(location)
    rows = []
    for (table, results), same in alike.items():
        is_whole_sort = len(same) == sum(location.table == table for location in locations)
        rows.append(
            CriticalTableRow(_label_row(same, is_whole_sort), results, tuple(_list_cells(results, same)))
        )
    return tuple(rows)


def build_dropship_table() -> tuple[CriticalTableRow, ...]:
    """Give a grounded DropShip's table, with a row for each direction of attack."""
    return tuple(
        CriticalTableRow(
            label,
            tuple(results),
            tuple(CriticalCell(capitalize_first(result), "", 1, "") for result in results),
        )
        for label, results in load_play_data()["dropship_criticals"].items()
    )


def _list_locations(context: CardBackContext) -> Iterator[_CriticalLocation]:
    """List the zones that have a critical table. A lost limb has none."""
    is_mech, labels = isinstance(context.design, Mech), get_location_labels(context.design)
    tables, ammunition = MECH_TABLES if is_mech else VEHICLE_TABLES, context.ammunition_places
    for zone in context.card.zones:
        table = tables.get(zone.key.rpartition("_")[2])
        if table is None or (table in ("arm", "leg") and context.card.condition.gone(zone.structure_key)):
            continue
        places = [place for place in labels if place.endswith("torso")] if table == "torso" else [zone.key]
        # A vehicle's ammunition is in its body, which only a hit on the rear reaches.
        has_ammunition = not ammunition.isdisjoint(places) if is_mech else bool(ammunition)
        yield _CriticalLocation(
            zone.key,
            table,
            _read_results(table, has_ammunition),
            labels[places[0]],
            list_rows_at(context, places),
        )


def _read_results(table: str, has_ammunition: bool) -> tuple[str, ...]:
    """Give the result of each face of a table. Some differ in a location that has ammunition."""
    faces: list[str] = load_play_data()["critical_tables"][table]
    return tuple(face.split("/")[0 if has_ammunition else -1] for face in faces)


def _label_row(same: Sequence[_CriticalLocation], is_whole_sort: bool) -> str:
    """Label a row by its sort of location, or by each location if it has only some of that sort."""
    if not is_whole_sort:
        return ", ".join(location.label for location in same)
    if any(location.key.endswith("turret") for location in same):
        return "Front, turret"
    return same[0].table.capitalize()


def _list_cells(results: Iterable[str], same: Sequence[_CriticalLocation]) -> Iterator[CriticalCell]:
    """Give a cell for each run of faces that have the same result."""
    for result, faces in groupby(results):
        text, span = humanize(result).capitalize(), len(list(faces))
        if result == AMMO:
            yield CriticalCell(text, "explodes", span, "danger")
        elif result == WEAPON:
            note = _word_weapons(same)
            yield CriticalCell(text, note or "none", span, "" if note else "faint")
        else:
            yield CriticalCell(text, "", span, "")


def _word_weapons(same: Sequence[_CriticalLocation]) -> str:
    """Say which rows a weapon critical can take in these locations."""
    if all(location.rows == same[0].rows for location in same):
        return word_rows(same[0].rows) if same[0].rows else ""
    return " · ".join(f"{each.label} {word_rows(each.rows)}" for each in same if each.rows)


def list_rows_at(context: CardBackContext, places: Sequence[str]) -> list[int]:
    """Give the numbers of the rows that still have a weapon in these locations of the design."""
    labels = {get_location_labels(context.design)[place] for place in places}
    if any(mount.turret and mount.location in places for mount in context.design.mounts):
        labels.add(TURRET)
    return sorted({row.number for row in context.rows if row.number and labels.intersection(row.places)})


def word_rows(numbers: Sequence[int]) -> str:
    """Word some row numbers: "rows 1–3, 5"."""
    listed = format_runs(numbers)
    return f"rows {listed}" if len(numbers) > 1 else f"row {listed}"


def name_fighter_critical(entry: str) -> str:
    """Name a result of the fighters' table in play.yaml: `weapon/left_wing` is "left wing weapon"."""
    result, _, place = entry.partition("/")
    return humanize(f"{place} {result}".strip())
