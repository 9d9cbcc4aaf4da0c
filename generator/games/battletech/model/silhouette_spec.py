"""What a machine looks like, without geometry. Rules describe it, and the renderer draws it."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar
from zlib import crc32

T = TypeVar("T")
# Dividing by a prime stirs a checksum's bits, so that two choices do not go together.
FAMILY_PRIME = 9973


class VisibleWeapon(NamedTuple):
    """A weapon that shows from outside."""

    # A gun (laser, ppc, cannon, rotary), a launcher, or one of axe, sword, mace, claw, saw, drill, shield.
    sort: str
    location: str
    # From 1 to 4.
    size: int = 1
    tubes: int = 0


class SilhouetteSpec(NamedTuple):
    """The choices from which a silhouette is put together."""

    # biped, quad, protomech, vehicle, vtol, aircraft, spheroid, suit or trooper.
    body: str
    # From 0 for the lightest of its kind to 1 for the heaviest.
    bulk: float = 0.5
    # What it moves on: upright or reverse legs, or a vehicle's or a platoon's motive.
    drive: str = ""
    # The left and the right: hand, gun (a forearm with no hand) or stub.
    arms: tuple[str, ...] = ()
    # cage, slit, double or sensor; empty where the family decides.
    cockpit: str = ""
    # The largest first.
    fittings: tuple[VisibleWeapon, ...] = ()
    # Of jets, wings, tracks, aerial, cargo, airfoil and quad.
    extras: frozenset[str] = frozenset()
    # Picks among the parts that no figure decides. The variants of a chassis share it.
    family: int = 0

    def fitted(self, *locations: str) -> list[VisibleWeapon]:
        """List the fittings in these locations, the largest first."""
        return [fitting for fitting in self.fittings if fitting.location in locations]

    def pick(self, choices: Sequence[T], what: str) -> T:
        """Choose one of the `choices` by the design's family. Each `what` is chosen independently."""
        return choices[crc32(what.encode(), self.family) % FAMILY_PRIME % len(choices)]
