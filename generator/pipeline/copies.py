"""Copies of one design, which are converted once and share the bodies of their cards."""

from collections.abc import Callable
from dataclasses import replace
from typing import Generic, TypeVar

from generator.model.design import Design
from generator.model.errors import Place
from generator.model.unit import Unit
from generator.rules.profile import Profile

T = TypeVar("T")
# What says where a unit is listed. No figure of its profile rests on these.
LISTING = ("place", "entry_id", "lines", "number", "force", "pictures", "insignia")
MOST_REMEMBERED = 64


class Latest(Generic[T]):
    """Holds one value for each of the designs that were seen last."""

    def __init__(self) -> None:
        self._values: dict[tuple[str, Place], T] = {}

    def get(self, design: Design) -> T | None:
        """Give the design's value, if it is still held."""
        return self._values.get((design.name, design.place))

    def put(self, design: Design, value: T) -> None:
        """Hold a value, and forget the oldest if there are too many."""
        self._values[design.name, design.place] = value
        if len(self._values) > MOST_REMEMBERED:
            del self._values[next(iter(self._values))]


class Conversions:
    """Converts a unit only if it differs from the last of its design."""

    def __init__(self) -> None:
        self._latest: Latest[tuple[Unit[Design], list[Profile]]] = Latest()

    def profiles(self, unit: Unit[Design], convert: Callable[[Unit[Design]], list[Profile]]) -> list[Profile]:
        """Give what `convert` makes of the unit."""
        if latest := self._latest.get(unit.design):
            earlier, profiles = latest
            if _listed_as(earlier, unit) == unit:
                return [relisted(profile, unit) for profile in profiles]
        profiles = convert(unit)
        # A slip names its own entry's line, and a squadron's members have listings of their own.
        if not unit.members and not any(part.slips for profile in profiles for part in profile.all_parts()):
            self._latest.put(unit.design, (unit, profiles))
        return profiles


def relisted(profile: Profile, copy: Unit[Design]) -> Profile:
    """Give the profile of a single unit, with its supplements, as that of a copy."""
    supplements = {
        key: relisted(added, copy) if isinstance(added, Profile) else tuple(relisted(a, copy) for a in added)
        for key, added in profile.supplements.items()
    }
    return replace(profile, unit=_listed_as(profile.unit, copy), supplements=supplements)


def _listed_as(unit: Unit[Design], copy: Unit[Design]) -> Unit[Design]:
    return replace(unit, **{name: getattr(copy, name) for name in LISTING})
