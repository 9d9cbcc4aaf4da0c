"""Chooses the rules of play for a card's back: only those that bear on its unit."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.games.gothic.model.designs import NamedRule
from generator.games.gothic.profile import EscortsProfile, GothicProfile, ShipProfile, list_singles
from generator.games.gothic.rules.armament import look_up_craft
from generator.games.gothic.rules.campaign import CAMPAIGN
from generator.games.gothic.rules.gunnery import GUNNERY_COLUMNS, count_gunnery_dice, uses_gunnery_table
from generator.games.gothic.rules.notation import ARCS
from generator.games.gothic.rules.play import list_fleet_rules, look_up_rules
from generator.games.gothic.rules.tables import TABLES, SpecialOrder

REPAIR = "Repair:"
# The rolls that start each result of catastrophic damage, such as "9–11:".
_RESULT = re.compile(r" ([0-9–]+:) ")
# The gunnery table shows at least this much firepower, and at most.
LEAST_FIREPOWER, MOST_FIREPOWER = 10, TABLES["gunnery"]["largest"]


class GunneryRow(NamedTuple):
    """One sort of target, and the dice against it for each firepower."""

    target: str
    dice: list[int]


class BackSections(NamedTuple):
    """The sections of a card's back, in the order of a turn."""

    orders: list[SpecialOrder]
    checks: list[NamedRule]
    # Its faction's own rules, but for those on its front.
    fleet: list[NamedRule]
    firepowers: list[int]
    gunnery: list[GunneryRow]
    shooting: list[NamedRule]
    ordnance: list[NamedRule]
    harm: list[NamedRule]
    wreck: list[NamedRule]
    campaign: list[NamedRule]

    @property
    def damage(self) -> list[NamedRule]:
        """All its rules of damage, with the results for a wreck in one piece."""
        if not self.wreck:
            return self.harm
        (name, roll), *results = self.wreck
        return [*self.harm, NamedRule(name, " ".join([roll, *map(" ".join, results)]))]

    @property
    def repair(self) -> list[NamedRule]:
        """How it mends criticals, for the room under its table."""
        return [rule for rule in self.damage if rule.name == REPAIR]

    @property
    def reminders(self) -> list[NamedRule]:
        """What else a front prints in its spare room, the most useful first."""
        return [rule for rule in (*self.ordnance, *self.damage, *self.checks) if rule.name != REPAIR]


def build_back(unit: GothicProfile) -> BackSections:
    """Gather the rules for a ship, a squadron or a commander."""
    ships = [each for each in list_singles(unit) if isinstance(each, ShipProfile)]
    firepowers = _list_firepowers(ships)
    columns = zip(GUNNERY_COLUMNS.values(), *map(count_gunnery_dice, firepowers), strict=True)
    after_battle = CAMPAIGN["after_battle"] if unit.renown else {}
    is_squadron = isinstance(unit, EscortsProfile)
    shooting = ["firepower", "escort_firepower"] if is_squadron else ["firepower"]
    checks = ["brace", "checks"]
    if unit.rerolls:
        checks.append("rerolls")
    if is_squadron:
        checks.append("squadron")
    return BackSections(
        orders=list(unit.orders),
        checks=look_up_rules(*checks),
        fleet=list_fleet_rules([unit.faction], on_front=[""]),
        firepowers=firepowers,
        gunnery=[GunneryRow(column["short"], dice) for column, *dice in columns] if firepowers else [],
        shooting=look_up_rules(*shooting) if firepowers else [],
        ordnance=look_up_rules(*_list_ordnance_topics(ships)),
        harm=list(_list_damage_rules(unit, ships)),
        wreck=_list_wreck_rules(unit),
        campaign=[NamedRule(f"{name}:", text) for name, text in after_battle.items()],
    )


def _list_firepowers(ships: Sequence[ShipProfile]) -> list[int]:
    """List the columns of the gunnery table, up to the most firepower that the ships have in one arc."""
    lines = [line for ship in ships for line in ship.armament if uses_gunnery_table(line)]
    if not lines:
        return []

    def firepower_in(arc: str) -> int:
        return sum(line.value or 0 for line in lines if arc in line.arcs or not line.arcs)

    most = max(map(firepower_in, ARCS))
    return list(range(1, min(max(most, LEAST_FIREPOWER), MOST_FIREPOWER) + 1))


def _list_ordnance_topics(ships: Sequence[ShipProfile]) -> Iterator[str]:
    """Yield the rule's key for each sort of ordnance that the ships launch, and without craft for turrets."""
    crafts = [look_up_craft(craft) for ship in ships for craft in ship.attack_craft]
    roles = " ".join(f"{craft['role']} {craft['art']}" for craft in crafts)
    if any(line.torpedo_strength for ship in ships for line in ship.armament):
        yield "torpedoes"
    yield from (f"{role}s" for role in ("fighter", "bomber", "boat") if role in roles)
    if not crafts and any(ship.turrets for ship in ships):
        yield "turrets"


def _list_damage_rules(unit: GothicProfile, ships: Sequence[ShipProfile]) -> Iterator[NamedRule]:
    if any(ship.type == "Escort" for ship in ships):
        if any(ship.shields for ship in ships):
            yield from look_up_rules("shields")
        yield from look_up_rules("lost_escort")
    if isinstance(unit, ShipProfile) and unit.repair:
        yield NamedRule(REPAIR, unit.repair)


def _list_wreck_rules(unit: GothicProfile) -> list[NamedRule]:
    """List the roll for a ship with no hull left, and then each of its results."""
    if not isinstance(unit, ShipProfile) or not unit.catastrophe:
        return []
    roll, *results = _RESULT.split(unit.catastrophe)
    return [NamedRule("No hull boxes left:", roll), *map(NamedRule, results[::2], results[1::2])]
