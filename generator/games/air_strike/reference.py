"""The figures of the reference sheet."""

from typing import Any

from generator.games.air_strike import odds
from generator.games.air_strike.design import MODERN, OLD, Bomb, Gun, Rocket, list_weapons_by_key, platforms
from generator.games.air_strike.figures import Figures, load_figures
from generator.games.air_strike.profile import list_ring_parts
from generator.games.air_strike.rows import DefenceRowBuilder, StrikeRowBuilder, format_roll_under
from generator.model.house import HouseRules
from generator.model.text import format_number
from generator.rules.arithmetic import format_decimal, format_percent
from generator.rules.calculation_log import CalculationLog
from generator.rules.dice import at_most


def build_reference_tables(house: HouseRules) -> dict[str, Any]:
    """Give the figures that the reference sheet prints."""
    figures = load_figures(house)
    strike, defence, weapons = (
        StrikeRowBuilder(figures, CalculationLog()),
        DefenceRowBuilder(figures, CalculationLog()),
        list_weapons_by_key(),
    )
    bombs = {key: weapon for key, weapon in weapons.items() if isinstance(weapon, Bomb)}
    iron = bombs["iron_bomb"]
    return {
        "figures": figures,
        "platforms": platforms(),
        "weapons": weapons,
        "contact": {link: strike.contact(link) for link in figures.contact},
        "finds": format_percent(at_most(figures.finds_target)),
        "mean_delay": format_number(odds.compute_mean_delay(figures)),
        "bombs": {key: strike.bomb(bomb) for key, bomb in bombs.items()},
        "reach": odds.compute_greatest_reach(iron, figures),
        "rings": strike.rings(),
        "ring_parts": list_ring_parts(strike.rings()),
        "cover": [
            {
                "name": name,
                "save": save,
                "hits": format_decimal(odds.compute_mean_hits(iron, save, figures), 1),
                "unharmed": format_percent(odds.compute_unharmed_chance(iron, save, figures)),
            }
            for name, save in {"In the open": None, **figures.saves}.items()
        ],
        "rockets": [row for w in weapons.values() if isinstance(w, Rocket) for row in strike.rocket(w, True)],
        "guns": [defence.gun(weapon) for weapon in weapons.values() if isinstance(weapon, Gun)],
        "targets": [(platforms()[name], defence.threats(platforms()[name])) for name in figures.targets],
        "escapes": {era: _escape_rolls(era, figures) for era in (MODERN, OLD)},
        "dogfights": {agility: defence.dogfights(agility) for agility in figures.agilities},
    }


def _escape_rolls(era: str, figures: Figures) -> list[str]:
    rolls = [odds.compute_escape_roll(agility, era, figures) for agility in figures.agilities]
    return [format_roll_under(roll) for roll in rolls]
