"""The figures of the space reference sheet."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from generator.games.battletech.common.critical_tracks import list_critical_tracks
from generator.games.battletech.game import SPACE
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model import equipment
from generator.games.battletech.space.constants import Constants, constants
from generator.games.battletech.space.hex_maps import hexes_within, is_in_arc, outline, side_struck
from generator.games.battletech.space.missiles import Salvo, playtest_salvo
from generator.games.battletech.space.play import ROLLS, play_tables
from generator.games.battletech.space.squadron.rules import squadron_rules
from generator.model.house import HouseRules
from generator.model.resources import data_file
from generator.rules.arithmetic import ceil_div, format_percent

MOST_DICE = 8
TOTALS = tuple(range(1, 16))


class Odds(NamedTuple):
    """What so many M dice are likely to do."""

    dice: int
    mean: Fraction
    # The chance of at least each of TOTALS, in percent; empty where it cannot be rolled.
    at_least: tuple[str, ...]


def reference_tables(house: HouseRules) -> dict[str, Any]:
    """Give the figures that the reference sheet prints."""
    rules, own = constants(house), play_tables() | data_file(__package__, "reference.yaml")
    figures = {
        "rules": rules,
        "attack_modifiers": _attack_modifiers(own["to_hit"]),
        "squadron": squadron_rules(),
        "ranges": {scale: rules.hexes(scale) for scale in rules.ranges},
        "criticals": [(critical, _name_kinds(critical.kinds)) for critical in list_critical_tracks()],
        "hit_locations": {craft: _hit_table(table) for craft, table in own["hit_locations"].items()},
        "maps": _draw_maps(own["arc_maps"]),
        "totals": TOTALS,
        "odds": list(m_dice_odds(rules)),
        "example": _example(rules),
        "capital_missiles": [_missile(name, item, rules) for name, item in own["capital_missiles"].items()],
        "barracuda_to_hit": _weapon("Barracuda").to_hit,
    }
    return dict(own | figures)


def m_dice_odds(rules: Constants) -> Iterator[Odds]:
    """Count every roll of each number of M dice, before any maximum."""
    ways = Counter({0: 1})
    for dice in range(1, MOST_DICE + 1):
        ways = _with_another_die(ways, rules.m_dice.faces)
        chances = [_chance_of_at_least(least, ways) for least in TOTALS]
        mean = Fraction(sum(total * n for total, n in ways.items()), ways.total())
        yield Odds(dice, mean, tuple(map(_percent, chances)))


def _with_another_die(ways: Counter[int], faces: list[int]) -> Counter[int]:
    more: Counter[int] = Counter()
    for total, count in ways.items():
        for face in faces:
            more[total + face] += count
    return more


def _chance_of_at_least(least: int, ways: Counter[int]) -> Fraction:
    return Fraction(sum(count for total, count in ways.items() if total >= least), ways.total())


def _percent(chance: Fraction) -> str:
    if not chance:
        return ""
    return "<0.1" if chance < Fraction(1, 2000) else format_percent(chance, 1)


def _draw_maps(arcs: dict[str, str]) -> dict[str, Any]:
    """Give the SVG paths of the diagrams of arcs and of the side struck."""
    near, far = list(hexes_within(3)), list(hexes_within(4))
    sides = ("nose", "side", "aft", "either")
    return {
        "field": outline(near),
        "arcs": {
            name: outline(place for place in near if is_in_arc(place, arc)) for arc, name in arcs.items()
        },
        "struck": {side: outline(place for place in far if side_struck(place) == side) for side in sides},
    }


def _attack_modifiers(to_hit: dict[str, Any]) -> dict[str, list[int]]:
    return {
        "Against the aft; nose; side": to_hit["aft_nose_side"],
        "Target at velocity 0": [to_hit["target_still"]],
        "Attacker over safe thrust; out of control": [to_hit["strained"]] * 2,
        "Attacker is a large craft evading (smaller ones cannot fire)": [to_hit["strained"]],
    }


def _hit_table(table: dict[str, Any]) -> dict[str, Any]:
    rolls = {}
    for roll, cells in zip(ROLLS, table["rolls"], strict=True):
        rolls[roll] = [cell.split(" / ") for cell in cells]
    return table | {"rolls": rolls}


def _name_kinds(kinds: list[str]) -> str:
    others = [kind.label for kind in SPACE.kinds if kind not in (*kinds, BattleTechKind.SQUADRON)]
    if len(others) < 2:
        return " but ".join(["All", *others])
    return ", ".join(BattleTechKind(kind).label for kind in kinds)


def _missile(name: str, item: str, rules: Constants) -> tuple[str, equipment.Ammo, Salvo]:
    ammo = equipment.find(item)
    assert isinstance(ammo, equipment.Ammo)
    return name, ammo, playtest_salvo(ammo.missile_av, rules)


def _weapon(name: str) -> equipment.Weapon:
    weapon = equipment.find(name)
    assert isinstance(weapon, equipment.Weapon)
    return weapon


def _example(rules: Constants) -> dict[str, Any]:
    """A bay of four NL45s."""
    each = _weapon("Naval Laser 45").av[0]
    return {"each": each, "av": 4 * each, "damage": ceil_div(4 * each, rules.divisors.damage)}
