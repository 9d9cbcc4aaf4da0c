"""Filling templates for profiles. Copies of a unit differ only by their numbers, and share the rest."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NoReturn

from generator.model.errors import CardwrightError
from generator.pipeline.copies import Latest, relisted
from generator.pipeline.pictures.loader import UnitPhotos
from generator.render.bodies import SharedBodies
from generator.render.expressions import Scope
from generator.render.layout import UNSET, Layout
from generator.render.marks import Card
from generator.rules.profile import Profile
from generator.rules.registry import view_of


class _AnyNumber:
    """Stands for the number of every copy, so a body that tries to use it cannot be shared."""

    def _refuse(self, *_: object) -> NoReturn:
        raise CardwrightError("This number differs from copy to copy.", "Lay out each on its own.")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _AnyNumber) or self._refuse()

    __bool__ = __repr__ = __format__ = __hash__ = _refuse


@dataclass
class _Original:
    """The first of what may turn out to be several copies."""

    profile: Profile
    photos: UnitPhotos
    bodies: SharedBodies | None = None
    can_share: bool = True

    def is_like(self, profile: Profile, photos: UnitPhotos) -> bool:
        """Tell whether the two differ in nothing that a card shows, but for their numbers."""
        mine, theirs = _standing(self.profile), _standing(profile)
        as_copy = replace(relisted(self.profile, profile.unit), counter=profile.counter)
        return (mine, self.photos, as_copy) == (theirs, photos, profile)


class Filler:
    """Lays out one part of a unit: its own cards, or those of one supplement."""

    def __init__(self, layout: Layout, backs: bool) -> None:
        self._backs = backs
        self._fill = layout.two_sided if backs else layout.cards
        self._originals: dict[str, Latest[_Original]] = {}

    def cards(self, name: str, size: str, profile: Profile, photos: UnitPhotos) -> list[Card]:
        """Fill the named template, which is of this size unless it says."""
        scope = self._scope(profile, photos)
        original = self._find_original(name, profile, photos)
        if original and original.can_share:
            with suppress(CardwrightError):
                original.bodies = original.bodies or SharedBodies(self._scope(_any_copy(profile), photos))
                return self._fill(name, scope, size, original.bodies)
            original.can_share = False
        return self._fill(name, scope, size)

    def _find_original(self, name: str, profile: Profile, photos: UnitPhotos) -> _Original | None:
        """Give what a profile is a copy of. Without that, it becomes the original of any that follow."""
        if profile.unit.members:
            return None
        latest = self._originals.setdefault(name, Latest())
        original = latest.get(profile.unit.design)
        if original and original.is_like(profile, photos):
            return original
        latest.put(profile.unit.design, _Original(profile, photos))
        return None

    def _scope(self, profile: Profile, photos: UnitPhotos) -> Scope:
        shown = {"unit": view_of(profile), "picture": photos.picture, "insignia": photos.insignia}
        return {**UNSET, **shown, "backs": self._backs}


def _standing(profile: Profile) -> tuple[object, ...]:
    """Give its force, and which numbers it lacks."""
    return profile.unit.force, profile.unit.number is None, profile.counter is None


def _any_copy(profile: Profile) -> Profile:
    unknown: Any = _AnyNumber()
    unit = replace(profile.unit, number=None if profile.unit.number is None else unknown)
    return replace(relisted(profile, unit), counter=None if profile.counter is None else unknown)
