"""Builds the figures of the reference sheet."""

from typing import Any

from generator.games.air_strike import odds
from generator.games.air_strike.design import (
    MODERN,
    OLD,
    AirGun,
    Bomb,
    Rocket,
    list_weapons_by_key,
    load_platforms,
)
from generator.games.air_strike.figures import Figures, load_figures
from generator.games.air_strike.profile import AirProfile, list_ring_parts
from generator.games.air_strike.rows import DefenceRowBuilder, StrikeRowBuilder, format_roll_under
from generator.model.house import HouseRules
from generator.model.text import format_number
from generator.rules.arithmetic import format_decimal, format_percent
from generator.rules.calculation_log import CalculationLog
from generator.rules.dice import at_most
from generator.rules.ruleset import InUse
from generator.rules.wording import Phrasebook, load_wording


def build_reference_tables(house: HouseRules, in_use: InUse = None) -> dict[str, Any]:
    """Build the figures that `templates/air-strike/reference.html` sees as `tables`."""
    figures = load_figures(house)
    strike, defence = (
        StrikeRowBuilder(figures, CalculationLog()),
        DefenceRowBuilder(figures, CalculationLog()),
    )
    weapons = list_weapons_by_key()
    rockets = [weapon for weapon in weapons.values() if isinstance(weapon, Rocket)]
    targets = [load_platforms()[name] for name in figures.targets]
    bombs = {key: weapon for key, weapon in weapons.items() if isinstance(weapon, Bomb)}
    iron = bombs["iron_bomb"]
    saves = {"In the open": None, **figures.saves}
    return {
        "figures": figures,
        "says": Phrasebook(load_wording(__package__), f=figures).word_phrases(),
        "uses": _list_topics(in_use),
        "platforms": load_platforms(),
        "weapons": weapons,
        "contact": {link: strike.build_contact(link) for link in figures.contact},
        "finds": format_percent(at_most(figures.finds_target)),
        "mean_delay": format_number(odds.compute_mean_delay(figures)),
        "bombs": {key: strike.build_bomb_row(bomb) for key, bomb in bombs.items()},
        "reach": odds.compute_greatest_reach(iron, figures),
        "rings": strike.build_rings(),
        "ring_parts": list_ring_parts(strike.build_rings()),
        "cover": [_build_cover_row(name, save, iron, figures) for name, save in saves.items()],
        "rockets": [row for rocket in rockets for row in strike.list_rocket_rows(rocket, hovers=True)],
        "guns": [defence.build_gun_row(weapon) for weapon in weapons.values() if isinstance(weapon, AirGun)],
        "targets": [(target, defence.list_threats(target)) for target in targets],
        "escapes": {era: _list_escape_rolls(era, figures) for era in (MODERN, OLD)},
        "dogfights": {agility: defence.list_dogfights(agility) for agility in figures.agilities},
    }


def _list_topics(in_use: InUse) -> dict[str, bool]:
    """Tell which parts of the rules a pack's units need. Without a pack, all are."""
    cards = [card for card in in_use or () if isinstance(card, AirProfile)]
    needed_by = {
        "calling": any(card.called_in or card.contact or card.bombs for card in cards),
        "bombs": any(card.bombs or card.rings or card.shelter for card in cards),
        "rockets": any(card.rockets for card in cards),
        "guns": any(card.guns or card.flies for card in cards),
        "missiles": any(card.missiles for card in cards),
        "dogfights": any(missile.airborne for card in cards for missile in card.missiles),
    }
    return {topic: in_use is None or is_needed for topic, is_needed in needed_by.items()}


def _build_cover_row(name: str, save: int | None, bomb: Bomb, figures: Figures) -> dict[str, Any]:
    """Build the row for what a bomb does to a figure at the aim point, in one sort of cover."""
    return {
        "name": name,
        "save": save,
        "hits": format_decimal(odds.compute_mean_hits(bomb, save, figures), 1),
        "unharmed": format_percent(odds.compute_unharmed_chance(bomb, save, figures)),
    }


def _list_escape_rolls(era: str, figures: Figures) -> list[str]:
    """List the rolls on which each AGI escapes a missile of one era."""
    rolls = [odds.compute_escape_roll(agility, era, figures) for agility in figures.agilities]
    return [format_roll_under(roll) for roll in rolls]
