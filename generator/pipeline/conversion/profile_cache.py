"""The one cache of profiles: copies of a unit are converted once, and so is a unit that an edit left alone.

No figure rests on where a unit is listed. So a unit is converted without its listing, which is then put back.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from generator.model.bounded_cache import BoundedCache
from generator.model.design import Design
from generator.model.errors import CardwrightError, Place
from generator.model.unit import Squadron, Unit
from generator.pipeline.conversion.converter import Converter
from generator.rules.profile import Profile

# Enough for a command, whose copies stand near one another.
USUAL_CAPACITY = 64
NOWHERE = Place()


@dataclass(frozen=True)
class _Key:
    """A unit without its listing, and how it is converted. A design has no hash, so names stand in for it."""

    converter: Converter
    unit: Unit[Design]

    def __hash__(self) -> int:
        return hash((self.unit.design.name, self.unit.name, self.unit.pilot))


class ProfileCache:
    """Converts a unit only if no equal one was converted of late."""

    def __init__(self, capacity: int = USUAL_CAPACITY) -> None:
        # None for a unit that has a fault.
        self._unlisted: BoundedCache[_Key, list[Profile] | None] = BoundedCache(capacity)
        # The very unit that each entry gave last, with its profiles. This saves comparing it.
        self._by_entry: BoundedCache[tuple[int, Converter], tuple[Unit[Design], list[Profile]]]
        self._by_entry = BoundedCache(capacity)

    def convert(self, converter: Converter, unit: Unit[Design]) -> list[Profile]:
        """Give what the converter makes of a unit."""
        latest, profiles = self._by_entry.get((unit.entry_id, converter), (None, []))
        if latest is unit:
            return profiles
        key = _Key(converter, _remove_listing(unit, count()))
        if key not in self._unlisted:
            self._unlisted[key] = _convert_if_sound(key)
        if (unlisted := self._unlisted[key]) is None:
            # Its message must name its own line.
            return converter.convert(unit)
        listed = list(_walk_units(unit))
        profiles = [_restore_listings(profile, listed) for profile in unlisted]
        if not unit.members and (unit.number or unit.force):
            profiles = [as_copy(profile, unit) for profile in profiles]
        self._by_entry[unit.entry_id, converter] = unit, profiles
        return profiles


def as_copy(profile: Profile, copy: Unit[Design]) -> Profile:
    """Give the profile of a single unit, with its supplements, under the number and the force of a copy."""
    supplements = {
        key: as_copy(added, copy) if isinstance(added, Profile) else added
        for key, added in profile.supplements.items()
    }
    unit = replace(profile.unit, number=copy.number, force=copy.force)
    return replace(profile, unit=unit, supplements=supplements)


def _convert_if_sound(key: _Key) -> list[Profile] | None:
    try:
        profiles = key.converter.convert(key.unit)
    except CardwrightError:
        return None
    parts = (part for profile in profiles for part in profile.all_parts())
    return None if any(part.rejections for part in parts) else profiles


def _walk_units(unit: Unit[Design]) -> Iterator[Unit[Design]]:
    """Yield a unit, its members and its passengers."""
    yield unit
    for inner in (*unit.members, *unit.passengers):
        yield from _walk_units(inner)


def _remove_listing(unit: Unit[Design], positions: Iterator[int]) -> Unit[Design]:
    """Give a unit without its listing. In place of an entry's id, each has its position in `_walk_units`."""
    position, design = next(positions), unit.design
    # A squadron's further cards, and a carrier's sheet, show the numbers and forces of those within.
    is_single = position == 0 and not unit.members
    return replace(
        unit,
        entry_id=position,
        place=NOWHERE,
        lines={},
        number=None if is_single else unit.number,
        force=() if is_single else unit.force,
        design=replace(design, place=Place(design.place.file)) if isinstance(design, Squadron) else design,
        members=tuple(_remove_listing(member, positions) for member in unit.members),
        passengers=tuple(_remove_listing(passenger, positions) for passenger in unit.passengers),
    )


def _restore_listings(value: Any, listed: list[Unit[Design]]) -> Any:
    """Give every unit within a profile, or within a tuple of units or profiles, its listing again."""
    if isinstance(value, Unit):
        return _restore_listing(value, listed)
    if not isinstance(value, Profile):
        return tuple(_restore_listings(each, listed) for each in value)
    held = {name: inner for name, inner in vars(value).items() if _holds_units(inner)}
    restored = {name: _restore_listings(inner, listed) for name, inner in held.items()}
    supplements = {key: _restore_listings(part, listed) for key, part in value.supplements.items()}
    return replace(value, **restored, supplements=supplements)


def _holds_units(value: Any) -> bool:
    first = value[0] if type(value) is tuple and value else value
    return isinstance(first, Unit | Profile)


def _restore_listing(unit: Unit[Design], listed: list[Unit[Design]]) -> Unit[Design]:
    """Put back only the listing, since the rules may have changed the rest of the unit."""
    real = listed[unit.entry_id]
    design = replace(unit.design, place=real.design.place) if unit.members else unit.design
    return replace(
        unit,
        entry_id=real.entry_id,
        place=real.place,
        lines=real.lines,
        pictures=real.pictures,
        insignia=real.insignia,
        # An equal design may differ in what is not compared, such as its catalogue's fleet lists.
        design=real.design if design is real.design or design == real.design else design,
        members=_restore_listings(unit.members, listed),
        passengers=_restore_listings(unit.passengers, listed),
    )
