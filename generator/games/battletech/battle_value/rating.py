"""The `Rating` that each family of unit gives, and the steps for movement and armor that they share."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeVar

from generator.games.battletech.battle_value.inventory import Inventory
from generator.games.battletech.model.designs import BattleTech, Mech
from generator.games.battletech.model.remains import Remains
from generator.model.text import format_number
from generator.rules.arithmetic import Exact, ceil_div
from generator.rules.calculation_log import CalculationLog

Figure = TypeVar("Figure", bound=Exact)

# For a cramped cockpit, or for none at all.
POOR_CONTROL = Fraction(95, 100)

# The least MP for each target modifier from 1 up.
MODIFIER_STEPS = (3, 5, 7, 10, 18, 25)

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


class StepRecorder:
    """Records the steps that `cardwright explain` prints. Without a `CalculationLog`, it words nothing."""

    def __init__(self, working: CalculationLog | None) -> None:
        self.working = working

    def note(self, name: str, value: Figure, rule: str, formula: str, *terms: Exact | str) -> Figure:
        """Record how `value` was reached, and hand it back. Each `{}` in the formula takes a term."""
        if self.working is not None:
            shown = [term if isinstance(term, str) else format_number(term) for term in terms]
            self.working.note(name, format_number(value), formula.format(*shown), f"Battle Value: {rule}")
        return value

    def add(self, name: str, terms: list[tuple[str, Exact]], rule: str) -> Exact:
        """Add up named terms, and record those that are not 0."""
        total: Exact = 0
        for _, value in terms:
            if value:
                total += value
        if self.working is not None and any(value for _, value in terms):
            shown = [f"{label} {format_number(value)}" for label, value in terms if value]
            self.note(name, total, rule, "{}", " + ".join(shown).replace(" -", " −"))
        return total

    def assume(self, name: str, choice: Exact, what: str, *terms: Exact | str) -> None:
        """Record the ordinary choice for a fact that the design leaves out."""
        self.note(name, choice, "assumed, since the design does not say", what, *terms)


class Rating(NamedTuple):
    """The three parts of a Battle Value, which is (defense + offense) × the final factor, rounded once."""

    defense: Exact
    offense: Exact
    final_factor: Exact = 1

    @property
    def total(self) -> Exact:
        """The value before it is rounded."""
        total = self.defense + self.offense
        return total if self.final_factor == 1 else total * self.final_factor


def find_control_factor(inventory: Inventory, steps: StepRecorder, cramped: bool = False) -> Exact:
    """Give the final factor of a machine, which is lower for a drone or with a cramped cockpit."""
    if cramped or "drone_operating_system" in inventory.gear:
        return steps.note(
            "Control factor", POOR_CONTROL, "in the final factor", "cockpit" if cramped else "drone"
        )
    return 1


def apply_defense_factor(
    steps: StepRecorder, terms: list[tuple[str, Exact]], factor: Exact, least: int = 0
) -> Exact:
    """Give a unit's defense: the sum of its terms, times the factor for its type and its movement."""
    total = max(steps.add("Defensive rating", terms, "all that keeps it alive"), least)
    return steps.note("Defense", factor * total, "the rating times its factor", "{} × {}", total, factor)


def find_running_mp(walk: int, boosters: int = 0) -> int:
    """Give running MP or maximum thrust: 1.5 times the slower figure, or 2 or 2.5 times with boosters."""
    return ceil_div(walk * (3 + boosters), 2)


def find_target_modifier(
    steps: StepRecorder, run: int, jump: int = 0, umu: int = 0, *, flying: bool = False
) -> int:
    """Give the best of the modifiers for running, jumping and UMUs. Flying adds 1 to that for running."""
    running = bisect_right(MODIFIER_STEPS, run) + flying
    jumping = bisect_right(MODIFIER_STEPS, jump) + 1 if jump else 0
    best = max(running, jumping, bisect_right(MODIFIER_STEPS, umu))
    rule = "the best target modifier; jumping or flying adds 1"
    formula = "flying {}, jump {}, UMU {}" if flying else "run {}, jump {}, UMU {}"
    return steps.note("Target modifier", best, rule, formula, run, jump, umu)


@lru_cache(maxsize=256)
def find_speed_factor(mp: int) -> Fraction:
    """Give (0.5 + MP / 10) to the power 1.2, to two decimals. No whole MP comes near a half."""
    return Fraction(round(100 * (0.5 + mp / 10) ** 1.2), 100)


def apply_speed(steps: StepRecorder, terms: list[tuple[str, Exact]], mp: int) -> Exact:
    """Give a unit's offense: the sum of its terms, times the speed factor of this MP."""
    total = steps.add("Offensive rating", terms, "all that attacks")
    factor = steps.note(
        "Speed factor", find_speed_factor(mp), "to two decimals", "(0.5 + {} MP / 10) ^ 1.2", mp
    )
    return steps.note(
        "Offense", factor * total, "the rating times the speed factor", "{} × {}", total, factor
    )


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
