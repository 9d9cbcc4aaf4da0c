"""Builds the figures of the reference sheet, with their exact chances."""

from fractions import Fraction
from typing import Any

from generator.games.real_world import penetration
from generator.games.real_world.figures import DieOutcome, Figures, load_figures
from generator.games.real_world.profile import VehicleProfile
from generator.model.house import NO_HOUSE_RULES, HouseRules
from generator.model.resources import data_file
from generator.rules.arithmetic import format_decimal, format_percent
from generator.rules.dice import FACES, totals, within
from generator.rules.ruleset import InUse
from generator.rules.wording import Phrasebook, load_wording


def build_reference_tables(house: HouseRules, in_use: InUse = None) -> dict[str, Any]:
    """Build the figures that `templates/real-world/reference.html` sees as `tables`."""
    figures = load_figures(house)
    sheet = data_file(__package__, "reference.yaml")
    damages = sheet["damages"]
    grid = {}
    for armor in sheet["armors"]:
        grid[armor] = [penetration.compute_penetration_value(damage, armor, figures) for damage in damages]
    fuel_tank = [(outcome, format_percent(_compute_outcome_chance(outcome))) for outcome in figures.fuel_tank]
    fire = {turns: format_percent(compute_explosion_chance(turns, figures)) for turns in sheet["fire_turns"]}
    return {
        "figures": figures,
        "says": Phrasebook(load_wording(__package__), f=figures).word_phrases(),
        "uses": _list_topics(in_use),
        "published": load_figures(NO_HOUSE_RULES),
        "certain": penetration.CERTAIN,
        "damages": damages,
        "grid": grid,
        "extra_rolls": [_build_extra_rolls_row(count, figures) for count in range(figures.gutted + 1)],
        "fuel_tank": fuel_tank,
        "fire": fire,
        "example": _work_example(sheet["example"], figures),
    }


def _list_topics(in_use: InUse) -> dict[str, bool]:
    """Tell which parts of the rules a pack's vehicles need. Without a pack, all are."""
    cards = [card for card in in_use or () if isinstance(card, VehicleProfile)]
    mounts = {weapon.mount for card in cards for weapon in card.weapons}
    needed_by = {
        "coaxial": "coaxial" in mounts,
        "exposed": "exposed" in mounts,
        "smoke_tubes": any(card.smoke_tubes for card in cards),
        "engine_smoke": any(card.engine_smoke for card in cards),
        # Each card has its own rolls worked out.
        "every_value": False,
    }
    return {topic: in_use is None or is_needed for topic, is_needed in needed_by.items()}


def _compute_outcome_chance(outcome: DieOutcome) -> Fraction:
    """Work out the chance of an outcome on one die."""
    return Fraction(outcome.last - outcome.first + 1, len(FACES))


def _build_extra_rolls_row(count: int, figures: Figures) -> dict[str, Any]:
    """Build the row for a number of extra critical rolls: the last value that earns it, and its mean hits."""
    return {
        "count": count,
        "last": penetration.CERTAIN + count * figures.extra_roll_step,
        "mean": format_decimal(compute_mean_criticals(count, figures), 1),
    }


def _work_example(given: dict[str, int], figures: Figures) -> dict[str, Any]:
    """Work out the shot that the sheet explains step by step."""
    shot = given["penetration"], given["armor"], figures
    value = penetration.compute_penetration_value(*shot)
    return {
        **given,
        "formula": penetration.format_formula(*shot),
        "value": value,
        "roll": penetration.compute_roll_needed(value, figures.cap_battletech_armor, figures),
        "extra_rolls": penetration.count_extra_rolls(value, figures),
        "armor_left": given["armor"] - given["damage"],
    }


def compute_mean_criticals(extra_rolls: int, figures: Figures) -> Fraction:
    """Work out the mean critical hits of one penetration.

    The first roll gives at least one, and the extra rolls are at +1, +2 and so on.
    """
    extras = (_compute_roll_mean(modifier, 0, figures) for modifier in range(1, extra_rolls + 1))
    return sum(extras, _compute_roll_mean(0, 1, figures))


def _compute_roll_mean(modifier: int, least: int, figures: Figures) -> Fraction:
    """Work out the mean critical hits of one 2D6 roll that gives at least `least`."""

    def count_criticals(total: int) -> int:
        return max(sum(total + modifier >= needed for needed in figures.critical_rolls), least)

    return sum((chance * count_criticals(total) for total, chance in totals(2).items()), Fraction())


def compute_explosion_chance(turns: int, figures: Figures) -> Fraction:
    """Work out the chance of exploding within so many turns in fire. The first turn is safe."""
    return within(max(turns - 1, 0), Fraction(1, figures.fire_die))
