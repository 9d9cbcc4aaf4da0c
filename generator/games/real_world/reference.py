"""The figures of the reference sheet."""

from fractions import Fraction
from typing import Any

from generator.games.real_world import penetration
from generator.games.real_world.figures import Figures, Outcome, figures_for
from generator.model.house import NO_HOUSE_RULES, HouseRules
from generator.model.resources import data_file
from generator.rules.arithmetic import format_decimal, format_percent
from generator.rules.dice import FACES, totals, within


def mean_criticals(extra_rolls: int, figures: Figures) -> Fraction:
    """Give the mean of a normal roll that gives at least one, and extras at +1, +2 and so on."""
    extras = (_mean_of_roll(modifier, 0, figures) for modifier in range(1, extra_rolls + 1))
    return sum(extras, _mean_of_roll(0, 1, figures))


def _mean_of_roll(modifier: int, least: int, figures: Figures) -> Fraction:
    def criticals(total: int) -> int:
        return max(sum(total + modifier >= needed for needed in figures.critical_rolls), least)

    return sum((chance * criticals(total) for total, chance in totals(2).items()), Fraction())


def chance_of(outcome: Outcome) -> Fraction:
    """Give the chance of an outcome on one die."""
    return Fraction(outcome.last - outcome.first + 1, len(FACES))


def chance_of_explosion(turns: int, figures: Figures) -> Fraction:
    """Give the chance of exploding within so many turns in fire. The first is safe."""
    return within(max(turns - 1, 0), Fraction(1, figures.fire_die))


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
        "fuel_tank": [(outcome, format_percent(chance_of(outcome))) for outcome in figures.fuel_tank],
        "fire": {turns: format_percent(chance_of_explosion(turns, figures)) for turns in sheet["fire_turns"]},
        "example": _example(sheet["example"], figures),
    }


def _extra_rolls(count: int, figures: Figures) -> dict[str, Any]:
    return {
        "count": count,
        "last": penetration.CERTAIN + count * figures.extra_roll_step,
        "mean": format_decimal(mean_criticals(count, figures), 1),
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
