"""The figures of the space reference sheet."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from generator.model import equipment
from generator.model.house import HouseRules
from generator.model.resources import data_file
from generator.rules.arithmetic import up
from generator.rules.at2_missiles.odds import percent
from generator.rules.override_space import RULESET
from generator.rules.override_space.constants import Constants, constants, spans
from generator.rules.override_space.missiles import playtest_salvo
from generator.rules.override_space.squadron_rules import ROLLS, squadron_rules

MOST_DICE = 8
TOTALS = tuple(range(1, 16))
KINDS = {
    "fighter": "fighters",
    "small_craft": "Small Craft",
    "dropship": "DropShips",
    "jumpship": "JumpShips",
    "warship": "WarShips",
    "station": "stations",
}


class Odds(NamedTuple):
    dice: int
    mean: Fraction
    # The chance of at least each of TOTALS, in percent; empty where it cannot be rolled.
    at_least: tuple[str, ...]


def tables(house: HouseRules) -> dict[str, Any]:
    rules, own = constants(house), data_file(RULESET.package, "reference.yaml")
    missiles = {name: equipment.find(item) for name, item in own["capital_missiles"].items()}
    figures = {
        "rules": rules,
        "squadron": squadron_rules(),
        "rolls": ROLLS,
        "ranges": {scale: spans(ends) for scale, ends in rules.ranges.items()},
        "criticals": [(critical, _who(critical.kinds)) for critical in rules.criticals],
        "totals": TOTALS,
        "odds": list(m_dice_odds(rules)),
        "example": _example(rules),
        "capital_missiles": [
            (name, ammo, playtest_salvo(ammo.missile_av, rules))
            for name, ammo in missiles.items()
            if isinstance(ammo, equipment.Ammo)
        ],
    }
    return dict(own | figures)


def m_dice_odds(rules: Constants) -> Iterator[Odds]:
    """Found by counting every roll, before any maximum."""
    ways = Counter({0: 1})
    for dice in range(1, MOST_DICE + 1):
        ways = sum(
            (Counter({t + face: n for t, n in ways.items()}) for face in rules.m_dice.faces), Counter()
        )
        chances = [Fraction(sum(n for t, n in ways.items() if t >= least), ways.total()) for least in TOTALS]
        mean = Fraction(sum(total * n for total, n in ways.items()), ways.total())
        yield Odds(dice, mean, tuple(map(_percent, chances)))


def _percent(chance: Fraction) -> str:
    if not chance:
        return ""
    return "<0.1" if chance < Fraction(1, 2000) else percent(chance, 1)


def _who(kinds: list[str]) -> str:
    others = [name for kind, name in KINDS.items() if kind not in kinds]
    if len(others) < 2:
        return " but ".join(["all", *others])
    return ", ".join(KINDS[kind] for kind in kinds)


def _example(rules: Constants) -> dict[str, Any]:
    """A bay of four NL45s."""
    laser = equipment.find("Naval Laser 45")
    assert isinstance(laser, equipment.Weapon)
    each = laser.av[0]
    return {"each": each, "av": 4 * each, "damage": up(4 * each, rules.divisors.damage)}
