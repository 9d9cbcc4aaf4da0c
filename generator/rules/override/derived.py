"""Our profiles for weapons that have no official one, inferred from those that do."""

from functools import cache

from generator.model import equipment
from generator.model.equipment import Item, Weapon
from generator.rules.arithmetic import Exact, down, near, up
from generator.rules.override.profiles import Ranges, WeaponProfile, five_ranges, official_profiles
from generator.rules.override.tables import constants

ARTILLERY_RANGES = (None, 4, 4, 4, 4)
CAPITAL_REACH = {"short": 12, "medium": 24, "long": 40, "extreme": 50}
MISSILES_PER_DIE = 10
KINSHIP = frozenset({"energy", "ballistic", "missile", "laser", "ppc", "pulse", "flamer", "plasma", "streak"})


@cache
def derived_profile(item: Item) -> WeaponProfile | None:
    if isinstance(item, Weapon):
        return _ranged(item)
    if melee := constants()["derived_melee"].get(item.id):
        return WeaponProfile(
            name=item.name,
            card_name=item.short_name,
            damage=melee.get("damage", 0),
            heat=melee.get("heat", 0),
            tons_per_damage=melee.get("tons_per_damage", 0),
            ranges=five_ranges([melee["to_hit"]]),
            traits=frozenset({"physical"}),
            origin="derived",
        )
    return None


def _ranged(weapon: Weapon) -> WeaponProfile:
    relative = _relative(weapon)
    damage = _damage(weapon)
    # A rack of 3 points or less is a direct weapon.
    rack = weapon.damage_kind in ("per_missile", "artillery") and damage > 3
    base = max(down(damage, MISSILES_PER_DIE), 1) if rack else 0
    traits = {
        "rapid_fire": bool(weapon.flags & {"ultra", "rotary"}),
        "cluster": "cluster" in weapon.flags and not rack and damage > 3,
        "one_shot": "one_shot" in weapon.flags,
        "anti_infantry": "burst" in weapon.flags or "anti_infantry" in relative.traits,
    }
    aids = relative.aids - {"targeting_computer"}
    return WeaponProfile(
        name=weapon.name,
        card_name=weapon.short_name,
        damage=damage,
        heat=weapon.heat * (3 if "rotary" in weapon.flags else 1),
        ranges=_ranges(weapon),
        variable=weapon.damage_by_range if weapon.damage_kind == "by_range" else (),
        missile_base=base,
        missile_dice=up(damage, MISSILES_PER_DIE) if rack else 0,
        missile_load=base,
        heat_damage=relative.heat_damage,
        traits=frozenset(trait for trait, has in traits.items() if has),
        aids=aids | {"targeting_computer"} if "direct_fire" in weapon.flags else aids,
        family=relative.family,
        ammo=relative.ammo if weapon.ammo_type else "",
        origin="derived",
    )


def _damage(weapon: Weapon) -> Exact:
    """On the TW scale, if everything hits."""
    if weapon.damage_kind == "per_missile":
        return int(weapon.damage * weapon.rack_size)
    if weapon.damage_kind == "infantry":
        return max(near(weapon.infantry_damage), int(weapon.infantry_damage > 0))
    if weapon.damage_kind == "by_range":
        return max(weapon.damage_by_range)
    if "rotary" in weapon.flags:
        return up(3 * weapon.damage, 2)
    return weapon.damage if weapon.damage.denominator > 1 else int(weapon.damage)


def _ranges(weapon: Weapon) -> Ranges:
    if "artillery" in weapon.flags:
        return ARTILLERY_RANGES
    # An infantry weapon's range class is its short range.
    reach = weapon.infantry_range
    medium, long = weapon.ranges[-2:] if len(weapon.ranges) > 1 and not reach else (2 * reach, 3 * reach)
    if weapon.scale == "capital":
        # Capital weapons have no ground ranges, so their reach in space stands in.
        medium, long = 0, CAPITAL_REACH.get(weapon.aero_max_range, CAPITAL_REACH["extreme"])
    table = constants()["derived_ranges"]
    modifiers = list(table[max(least for least in table if least <= long)])
    if medium >= 13 or long >= 25:
        modifiers[2] = 0
    too_close = (4, 2) if weapon.min_range >= 4 else (2, 0) if weapon.min_range else (0, 0)
    return five_ranges(
        m + extra + weapon.to_hit for m, extra in zip(modifiers, (*too_close, 0, 0, 0), strict=False)
    )


def _relative(weapon: Weapon) -> WeaponProfile:
    """The official weapon of the same sort and ammunition that is nearest in damage."""

    def sort_of(other: Weapon) -> tuple[str, frozenset[str]]:
        return other.ammo_type.removesuffix("_primitive").removesuffix("_imp"), other.flags & KINSHIP

    officials = ((equipment.find(item), found[0]) for item, found in official_profiles().items())
    kin = [
        (("battle_armor" in item.flags, abs(profile.damage - _damage(weapon))), profile)
        for item, profile in officials
        if isinstance(item, Weapon) and sort_of(item) == sort_of(weapon) and "infantry" not in weapon.flags
    ]
    return min(kin, key=lambda pair: pair[0])[1] if kin else WeaponProfile("", "")
