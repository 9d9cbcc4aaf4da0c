"""The campaign rules: the refits and crew skills that a ship earns, and a commander's renown."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from generator.games.gothic.model.changes import Effect
from generator.games.gothic.model.designs import GothicShip
from generator.games.gothic.rules import notation
from generator.games.gothic.rules.effects import AppliedEffect
from generator.games.gothic.rules.refit_prices import PIRATES
from generator.model.resources import data_file
from generator.model.text import humanize, join_with_dots, pluralize
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div
from generator.rules.rejected_values import RejectedValues

CAMPAIGN: dict[str, Any] = data_file(__package__, "campaign.yaml")
# Each is a key of a roster's entry, and of our tables.
EARNED_REFITS, CREW_SKILLS = "refits", "crew_skills"
Row = dict[str, Any]


class AwardRecipient(NamedTuple):
    """The facts about a ship that decide which awards it may have, and what they do."""

    faction: str
    type: str
    # As its class has them.
    hits: int
    speeds: tuple[int, ...]
    # The sorts of its weapons.
    sorts: frozenset[str]


class Award(NamedTuple):
    """A refit or a crew skill that a ship has earned in a campaign."""

    key: str
    name: str
    rule: str
    is_refit: bool
    # Whether it is used up in a battle, and so has a box.
    once: bool
    effects: tuple[AppliedEffect, ...]


class Renown(NamedTuple):
    """A commander's renown in a campaign, and what it gives him."""

    points: int
    title: str
    appeals: int
    # The Marks of Chaos or the Mechanicus refits that his rank allows.
    allowance: str
    # Without those that are rolled for.
    repair_points: int
    # The dice of his penal colonies, and how many of these he holds.
    repair_roll: str
    repair_rolls: int

    def __str__(self) -> str:
        return join_with_dots(
            [str(self.points), self.title, pluralize(self.appeals, "appeal"), self.allowance]
        )


def list_awards(
    unit: Unit[GothicShip], ship: AwardRecipient, rejections: RejectedValues
) -> tuple[Award, ...]:
    """List the refits and skills that a roster's entry gives a ship. One that it cannot have is rejected."""
    return (
        *_read_awards(EARNED_REFITS, unit, ship, rejections),
        *_read_awards(CREW_SKILLS, unit, ship, rejections),
    )


def _read_awards(
    sort: str, unit: Unit[GothicShip], ship: AwardRecipient, rejections: RejectedValues
) -> Iterator[Award]:
    asked = [key for key in unit.choices.get(sort, ()) if key in list_award_keys(sort)]
    for index, key in enumerate(asked):
        reason = (
            "no ship has the same one twice"
            if key in asked[:index]
            else explain_barred_award(sort, key, ship)
        )
        if reason:
            cause = f"{unit.known_as} cannot have {humanize(key)}: {reason}."
            rejections.add(cause, f'Take "{key}" out of its {humanize(sort)}.', sort)
            continue
        row = look_up_awards(sort, ship.faction)[key]
        effects = [
            AppliedEffect(_read_effect(ship, *each), 1, row["name"]) for each in row.get("effects", ())
        ]
        yield Award(
            key,
            row["name"],
            describe_award(row),
            sort == EARNED_REFITS,
            row.get("once", False),
            tuple(effects),
        )


def _read_effect(ship: AwardRecipient, figure: str, how: str, value: int | str, weapons: str = "") -> Effect:
    """Read an award's effect. Two values in campaign.yaml depend on the ship's own figures."""
    by_the_ship = {
        "a quarter": ceil_div(ship.hits, 4),
        "the next band": notation.format_centimetres((*ship.speeds[1:], *ship.speeds[-1:])),
    }
    return Effect(figure, how, str(by_the_ship.get(str(value), value)), weapons=weapons)


def list_award_keys(sort: str) -> list[str]:
    """List the keys of every faction's refits, or of every faction's skills."""
    return list(dict.fromkeys(key for table in CAMPAIGN[sort].values() for key in table))


def look_up_awards(sort: str, faction: str) -> dict[str, Row]:
    """Look up the refits or the skills that a faction rolls for, each row as that faction has it."""
    if faction in CAMPAIGN["barred"]:
        return {}
    table = CAMPAIGN[sort]["eldar" if faction in CAMPAIGN["eldar_tables"] else "standard"]
    return {key: row | row.get(faction, {}) for key, row in table.items()}


def describe_award(row: Row) -> str:
    """Word the rule of a refit or a skill for a card, which prints its figures with any effects applied."""
    rule: str = row["rule"]
    return f"{rule.removesuffix('.')}, as printed." if row.get("effects") else rule


def list_award_effects(awards: Iterable[Award]) -> list[AppliedEffect]:
    """List what some awards do to a ship's figures."""
    return [effect for award in awards for effect in award.effects]


def explain_barred_award(sort: str, key: str, ship: AwardRecipient) -> str:
    """Say why a ship cannot have a refit or a skill, if it cannot."""
    row = look_up_awards(sort, ship.faction).get(key, {})
    cases = [
        (ship.faction in CAMPAIGN["barred"], CAMPAIGN["barred"].get(ship.faction, "")),
        (
            sort == EARNED_REFITS and ship.type not in notation.CAPITAL_SHIPS,
            "only capital ships are refitted",
        ),
        (sort == EARNED_REFITS and ship.faction == "pirates", PIRATES),
        (not row, "it is not on its fleet's tables"),
        (ship.faction in row.get("not_for", ()), "its fleet rolls again on that result"),
        (row.get("needs") == "craft" and "bay" not in ship.sorts, "it has no attack craft"),
        (row.get("needs") == "ordnance" and not ship.sorts & {"bay", "torpedoes"}, "it has no ordnance"),
    ]
    return next((reason for applies, reason in cases if applies), "")


def read_renown(choices: Mapping[str, Any], faction: str) -> Renown | None:
    """Read the renown on a roster's entry, if it has any. An entry that only holds systems has the least."""
    systems = choices.get("systems", {})
    points = choices.get("renown") or int(bool(systems))
    if not points:
        return None
    rank, band = look_up_rank(points, faction), _find_band(points)
    repair_points = ceil_div(points, CAMPAIGN["mechanicus_renown"]) if faction == "mechanicus" else 0
    dice, rolls = "", 0
    for name, held in systems.items():
        income = CAMPAIGN["repair_points"][name][band]
        if isinstance(income, int):
            repair_points += income * held
        else:
            # Only penal colonies roll for theirs.
            dice, rolls = income, held
    return Renown(
        points=points,
        title=rank.get("title", ""),
        appeals=CAMPAIGN["appeals"][band],
        allowance="".join(pluralize(rank[noun], noun) for noun in ("mark", "refit") if rank.get(noun)),
        repair_points=repair_points,
        repair_roll=dice,
        repair_rolls=rolls,
    )


def _find_band(points: int) -> int:
    """Find the index of the band of renown, which is the same in each of the campaign's lists."""
    return bisect_right(CAMPAIGN["bands"], points) - 1


def look_up_rank(points: int, faction: str) -> dict[str, Any]:
    """Look up the title, Leadership and re-rolls that a faction's commander has at some renown."""
    return {key: values[_find_band(points)] for key, values in CAMPAIGN["ranks"].get(faction, {}).items()}
