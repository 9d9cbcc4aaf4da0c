"""What the server remembers between requests, so that an edit reads and converts only what it changed.

Nothing here changes a result: a file is known by its bytes, and a unit by all that its rules can see.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from generator import formats
from generator.model.design import Design
from generator.model.errors import CardwrightError, Place
from generator.model.house import HouseRules
from generator.model.roster import Roster
from generator.model.source import Source
from generator.model.unit import Squadron, Unit
from generator.pipeline.convert import Converter
from generator.pipeline.sources import LazyFile
from generator.rules.profile import Profile

# Enough for the largest roster that the page takes, and for its rival.
KEPT = 2_500
NOWHERE = Place()
HOLDERS = (Unit, Profile)


@dataclass(frozen=True)
class _File:
    """A file as it now stands. Its siblings come through `found`, which is new whenever they may be."""

    found: LazyFile
    data: bytes
    source: Source = field(compare=False)


@dataclass(frozen=True)
class _Asked:
    """A unit apart from where its roster lists it. A design has no hash, so names stand in for it."""

    rules: str | None
    unit: Unit[Design]

    def __hash__(self) -> int:
        return hash((self.unit.design.name, self.unit.name, self.unit.number, self.unit.pilot))


class Memory:
    """The files and the conversions of recent requests, under one set of house rules."""

    def __init__(self, house: HouseRules) -> None:
        self._house = house
        self._read = lru_cache(KEPT)(lambda file: formats.read(file.source))
        self._convert = lru_cache(KEPT)(self._convert_if_sound)

    def read(self, found: LazyFile) -> Roster:
        """Give what a file holds."""
        source = found.read()
        return self._read(_File(found, source.data, source))

    def converter(self, rules: str | None) -> Converter:
        """Make a converter that asks here first."""
        return _RememberingConverter(rules, self._house, memory=self)

    def profiles(self, rules: str | None, unit: Unit[Design]) -> list[Profile] | None:
        """Give a unit's profiles. None if it has a fault, whose message must name its place."""
        units = list(_units_within(unit))
        profiles = self._convert(_Asked(rules, _unplaced(unit, iter(range(len(units))))))
        return None if profiles is None else [_placed(profile, units) for profile in profiles]

    def _convert_if_sound(self, asked: _Asked) -> list[Profile] | None:
        try:
            profiles = Converter(asked.rules, self._house).convert(asked.unit)
        except CardwrightError:
            return None
        parts = (part for profile in profiles for part in profile.all_parts())
        return None if any(part.slips for part in parts) else profiles


@dataclass(frozen=True, kw_only=True)
class _RememberingConverter(Converter):
    memory: Memory

    def convert(self, unit: Unit[Design]) -> list[Profile]:
        remembered = None if self.clean else self.memory.profiles(self.rules, unit)
        return super().convert(unit) if remembered is None else remembered


def _units_within(unit: Unit[Design]) -> Iterator[Unit[Design]]:
    yield unit
    for inner in (*unit.members, *unit.passengers):
        yield from _units_within(inner)


def _unplaced(unit: Unit[Design], numbers: Iterator[int]) -> Unit[Design]:
    """Give a unit without its place. For an entry's id, each unit has its position in `_units_within`."""
    design = unit.design
    return replace(
        unit,
        entry_id=next(numbers),
        place=NOWHERE,
        lines={},
        design=replace(design, place=Place(design.place.file)) if isinstance(design, Squadron) else design,
        members=tuple(_unplaced(member, numbers) for member in unit.members),
        passengers=tuple(_unplaced(passenger, numbers) for passenger in unit.passengers),
    )


def _placed(value: Any, units: list[Unit[Design]]) -> Any:
    """Undo `_unplaced` on every unit that a profile holds."""
    if isinstance(value, Unit):
        return _placed_unit(value, units)
    if isinstance(value, Profile):
        held = {name: _placed(inner, units) for name, inner in vars(value).items() if _holds_units(inner)}
        supplements: Mapping[str, Any] = {
            key: _placed(part, units) for key, part in value.supplements.items()
        }
        return replace(value, **held, supplements=supplements)
    return tuple(_placed(each, units) for each in value)


def _holds_units(value: Any) -> bool:
    return isinstance(value[0] if type(value) is tuple and value else value, HOLDERS)


def _placed_unit(unit: Unit[Design], units: list[Unit[Design]]) -> Unit[Design]:
    """The rules may have changed the unit, so only what a comparison of two passes over is put back."""
    real = units[unit.entry_id]
    design = replace(unit.design, place=real.design.place) if unit.members else unit.design
    return replace(
        unit,
        entry_id=real.entry_id,
        place=real.place,
        lines=real.lines,
        pictures=real.pictures,
        insignia=real.insignia,
        design=real.design if design == real.design else design,
        members=_placed(unit.members, units),
        passengers=_placed(unit.passengers, units),
    )
