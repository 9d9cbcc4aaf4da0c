"""The figures of the reference sheet."""

from typing import Any

from generator.games.real_world import odds, penetration
from generator.games.real_world.figures import Figures, figures_for
from generator.model.house import NO_HOUSE_RULES, HouseRules
from generator.model.resources import data_file
from generator.rules.arithmetic import format_decimal, format_percent


def reference_tables(house: HouseRules) -> dict[str, Any]:
    """Give the figures that the reference sheet prints."""
    figures, sheet = figures_for(house), data_file(__package__, "reference.yaml")
    damages = sheet["damages"]
    grid = {}
    for armor in sheet["armors"]:
        grid[armor] = [penetration.penetration_value(damage, armor, figures) for damage in damages]
    return {
        "figures": figures,
        "published": figures_for(NO_HOUSE_RULES),
        "certain": penetration.CERTAIN,
        "damages": damages,
        "grid": grid,
        "extra_rolls": [_extra_rolls(count, figures) for count in range(figures.gutted + 1)],
        "fuel_tank": [(outcome, format_percent(odds.chance_of(outcome))) for outcome in figures.fuel_tank],
        "fire": {
            turns: format_percent(odds.chance_of_explosion(turns, figures)) for turns in sheet["fire_turns"]
        },
        "example": _example(sheet["example"], figures),
    }


def _extra_rolls(count: int, figures: Figures) -> dict[str, Any]:
    return {
        "count": count,
        "last": penetration.CERTAIN + count * figures.extra_roll_step,
        "mean": format_decimal(odds.mean_criticals(count, figures), 1),
    }


def _example(given: dict[str, int], figures: Figures) -> dict[str, Any]:
    shot = given["penetration"], given["armor"], figures
    value = penetration.penetration_value(*shot)
    return {
        **given,
        "formula": penetration.format_formula(*shot),
        "value": value,
        "roll": penetration.roll_needed(value, figures.cap_battletech_armor, figures),
        "extra_rolls": penetration.extra_rolls(value, figures),
        "armor_left": given["armor"] - given["damage"],
    }
