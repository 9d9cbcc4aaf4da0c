"""Ammunition as a card lists it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from generator.model.equipment import Ammo
from generator.model.text import format_number, join_with_dots
from generator.rules.override_space.guns import GunType, Magazine


class Supply(NamedTuple):
    name: str
    rounds: int


def supplies(magazine: Magazine) -> tuple[Supply, ...]:
    counted: Counter[str] = Counter()
    for ammo, rounds in magazine.items():
        counted[_name(ammo)] += rounds
    return tuple(Supply(*entry) for entry in counted.items())


def tally(kinds: Iterable[Supply]) -> str:
    """Each kind of round, with a line for the number left."""
    return join_with_dots(f"{name} ({format_number(rounds)}) _____" for name, rounds in kinds)


def ammunition_faults(guns: Sequence[GunType], magazine: Magazine) -> Iterator[str]:
    """Where a design's launchers and rounds do not match. The figures are printed all the same."""
    for weapon in dict.fromkeys(gun.weapon for gun in guns):
        needs = weapon.ammo_type and weapon.flags.isdisjoint(("one_shot", "mg_array"))
        if needs and not any(ammo.fits(weapon) for ammo in magazine):
            yield f"The design lists no ammunition for the {weapon.short_name}."
    for ammo, rounds in magazine.items():
        if ammo.ammo_type != "coolant_pod" and not any(ammo.fits(gun.weapon) for gun in guns):
            yield f"{rounds} rounds of {_name(ammo)} fit no weapon here."


def _name(ammo: Ammo) -> str:
    return re.sub(r" Ammo$| \(Clan\)|-capable", "", ammo.short_name)
