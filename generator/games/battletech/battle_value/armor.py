"""What armor is worth, by its type."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

from generator.games.battletech.battle_value.inventory import Inventory
from generator.games.battletech.battle_value.steps import StepRecorder
from generator.games.battletech.model.designs import BattleTech, Mech
from generator.games.battletech.model.remains import Remains
from generator.rules.arithmetic import Exact

# Factors are in tenths, so that the usual sums stay whole numbers.
PLAIN_TENTHS = 10
ARMOR_TENTHS = {
    "hardened": 20,
    "reactive": 15,
    "reflective": 15,
    "ballistic_reinforced": 15,
    "ferro_lamellor": 12,
    "anti_penetrative_ablation": 12,
    "heat_dissipating": 11,
}
BLUE_SHIELD_TENTHS = 2
HARJEL = {"harjel_ii": Fraction(11, 10), "harjel_iii": Fraction(12, 10)}
MODULAR_POINTS = 10
_BY_LOCATION = frozenset({"modular_armor", *HARJEL})


def count_points_left(whole: Mapping[str, int], left: Mapping[str, int]) -> Mapping[str, int]:
    """Give the points of each location after damage."""
    if not left:
        return whole
    return {location: left.get(location, points) for location, points in whole.items()}


def find_blue_shield_tenths(inventory: Inventory) -> int:
    """Give what a Blue Shield adds to the factors of armor and structure."""
    return BLUE_SHIELD_TENTHS if "blue_shield" in inventory.gear else 0


def find_armor_type(design: BattleTech, location: str) -> str:
    """Give the type of one location's armor, patchwork or not."""
    return design.armor_types.get(location, design.armor_type)


def total_armor(design: BattleTech, inventory: Inventory, remains: Remains, steps: StepRecorder) -> Exact:
    """Value a unit's armor: 2.5 a point, times the factor of its type."""
    armor = count_points_left(design.armor, remains.armor)
    twice = "center_torso" if isinstance(design, Mech) and design.cockpit == "torso" else ""
    if design.armor_types or twice or not _BY_LOCATION.isdisjoint(inventory.gear):
        points_at = _group_by_factor(design, armor, inventory, twice)
    else:
        points_at = {_find_armor_tenths(design, design.armor_type, inventory): sum(armor.values())}
    rating = design.barrier_rating or PLAIN_TENTHS
    value = Fraction(rating * sum(tenths * points for tenths, points in points_at.items()), 40)
    if steps.working is not None:
        shown = " + ".join(f"{points} × {float(tenths / 10):g}" for tenths, points in points_at.items())
        formula = "({}) × 2.5" if rating == PLAIN_TENTHS else "({}) × 2.5 × BAR {} / 10"
        steps.note("Armor value", value, "points times the factor of their type", formula, shown, rating)
    return value


def _find_armor_tenths(design: BattleTech, armor_type: str, inventory: Inventory) -> int:
    tenths = ARMOR_TENTHS.get(armor_type, PLAIN_TENTHS) + find_blue_shield_tenths(inventory)
    return tenths // 2 if armor_type == "commercial" and isinstance(design, Mech) else tenths


def _group_by_factor(
    design: BattleTech, armor: Mapping[str, int], inventory: Inventory, twice: str
) -> Mapping[Exact, int]:
    """Add up the points that have each factor. A torso-mounted cockpit makes one location count `twice`."""
    points_in: Counter[str] = Counter()
    for side, points in armor.items():
        location = side.replace("torso_rear", "torso")
        points_in[location] += 2 * points if location == twice else points
    for location in inventory.locations_of("modular_armor"):
        points_in[location] += MODULAR_POINTS
    points_at: Counter[Exact] = Counter()
    for location, points in points_in.items():
        tenths: Exact = _find_armor_tenths(design, find_armor_type(design, location), inventory)
        for flag, factor in HARJEL.items():
            if location in inventory.locations_of(flag):
                tenths *= factor
        points_at[tenths] += points
    return points_at
