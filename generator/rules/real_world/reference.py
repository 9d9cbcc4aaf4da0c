"""The figures of the reference sheet."""

from typing import Any

from generator.model.house import HouseRules
from generator.rules.arithmetic import near
from generator.rules.real_world import odds, penetration
from generator.rules.real_world.figures import Figures, figures_for

ARMORS = (*range(1, 41), *range(45, 101, 5))
DAMAGES = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 35, 40, 45, 50, 60)
EXAMPLE = {"damage": 2, "penetration": 40, "armor": 25}
FIRE_TURNS = (1, 2, 3, 4, 5, 6)


def tables(house: HouseRules) -> dict[str, Any]:
    figures = figures_for(house)
    return {
        "figures": figures,
        "damages": DAMAGES,
        "grid": {a: [penetration.value(damage, a, figures) for damage in DAMAGES] for a in ARMORS},
        "extra_rolls": [_extra_rolls(count, figures) for count in range(figures.gutted + 1)],
        "fuel_tank": [(outcome, near(100 * odds.chance_of(outcome))) for outcome in figures.fuel_tank],
        "fire": {turns: near(100 * odds.exploded_in_fire(turns, figures)) for turns in FIRE_TURNS},
        "example": _example(figures),
    }


def _extra_rolls(count: int, figures: Figures) -> dict[str, Any]:
    return {
        "count": count,
        "last": penetration.CERTAIN + count * figures.extra_roll_step,
        "mean": f"{near(10 * odds.mean_criticals(count, figures)) / 10:.1f}",
    }


def _example(figures: Figures) -> dict[str, Any]:
    shot = EXAMPLE["penetration"], EXAMPLE["armor"], figures
    value = penetration.value(*shot)
    return {
        **EXAMPLE,
        "formula": penetration.formula(*shot),
        "value": value,
        "roll": penetration.roll(value, figures.cap_battletech_armor, figures),
        "extra_rolls": penetration.extra_rolls(value, figures),
        "armor_left": EXAMPLE["armor"] - EXAMPLE["damage"],
    }
