"""A ship as finally equipped: its options taken, their changes made, and the roster's corrections."""

import operator
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from generator.model.errors import CardwrightError, raise_any
from generator.model.gothic import Change, Hull, Option, Requirement, Rule, Ship, Weapon
from generator.model.text import alphanumeric_key
from generator.model.unit import Unit
from generator.rules.bfg.options import Taken, take_options
from generator.rules.slips import Slips

T = TypeVar("T", Hull, Weapon)
TESTS: dict[str, Callable[[int, int], bool]] = {
    "equalTo": operator.eq,
    "notEqualTo": operator.ne,
    "atLeast": operator.ge,
    "atMost": operator.le,
    "greaterThan": operator.gt,
    "lessThan": operator.lt,
    "instanceOf": lambda count, value: count > 0,
    "notInstanceOf": lambda count, value: count == 0,
}
FIRST_NUMBER = re.compile(r"-?[0-9]{1,8}")


class Fitted(NamedTuple):
    """An option that a ship has taken."""

    name: str
    # For all the times that it is taken.
    points: int
    times: int = 1
    commander: bool = False
    # Whether the card shows it some other way, as weapons or as Leadership.
    shown: bool = False


class Equipped(NamedTuple):
    """A ship with its options taken, its figures still as written."""

    hull: Hull
    weapons: tuple[Weapon, ...]
    rules: tuple[Rule, ...]
    base_points: int
    options: tuple[Fitted, ...]
    leadership: int | None
    corrected: tuple[str, ...] = ()

    def having(self, pattern: str) -> list[Fitted]:
        """List its options whose names match a pattern."""
        return [option for option in self.options if re.search(pattern, option.name, re.I)]


def equip(unit: Unit[Ship], slips: Slips) -> Equipped:
    """Take the ship's options, and make the roster's corrections."""
    ship = unit.design
    taken = _take_valid_options(unit, slips)
    options = [t.option for t in taken]
    counts: Counter[str] = Counter()
    for option, times, _ in taken:
        counts.update(dict.fromkeys(option.ids, times))
    hull = next((option.hull for option in reversed(options) if option.hull), None)
    if hull is None:
        raise CardwrightError(f"{ship.name} has no profile with these options.", "Choose others.", unit.place)
    prices = [_number(_apply_changes("points", str(o.points), o.changes, counts)) for o in options]
    fitted = [
        Fitted(o.name, price * times, times, commander, bool(o.weapons or o.hull or o.leadership))
        for (o, times, commander), price in zip(taken[1:], prices[1:], strict=True)
    ]
    equipped = Equipped(
        hull=_with_changes(hull, counts),
        weapons=tuple(_with_changes(weapon, counts) for weapon in _weapons(options)),
        rules=tuple(dict.fromkeys(rule for option in options for rule in option.rules)),
        base_points=prices[0],
        options=tuple(fitted),
        leadership=next((option.leadership for option in reversed(options) if option.leadership), None),
    )
    return _apply_corrections(equipped, unit, slips)


def settle_options(unit: Unit[Ship]) -> Ship:
    """Give a design that is the unit's ship as it is equipped, with nothing left to choose."""
    only_options = replace(unit, choices={"options": unit.choices.get("options", ())}, points=None)
    slips = Slips(unit)
    equipped = equip(only_options, slips)
    raise_any(slips.problems)
    named = (option for option in equipped.options if option.points or not option.shown)
    fit = Option(
        name=unit.design.fit.name,
        points=equipped.base_points,
        hull=equipped.hull,
        weapons=equipped.weapons,
        rules=equipped.rules,
        leadership=equipped.leadership,
        members=tuple(
            Option(option.name, option.points, least=1, commander=option.commander) for option in named
        ),
    )
    return replace(unit.design, fit=fit)


