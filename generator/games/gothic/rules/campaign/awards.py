"""The refits and crew skills that a ship has earned, and what they do to its figures."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from generator.games.gothic.model.changes import Effect
from generator.games.gothic.model.designs import Ship
from generator.games.gothic.rules import notation
from generator.games.gothic.rules.campaign import CAMPAIGN
from generator.games.gothic.rules.effects import Applied
from generator.games.gothic.rules.prices import PIRATES
from generator.model.text import humanize
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div
from generator.rules.rejected_values import RejectedValues

# Each is a key of a roster's entry, and of our tables.
REFITS, CREW_SKILLS = "refits", "crew_skills"
Row = dict[str, Any]


class Recipient(NamedTuple):
    """What the tables ask about a ship."""

    faction: str
    type: str
    # As its class has them.
    hits: int
    speeds: tuple[int, ...]
    # The sorts of its weapons.
    sorts: frozenset[str]


class Award(NamedTuple):
    """A refit or a crew skill."""

    key: str
    name: str
    rule: str
    is_refit: bool
    # Whether it is used up in a battle, and so has a box.
    once: bool
    effects: tuple[Applied, ...]


def all_keys(sort: str) -> list[str]:
    """List the refits or the skills of every fleet."""
    return list(dict.fromkeys(key for table in CAMPAIGN[sort].values() for key in table))


def table_of(sort: str, faction: str) -> dict[str, Row]:
    """Give the refits or the skills that a fleet rolls for."""
    table = CAMPAIGN[sort]["eldar" if faction in CAMPAIGN["eldar_tables"] else "standard"]
    return {} if faction in CAMPAIGN["barred"] else table


def list_awards(unit: Unit[Ship], ship: Recipient, rejections: RejectedValues) -> tuple[Award, ...]:
    """Give those that the roster lists. One that the ship cannot have is a slip."""
    return (*_awards_of(REFITS, unit, ship, rejections), *_awards_of(CREW_SKILLS, unit, ship, rejections))


def effects_of(awards: Iterable[Award]) -> list[Applied]:
    """List what they all do to the figures."""
    return [effect for award in awards for effect in award.effects]


def _awards_of(sort: str, unit: Unit[Ship], ship: Recipient, rejections: RejectedValues) -> Iterator[Award]:
    asked = [key for key in unit.choices.get(sort, ()) if key in all_keys(sort)]
    for index, key in enumerate(asked):
        reason = "no ship has the same one twice" if key in asked[:index] else why_barred(sort, key, ship)
        if reason:
            cause = f"{unit.known_as} cannot have {humanize(key)}: {reason}."
            rejections.add(cause, f'Take "{key}" out of its {humanize(sort)}.', sort)
            continue
        row = table_of(sort, ship.faction)[key]
        row = row | row.get(ship.faction, {})
        effects = [Applied(_read_effect(ship, *each), 1, row["name"]) for each in row.get("effects", ())]
        yield Award(key, row["name"], row["rule"], sort == REFITS, row.get("once", False), tuple(effects))


def why_barred(sort: str, key: str, ship: Recipient) -> str:
    """Say why a ship cannot have a refit or a skill, if it cannot."""
    row = table_of(sort, ship.faction).get(key, {})
    cases = [
        (ship.faction in CAMPAIGN["barred"], CAMPAIGN["barred"].get(ship.faction, "")),
        (sort == REFITS and ship.type not in notation.CAPITAL_SHIPS, "only capital ships are refitted"),
        (sort == REFITS and ship.faction == "pirates", PIRATES),
        (not row, "it is not on its fleet's tables"),
        (ship.faction in row.get("not_for", ()), "its fleet rolls again on that result"),
        (row.get("needs") == "craft" and "bay" not in ship.sorts, "it has no attack craft"),
        (row.get("needs") == "ordnance" and not ship.sorts & {"bay", "torpedoes"}, "it has no ordnance"),
    ]
    return next((reason for applies, reason in cases if applies), "")


def _read_effect(ship: Recipient, figure: str, how: str, value: int | str, weapons: str = "") -> Effect:
    by_the_ship = {
        "a quarter": ceil_div(ship.hits, 4),
        "the next band": notation.format_centimetres((*ship.speeds[1:], *ship.speeds[-1:])),
    }
    return Effect(figure, how, str(by_the_ship.get(str(value), value)), weapons=weapons)
