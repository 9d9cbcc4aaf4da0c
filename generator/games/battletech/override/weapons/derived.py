"""Derives our own profiles for weapons that have no official one, from those that do."""

from fractions import Fraction
from functools import cache

from generator.games.battletech.common.weapon_profiles import (
    Ranges,
    WeaponProfile,
    load_official_profiles,
    pad_ranges,
)
from generator.games.battletech.model import equipment
from generator.games.battletech.model.equipment import Item, Weapon
from generator.games.battletech.override.tables import constants
from generator.rules.arithmetic import Exact, ceil_div, floor_div, round_half_up

CLASSIFYING_FLAGS = frozenset(
    {"energy", "ballistic", "missile", "laser", "ppc", "pulse", "flamer", "plasma", "streak"}
)
# A type of ammunition, and the `CLASSIFYING_FLAGS` that a weapon has.
WeaponClass = tuple[str, frozenset[str]]


@cache
def derive_profile(item: Item) -> WeaponProfile | None:
    """Work out a profile from Total Warfare figures, for an item with no official one."""
    if isinstance(item, Weapon):
        return _derive_ranged_profile(item)
    if melee := constants()["derived_melee"].get(item.id):
        return WeaponProfile(
            name=item.name,
            card_name=item.short_name,
            damage=melee.get("damage", 0),
            heat=melee.get("heat", 0),
            tons_per_damage=melee.get("tons_per_damage", 0),
            ranges=pad_ranges([melee["to_hit"]]),
            traits=frozenset({"physical"}),
            origin="derived",
        )
    return None


def _derive_ranged_profile(weapon: Weapon) -> WeaponProfile:
    """Work out a ranged weapon's profile. What its figures do not say comes from the nearest official one."""
    nearest = _find_nearest_official(weapon)
    damage = _derive_damage(weapon)
    # A rack of 3 points or less is a direct weapon.
    rack = weapon.damage_kind in ("per_missile", "artillery") and damage > 3
    per_die = constants()["damage_per_missile_die"]
    base = max(floor_div(damage, per_die), 1) if rack else 0
    traits = {
        "rapid_fire": bool(weapon.flags & {"ultra", "rotary"}),
        "cluster": "cluster" in weapon.flags and not rack and damage > 3,
        "one_shot": "one_shot" in weapon.flags,
        "anti_infantry": "burst" in weapon.flags or "anti_infantry" in nearest.traits,
    }
    aids = nearest.aids - {"targeting_computer"}
    return WeaponProfile(
        name=weapon.name,
        card_name=weapon.short_name,
        damage=damage,
        heat=weapon.heat * (3 if "rotary" in weapon.flags else 1),
        ranges=_derive_ranges(weapon),
        variable=weapon.damage_by_range if weapon.damage_kind == "by_range" else (),
        missile_base=base,
        missile_dice=ceil_div(damage, per_die) if rack else 0,
        missile_load=base,
        heat_damage=nearest.heat_damage,
        traits=frozenset(trait for trait, has in traits.items() if has),
        aids=aids | {"targeting_computer"} if "direct_fire" in weapon.flags else aids,
        family=nearest.family,
        ammo=nearest.ammo if weapon.ammo_type else "",
        origin="derived",
    )


def _derive_damage(weapon: Weapon) -> Exact:
    """Work out a weapon's damage on the Total Warfare scale, if everything hits."""
    if weapon.damage_kind == "per_missile":
        return int(weapon.damage * weapon.rack_size)
    if weapon.damage_kind == "infantry":
        return max(round_half_up(weapon.infantry_damage), int(weapon.infantry_damage > 0))
    if weapon.damage_kind == "by_range":
        return max(weapon.damage_by_range)
    if "rotary" in weapon.flags:
        return ceil_div(3 * weapon.damage, 2)
    return weapon.damage if weapon.damage.denominator > 1 else int(weapon.damage)


def _derive_ranges(weapon: Weapon) -> Ranges:
    """Work out a weapon's range modifiers from its reach, its minimum range and its own modifier."""
    if "artillery" in weapon.flags:
        return pad_ranges(constants()["artillery_ranges"])
    medium, long = _find_reach(weapon)
    table = constants()["derived_ranges"]
    modifiers = list(table[max(least for least in table if least <= long)])
    if medium >= 13 or long >= 25:
        modifiers[2] = 0
    # A minimum range spoils point blank, and a long one short range too.
    if weapon.min_range:
        modifiers[0] += 4 if weapon.min_range >= 4 else 2
    if weapon.min_range >= 4 and len(modifiers) > 1:
        modifiers[1] += 2
    return pad_ranges(modifier + weapon.to_hit for modifier in modifiers)


def _find_reach(weapon: Weapon) -> tuple[int, int]:
    """Give the last hexes of a weapon's medium range and of its long range in Total Warfare."""
    if weapon.scale == "capital":
        in_space = constants()["capital_reach"]
        return 0, in_space.get(weapon.aero_max_range, in_space["extreme"])
    if weapon.infantry_range or len(weapon.ranges) < 2:
        # An infantry weapon's range class is its short range.
        return 2 * weapon.infantry_range, 3 * weapon.infantry_range
    return weapon.ranges[-2], weapon.ranges[-1]


def _find_nearest_official(weapon: Weapon) -> WeaponProfile:
    """Find the official profile of a weapon's class that is nearest in damage, or else give a blank one.

    A profile for battle armor is taken only if the class has no other.
    """
    candidates = None if "infantry" in weapon.flags else _index_official_profiles().get(_classify(weapon))
    if not candidates:
        return WeaponProfile("", "")
    damage = _derive_damage(weapon)

    def rank(candidate: tuple[bool, WeaponProfile]) -> tuple[bool, Fraction]:
        is_for_suit, profile = candidate
        return is_for_suit, abs(Fraction(profile.damage - damage))

    _, nearest = min(candidates, key=rank)
    return nearest


def _classify(weapon: Weapon) -> WeaponClass:
    """Give the class within which weapons are compared."""
    return weapon.ammo_type.removesuffix("_primitive").removesuffix("_imp"), weapon.flags & CLASSIFYING_FLAGS


@cache
def _index_official_profiles() -> dict[WeaponClass, list[tuple[bool, WeaponProfile]]]:
    """Index the official profiles by their class, each with whether it is for battle armor."""
    by_sort: dict[WeaponClass, list[tuple[bool, WeaponProfile]]] = {}
    for item_id, profiles in load_official_profiles().items():
        if isinstance(item := equipment.find(item_id), Weapon):
            by_sort.setdefault(_classify(item), []).append(("battle_armor" in item.flags, profiles[0]))
    return by_sort
