"""The profiles of recent units, which stay good when an entry only moves or its neighbours change."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from generator.model.design import Design
from generator.model.errors import CardwrightError, Place
from generator.model.house import HouseRules
from generator.model.unit import Squadron, Unit
from generator.pipeline.convert import Converter
from generator.rules.profile import Profile
from generator.web.recent import Recent

NOWHERE = Place()


@dataclass(frozen=True)
class _Asked:
    """A unit apart from where its roster lists it. A design has no hash, so names stand in for it."""

    rules: str | None
    unit: Unit[Design]

    def __hash__(self) -> int:
        return hash((self.unit.design.name, self.unit.name, self.unit.number, self.unit.pilot))


class RecentProfiles:
    """Converts a unit only if no equal one was converted of late."""

    def __init__(self, house: HouseRules) -> None:
        self._house = house
        self._unplaced: Recent[_Asked, list[Profile] | None] = Recent()
        # The very unit that each entry gave last, with its profiles. This saves comparing it.
        self._latest: Recent[tuple[int, str | None], tuple[Unit[Design], list[Profile]]] = Recent()

    def profiles(self, rules: str | None, unit: Unit[Design]) -> list[Profile] | None:
        """Give a unit's profiles. None if it has a fault, whose message must name its place."""
        latest, profiles = self._latest.get((unit.entry_id, rules), (None, []))
        if latest is unit:
            return profiles
        units = list(_units_within(unit))
        asked = _Asked(rules, _unplaced(unit, iter(range(len(units)))))
        if asked not in self._unplaced:
            self._unplaced[asked] = self._convert_if_sound(asked)
        if (unplaced := self._unplaced[asked]) is None:
            return None
        profiles = [_placed(profile, units) for profile in unplaced]
        self._latest[unit.entry_id, rules] = unit, profiles
        return profiles

    def _convert_if_sound(self, asked: _Asked) -> list[Profile] | None:
        try:
            profiles = Converter(asked.rules, self._house).convert(asked.unit)
        except CardwrightError:
            return None
        parts = (part for profile in profiles for part in profile.all_parts())
        return None if any(part.slips for part in parts) else profiles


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
    return isinstance(value[0] if type(value) is tuple and value else value, Unit | Profile)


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
