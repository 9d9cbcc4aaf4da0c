"""Filling templates for profiles. Copies of a unit differ only by their numbers, and share the rest."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NoReturn

from generator.model.bounded_cache import BoundedCache
from generator.model.errors import CardwrightError, Place
from generator.pipeline.conversion.converter import view_of
from generator.pipeline.conversion.profile_cache import USUAL_CAPACITY, as_copy
from generator.pipeline.printing.photo_loader import UnitPhotos
from generator.render.layout.cards import DEFAULT_SCOPE, Layout
from generator.render.layout.shared_bodies import SharedBodies
from generator.render.marks import Card
from generator.render.templates.expressions import Scope
from generator.rules.profile import Profile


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
        return (mine, self.photos, _unnumbered(self.profile)) == (theirs, photos, _unnumbered(profile))


class TemplateFiller:
    """Lays out one part of a unit: its own cards, or those of one supplement."""

    def __init__(self, layout: Layout, backs: bool) -> None:
        self._backs = backs
        self._fill = layout.two_sided if backs else layout.cards
        self._originals: BoundedCache[tuple[str, str, Place], _Original] = BoundedCache(USUAL_CAPACITY)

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
        key = name, profile.name, profile.unit.design.place
        original = self._originals.get(key)
        if original and original.is_like(profile, photos):
            return original
        self._originals[key] = _Original(profile, photos)
        return None

    def _scope(self, profile: Profile, photos: UnitPhotos) -> Scope:
        shown = {"unit": view_of(profile), "picture": photos.picture, "insignia": photos.insignia}
        return {**DEFAULT_SCOPE, **shown, "backs": self._backs, "side_style": profile.side_style}


def _standing(profile: Profile) -> tuple[object, ...]:
    """Give its force, and which numbers it lacks."""
    return profile.unit.force, profile.unit.number is None, profile.counter is None


def _any_copy(profile: Profile) -> Profile:
    unknown: Any = _AnyNumber()
    unit = replace(profile.unit, number=None if profile.unit.number is None else unknown)
    return replace(as_copy(profile, unit), counter=None if profile.counter is None else unknown)


def _unnumbered(profile: Profile) -> Profile:
    """Give a profile, with its supplements, without its numbers and its line in the roster."""
    supplements = {
        key: _unnumbered(added) if isinstance(added, Profile) else added
        for key, added in profile.supplements.items()
    }
    unit = replace(profile.unit, number=None, place=Place())
    return replace(profile, unit=unit, counter=None, supplements=supplements)
