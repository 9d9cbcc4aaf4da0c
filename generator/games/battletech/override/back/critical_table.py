"""The d6 critical table of a 'Mech or a vehicle, with its own ammunition and rows."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.games.battletech.model.designs import Mech
from generator.games.battletech.override.back.subject import Subject
from generator.games.battletech.override.guns import TURRET, location_labels
from generator.games.battletech.override.play import play_data
from generator.model.text import format_range, humanize

AMMO, WEAPON = "ammo", "weapon"
# The table of a card's location, by the last word of its key. The head and a rotor have none.
MECH_TABLES = {"torso": "torso", "arm": "arm", "leg": "leg"}
VEHICLE_TABLES = {"front": "front", "turret": "front", "left": "side", "right": "side", "rear": "rear"}


class Cell(NamedTuple):
    """One result, as a `lookup` block takes it."""

    text: str
    note: str
    span: int
    tone: str


class TableRow(NamedTuple):
    """The locations that have the same results."""

    label: str
    results: tuple[str, ...]
    cells: tuple[Cell, ...]


class _Location(NamedTuple):
    key: str
    table: str
    results: tuple[str, ...]
    # Its label in the weapon table, and the numbers of the rows there.
    label: str
    rows: list[int]


def read_table(table: str, has_ammunition: bool) -> tuple[str, ...]:
    """Give the result of each face."""
    faces: list[str] = play_data()["critical_tables"][table]
    return tuple(face.split("/")[0 if has_ammunition else -1] for face in faces)


def rows_at(unit: Subject, places: Sequence[str]) -> list[int]:
    """Give the numbers of the rows that still have a weapon in these locations of the design."""
    labels = {location_labels(unit.design)[place] for place in places}
    if any(mount.turret and mount.location in places for mount in unit.design.mounts):
        labels.add(TURRET)
    return sorted({row.number for row in unit.rows if row.number and labels.intersection(row.places)})


def word_rows(numbers: Sequence[int], noun: str = "row") -> str:
    """Word some row numbers: "rows 1–3, 5"."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    listed = ", ".join(format_range(run[0], run[-1]) for run in runs)
    return f"{noun}s {listed}" if len(numbers) > 1 else f"{noun} {listed}"


def critical_table(unit: Subject) -> tuple[TableRow, ...]:
    """Give a row for each sort of location. Two of a sort part if only one holds ammunition."""
    alike: dict[tuple[str, tuple[str, ...]], list[_Location]] = {}
    locations = list(_locations(unit))
    for location in locations:
        alike.setdefault((location.table, location.results), []).append(location)
    rows = []
    for (table, results), same in alike.items():
        is_whole_sort = len(same) == sum(location.table == table for location in locations)
        rows.append(TableRow(_label(same, is_whole_sort), results, tuple(_cells(results, same))))
    return tuple(rows)


def _locations(unit: Subject) -> Iterator[_Location]:
    is_mech, labels = isinstance(unit.design, Mech), location_labels(unit.design)
    tables, ammunition = MECH_TABLES if is_mech else VEHICLE_TABLES, unit.ammunition_places
    for zone in unit.card.zones:
        table = tables.get(zone.key.rpartition("_")[2])
        if table is None or (table in ("arm", "leg") and unit.card.condition.gone(zone.structure_key)):
            continue
        places = [place for place in labels if place.endswith("torso")] if table == "torso" else [zone.key]
        # A vehicle's ammunition is in its body, which only a hit on the rear reaches.
        has_ammunition = not ammunition.isdisjoint(places) if is_mech else bool(ammunition)
        yield _Location(
            zone.key, table, read_table(table, has_ammunition), labels[places[0]], rows_at(unit, places)
        )


def _label(same: Sequence[_Location], is_whole_sort: bool) -> str:
    if not is_whole_sort:
        return ", ".join(location.label for location in same)
    if any(location.key.endswith("turret") for location in same):
        return "Front, turret"
    return same[0].table.capitalize()


def _cells(results: Iterable[str], same: Sequence[_Location]) -> Iterator[Cell]:
    for result, faces in groupby(results):
        text, span = humanize(result).capitalize(), len(list(faces))
        if result == AMMO:
            yield Cell(text, "explodes", span, "danger")
        elif result == WEAPON:
            note = _word_weapons(same)
            yield Cell(text, note or "none", span, "" if note else "faint")
        else:
            yield Cell(text, "", span, "")


def _word_weapons(same: Sequence[_Location]) -> str:
    if all(location.rows == same[0].rows for location in same):
        return word_rows(same[0].rows) if same[0].rows else ""
    return " · ".join(f"{each.label} {word_rows(each.rows)}" for each in same if each.rows)