def _take_valid_options(unit: Unit[Ship], slips: Slips) -> list[Taken]:
    """An option that the ship lacks, or that clashes with an earlier one, is a slip."""
    ship, asked = unit.design, unit.choices.get("options", ())
    with suppress(CardwrightError):
        return take_options(ship.fit, asked, ship.name, unit.place)
    sound: list[str] = []
    for index, name in enumerate(asked):
        with slips.catching():
            take_options(ship.fit, [*sound, name], ship.name, unit.place_of("options", index))
            sound.append(name)
    return take_options(ship.fit, sound, ship.name, unit.place)


def _weapons(options: list[Option]) -> Iterator[Weapon]:
    """Some files list a weapon on the ship, and again in the free choice that keeps it."""
    ship, *others = options
    yield from ship.weapons
    for option in others:
        yield from (weapon for weapon in option.weapons if option.points or weapon not in ship.weapons)


def _holds(condition: Requirement, counts: Mapping[str, int]) -> bool:
    if condition.test in ("and", "or"):
        results = (_holds(part, counts) for part in condition.parts)
        return all(results) if condition.test == "and" else any(results)
    return condition.test in TESTS and TESTS[condition.test](counts[condition.option], condition.value)


def _number(text: str) -> int:
    found = FIRST_NUMBER.search(text)
    return int(found[0]) if found else 0


def _apply_changes(figure: str, text: str, changes: Iterable[Change], counts: Mapping[str, int]) -> str:
    for change in changes:
        times = counts[change.per] if change.per else 1
        if change.figure != figure or not times or not _holds(change.when, counts):
            continue
        if change.how == "set":
            text = change.value
        elif change.how == "append":
            text = f"{text} {change.value}"
        else:
            step = _number(change.value) * times * (1 if change.how == "increment" else -1)
            text = FIRST_NUMBER.sub(str(_number(text) + step), text, count=1)
    return text


def _with_changes(line: T, counts: Mapping[str, int]) -> T:
    figures: dict[str, Any] = {
        change.figure: _apply_changes(change.figure, getattr(line, change.figure), line.changes, counts)
        for change in line.changes
        if change.figure in line._fields
    }
    return line._replace(**figures, changes=())


def _apply_corrections(ship: Equipped, unit: Unit[Ship], slips: Slips) -> Equipped:
    corrections = unit.choices.get("corrections", {})
    figures = {key: corrections[key] for key in Hull._fields if corrections.get(key)}
    weapons: list[Weapon | None] = [*ship.weapons]
    for name, changed in corrections.get("armament", {}).items():
        with slips.catching():
            index = _weapon_index(name, ship.weapons, unit)
            weapons[index] = ship.weapons[index]._replace(**changed)
    for name in corrections.get("remove", ()):
        with slips.catching():
            weapons[_weapon_index(name, ship.weapons, unit)] = None
    weapons += [Weapon(**added) for added in corrections.get("add", ())]
    points = corrections.get("points", unit.points)
    corrected = list(figures)
    if any(corrections.get(key) for key in ("armament", "add", "remove")):
        corrected.append("armament")
    if points is not None:
        corrected.append("points")
    return ship._replace(
        hull=ship.hull._replace(**figures),
        weapons=tuple(filter(None, weapons)),
        base_points=ship.base_points if points is None else points,
        corrected=tuple(corrected),
    )


def _weapon_index(name: str, weapons: tuple[Weapon, ...], unit: Unit[Ship]) -> int:
    """The second of two lines of one name is "Port weapons battery 2"."""
    seen: Counter[str] = Counter()
    names = []
    for weapon in weapons:
        seen[weapon.name] += 1
        names.append(weapon.name if seen[weapon.name] == 1 else f"{weapon.name} {seen[weapon.name]}")
    keys = [*map(alphanumeric_key, names)]
    if alphanumeric_key(name) not in keys:
        cause = f'{unit.design.name} has no weapon "{name}" to correct.'
        raise CardwrightError(
            cause, f"Its weapons are: {'; '.join(names) or 'none'}.", unit.place_of("corrections")
        )
    return keys.index(alphanumeric_key(name))
