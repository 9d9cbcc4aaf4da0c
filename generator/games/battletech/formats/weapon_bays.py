"""Sorting a large craft's weapons into the bays that fire together."""

from collections.abc import Iterable
from fractions import Fraction

from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import Weapon

MOST_STANDARD_AV = 700


def number_bays(lines: Iterable[tuple[Mount, bool]]) -> list[Mount]:
    """Give each weapon its bay. Whatever follows a weapon in its location belongs to that bay too."""
    mounts = []
    number = -1
    first: tuple[Mount, Weapon] | None = None
    total = Fraction(0)
    for mount, opens_bay in lines:
        # An unknown weapon that opens a bay still closes the one before it.
        if first and (first[0].location != mount.location or (opens_bay and not mount.known)):
            first = None
        if isinstance(weapon := mount.item, Weapon):
            value = _find_standard_attack_value(weapon)
            total += value
            if opens_bay or first is None or not _may_join_bay(mount, weapon, *first, total):
                number, first, total = number + 1, (mount, weapon), value
        mounts.append(mount._replace(bay=number) if first else mount)
    return mounts


def _find_standard_attack_value(weapon: Weapon) -> Fraction:
    if not weapon.av:
        return Fraction(0)
    return weapon.av[0] * 10 if weapon.scale == "capital" else weapon.av[0]


def _may_join_bay(mount: Mount, weapon: Weapon, first: Mount, first_weapon: Weapon, total: Fraction) -> bool:
    """Tell whether a weapon may join the bay that `first` opened, bringing its attack value to `total`."""
    return (
        mount.rear == first.rear
        and weapon.bay_class == first_weapon.bay_class
        and ("sub_capital" in weapon.flags or "sub_capital" not in first_weapon.flags)
        and (total <= MOST_STANDARD_AV or "mass_driver" in weapon.flags)
    )
