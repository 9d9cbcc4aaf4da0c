"""One sort of store as a loadout card or a squadron's sheet prints it."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.battletech.missiles.profile import Carried
from generator.games.battletech.missiles.wording import Reminder
from generator.model.text import capitalize_first, format_signed, join_with_dots

NO_SHOT = "–"
TARGET_LABELS = {"unarmed": "Unarmed ship", "fighter": "Fighter, Small Craft"}


class Rack(NamedTuple):
    """The boxes of one craft's stores of a sort."""

    label: str
    key: str
    boxes: int
    crossed: int


class StoreEntry(NamedTuple):
    """What a `bands` block takes."""

    name: str
    hint: str
    racks: Sequence[Rack]
    # The hexes of each band, and the numbers against each sort of target. Each list starts with its label.
    heads: list[str]
    lines: list[list[str]]
    damage: int | None
    native: str
    rules: list[Reminder]


def describe_store(row: Carried, racks: Sequence[Rack], *, with_gunnery: bool, strikes: bool) -> StoreEntry:
    """Arrange a store. Without `with_gunnery` its numbers are what to add, as its carriers' skills differ."""
    less = 0 if with_gunnery else (row.gunnery or 0) + row.for_hits
    finished = row.finished and (with_gunnery or row.gunnery is None)
    # Every missile lacks a shot at range 0, so that alone gets no column.
    bands = [band for band in row.bands if band.last]
    strikes = strikes and bool(bands)
    lines = []
    for index, target in enumerate(row.targets):
        numbers = [band.numbers[index] if band.numbers else None for band in bands]
        numbers += [row.strike[index]] if strikes else []
        cells = [NO_SHOT if n is None else _format_number(n - less, finished) for n in numbers]
        lines.append([_label_target(target) or ("Roll" if finished else "Add"), *cells])
    rules = [Reminder("", row.restrictions)]
    if row.bands:
        threshold = f"({row.capital_damage} against its threshold)."
        rules.insert(0, Reminder(f"On a capital target, {row.capital_pips}", threshold))
    return StoreEntry(
        name=row.name,
        hint=join_with_dots([f"load {row.load}", _describe_skill(row, finished, with_gunnery)]),
        racks=racks,
        heads=["Hexes", *(band.hexes for band in bands), *(["Strike"] if strikes else [])],
        lines=lines,
        damage=row.override_damage,
        native=f"native AV {row.damage}",
        rules=rules,
    )


def _format_number(number: int, finished: bool) -> str:
    return f"{number}+".replace("-", "−") if finished else format_signed(number)


def _label_target(target: str) -> str:
    return TARGET_LABELS.get(target, capitalize_first(target))


def _describe_skill(row: Carried, finished: bool, with_gunnery: bool) -> str:
    if not (finished or with_gunnery):
        return "add to each pilot’s Gunnery and hits"
    hits = f"+{row.for_hits} for hits" if row.for_hits else ""
    if not finished:
        return f"with {hits}; add to Gunnery" if hits else "add to Gunnery"
    return "" if row.gunnery is None else f"with Gunnery {row.gunnery} {hits}".strip()
