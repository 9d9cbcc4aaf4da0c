"""The weapon rows of a fighter or a Small Craft: one for each type of weapon in each arc."""

from collections import defaultdict
from collections.abc import Collection
from fractions import Fraction
from typing import NamedTuple

from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.arcs import ARCS
from generator.games.battletech.space.tables.constants import SpaceConstants
from generator.games.battletech.space.weapons.attacks import (
    Attack,
    AttackDamage,
    convert_volley,
    with_weapon_count,
)
from generator.games.battletech.space.weapons.guns import (
    GunType,
    MountedGun,
    count_rounds_by_bay,
    list_mounted_guns,
)
from generator.games.battletech.space.weapons.reach import Reach, list_reaches
from generator.games.battletech.space.weapons.shots import Volley, list_volleys
from generator.model.text import humanize
from generator.rules.calculation_log import CalculationLog
from generator.rules.condition import weapon_key


class ArcGroup(NamedTuple):
    """Identical weapons in one arc, with a volley for each kind of round that they carry."""

    gun: GunType
    arc: str
    number: int
    destroyed: int
    # The volleys of the weapons that are left; of all, where none is.
    volleys: list[Volley]
    # Each weapon's key in the condition.
    keys: tuple[str, ...]


class ArcWeapons(NamedTuple):
    """A converted weapon row, with an option for each kind of round.

    Its own figures are those of the first.
    """

    name: str
    short_name: str
    count: int  # type: ignore[assignment]
    arc: str
    scale: str
    bay_class: str
    native_av: tuple[Fraction, ...]
    damage: tuple[AttackDamage, ...]
    native_heat: int
    heat: int
    destroyed: int
    # The whole row's attack with each kind of round carried, and likewise one weapon's.
    options: tuple[Attack, ...]
    each: tuple[Attack, ...]
    keys: tuple[str, ...]
    # What the whole row does at each distance, with each kind of round; and likewise one weapon.
    reaches: tuple[tuple[Reach, ...], ...]
    reaches_each: tuple[tuple[Reach, ...], ...]


def group_weapons_by_arc(
    design: Craft, lost_mounts: Collection[int], rules: SpaceConstants
) -> list[ArcGroup]:
    """Gather identical weapons, arc by arc."""
    alike: defaultdict[tuple[GunType, str], list[MountedGun]] = defaultdict(list)
    for mounted in sorted(
        list_mounted_guns(design, lost_mounts), key=lambda mounted: ARCS.index(mounted.arc)
    ):
        alike[mounted.gun, mounted.arc].append(mounted)
    magazine = count_rounds_by_bay(design)[None]
    groups = []
    for (gun, arc), members in alike.items():
        lost = sum(member.destroyed for member in members)
        firing = {gun: len(members) - lost or lost}
        keys = tuple(weapon_key(member.mount) for member in members)
        groups.append(ArcGroup(gun, arc, len(members), lost, list_volleys(firing, magazine, rules), keys))
    return groups


def convert_weapon_row(group: ArcGroup, rules: SpaceConstants, working: CalculationLog) -> ArcWeapons:
    """Work out the figures of a group's row."""
    gun, label = group.gun, f"{group.gun.name}, {humanize(group.arc)}"
    options = each = tuple(convert_volley(volley, rules, working, label) for volley in group.volleys)
    reaches = reaches_each = tuple(list_reaches(volley, rules, working, label) for volley in group.volleys)
    if group.number > 1:
        alone = [with_weapon_count(volley, 1) for volley in group.volleys]
        each = tuple(convert_volley(volley, rules, working, f"One {label}") for volley in alone)
        reaches_each = tuple(list_reaches(volley, rules, working, f"One {label}") for volley in alone)
    first = options[0]
    return ArcWeapons(
        name=gun.name,
        short_name=gun.short_name,
        count=group.number,
        arc=group.arc,
        scale=gun.weapon.scale,
        bay_class=gun.weapon.bay_class,
        native_av=first.native_av,
        damage=first.damage,
        native_heat=first.native_heat,
        heat=first.heat,
        destroyed=group.destroyed,
        options=options,
        each=each,
        keys=group.keys,
        reaches=reaches,
        reaches_each=reaches_each,
    )


def count_firing(row: ArcWeapons) -> int:
    """Count the weapons that a row's figures are for: those that are left, or all if none is."""
    return row.count - row.destroyed or row.count
