"""Gives the figures and the diagrams of the space reference sheet."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import atan2, degrees, sqrt
from typing import Any, NamedTuple

from generator.games.battletech.common.critical_tracks import list_critical_tracks
from generator.games.battletech.game import SPACE
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model import equipment
from generator.games.battletech.space.craft.profile import SpaceProfile
from generator.games.battletech.space.craft_sheet import legend
from generator.games.battletech.space.squadron.profile import SquadronProfile
from generator.games.battletech.space.squadron_sheet import reminders
from generator.games.battletech.space.tables.constants import SpaceConstants, load_constants
from generator.games.battletech.space.tables.play import ROLLS, load_arc_bearings, load_play_tables
from generator.games.battletech.space.tables.rules_in_use import (
    ALWAYS,
    RulesInUse,
    list_every_notation,
    list_situations,
)
from generator.games.battletech.space.tables.squadron import load_squadron_rules
from generator.games.battletech.space.weapons.attacks import Salvo, compute_playtest_salvo
from generator.model.house import HouseRules
from generator.model.resources import data_file
from generator.rules.arithmetic import ceil_div, format_percent
from generator.rules.ruleset import InUse

# The edges that belong to their arc. All others are outside it.
CLOSED_EDGES = {
    "left_wing": (0,),
    "right_wing": (0,),
    "left_wing_rear": (180,),
    "right_wing_rear": (180,),
    "left_broadside": (240, 300),
    "right_broadside": (60, 120),
}
# The bearings of the corners of the front hexside and of the rear one.
FRONT_CORNER, REAR_CORNER = 30, 150
# Stored templates print `turning` by velocity, and then "Above: +1 each", which is true of thruster hits.
ANY_VELOCITY = "Any, with 0 thruster hits"
# The notations of rules that quote one unit's own figures, which only its sheet can print.
OWN_FIGURES = {"stress", "control_penalty", "next_loss"}
# What stored templates print as `attack_modifiers` and `other_criticals`.
PLAIN_SITUATIONS = ("side", "still", "above_safe", "out_of_control")
UNBOXED_HITS = (
    *("weapon_hit", "control_hit", "fuel_hit", "heat_sink_hit"),
    *("store_hit", "fitting_hit", "cargo_hit", "drive_hit"),
)
MOST_DICE = 8
TOTALS = tuple(range(1, 16))


class MapHex(NamedTuple):
    """A hex, by its centre in units of a hex's side, with y running aft."""

    x: float
    y: float
    distance: int
    # In whole degrees, clockwise from the nose.
    bearing: int


class MDiceOdds(NamedTuple):
    """The mean damage of a number of M dice, and the chance of each total."""

    dice: int
    mean: Fraction
    # The chance of at least each of TOTALS, in percent; empty where it cannot be rolled.
    at_least: tuple[str, ...]


def reference_tables(house: HouseRules, in_use: InUse = None) -> dict[str, Any]:
    """Give the figures that the reference sheet prints, and the rules that bear on the units `in_use`."""
    rules, own = load_constants(house), load_play_tables() | data_file(__package__, "reference.yaml")
    figures = {
        "rules": rules,
        "turning": {ANY_VELOCITY: own["maneuvers"]["turn"]},
        "squadron": load_squadron_rules(),
        "ranges": {scale: rules.hexes(scale) for scale in rules.ranges},
        "criticals": [(critical, _name_kinds(critical.kinds)) for critical in list_critical_tracks()],
        "hit_locations": {craft: _split_hit_table(table) for craft, table in own["hit_locations"].items()},
        "maps": _draw_maps(own["arc_maps"]),
        "totals": TOTALS,
        "odds": list(_list_m_dice_odds(rules)),
        "example": _work_out_example(rules),
        "capital_missiles": [
            _build_missile_row(name, item, rules) for name, item in own["capital_missiles"].items()
        ],
        "barracuda_to_hit": _find_weapon("Barracuda").to_hit,
    }
    return dict(own | figures | _word_rules(rules, house, in_use))


def _word_rules(rules: SpaceConstants, house: HouseRules, in_use: InUse) -> dict[str, Any]:
    """Give the rules in words, with the names of all that the units have."""
    notations = _gather_notations(rules, in_use)
    wording = RulesInUse(
        rules,
        notations,
        # The table of modifiers has each kind's figure.
        evasion="",
        penalties="last crossed Sensors, FCS or CIC, and Crew or Pilot boxes",
        now="",
    )
    situations = list_situations(rules)
    return {
        "is_whole": in_use is None,
        "has": notations,
        "wording": wording.word_all(),
        "modifiers": wording.list_modifiers(None, ["evading"]),
        "gaps": wording.list_gaps(house.rulings),
        "key_terms": [
            {"name": name.removesuffix(":"), "says": says} for name, says, _ in wording.list_terms()
        ],
        "attack_modifiers": {wording.name_modifier(key): situations[key] for key in PLAIN_SITUATIONS},
        "other_criticals": {lead: text for lead, text, _ in map(wording.word_rule, UNBOXED_HITS)},
    }


def _gather_notations(rules: SpaceConstants, in_use: InUse) -> set[str]:
    """Name all that these units have, or all that any can have, as placement.yaml does."""
    if in_use is None:
        notations = list_every_notation() - {"brackets", "detailed"} | {rules.capital_ranges}
    else:
        notations = {ALWAYS}
        for profile in in_use:
            if isinstance(profile, SpaceProfile):
                notations |= legend.list_notations(profile)
            elif isinstance(profile, SquadronProfile):
                notations |= reminders.list_notations(profile)
    return notations - OWN_FIGURES


def _name_kinds(kinds: list[str]) -> str:
    """Name the kinds of craft that have a critical track, as "All" or "All but …" where that is shorter."""
    others = [kind.label for kind in SPACE.kinds if kind not in (*kinds, BattleTechKind.SQUADRON)]
    if len(others) < 2:
        return " but ".join(["All", *others])
    return ", ".join(BattleTechKind(kind).label for kind in kinds)


def _split_hit_table(table: dict[str, Any]) -> dict[str, Any]:
    """Key a table of hit locations by roll, and split each cell into its facing and its system."""
    rolls = {}
    for roll, cells in zip(ROLLS, table["rolls"], strict=True):
        rolls[roll] = [cell.split(" / ") for cell in cells]
    return table | {"rolls": rolls}


def _draw_maps(arcs: dict[str, str]) -> dict[str, Any]:
    """Give the SVG paths of the diagrams of arcs and of the side struck."""
    near, far = list(list_hexes_within(3)), list(list_hexes_within(4))
    sides = ("nose", "side", "aft", "either")
    return {
        "field": _format_svg_path(near),
        "arcs": {
            name: _format_svg_path(place for place in near if is_in_arc(place, arc))
            for arc, name in arcs.items()
        },
        "struck": {
            side: _format_svg_path(place for place in far if find_side_struck(place) == side)
            for side in sides
        },
    }


def list_hexes_within(rings: int) -> Iterator[MapHex]:
    """Yield every hex up to a distance from the unit, but for its own."""
    for column in range(-rings, rings + 1):
        for row in range(-rings, rings + 1):
            distance = max(abs(column), abs(row), abs(column + row))
            x, y = column * 1.5, (row + column / 2) * sqrt(3)
            if 0 < distance <= rings:
                yield MapHex(x, round(y, 2), distance, round(degrees(atan2(x, -y))) % 360)


def _format_svg_path(places: Iterable[MapHex]) -> str:
    """Write hexes as one SVG path."""
    return "".join(f"M{place.x - 1:g} {place.y:g}l.5-.866h1l.5 .866l-.5 .866h-1z" for place in places)


def is_in_arc(place: MapHex, arc: str) -> bool:
    """Tell whether an arc bears on a hex."""
    start, end = load_arc_bearings()[arc]
    is_inside = 0 < (place.bearing - start) % 360 < (end - start) % 360
    return is_inside or place.bearing in CLOSED_EDGES.get(arc, ())


def find_side_struck(place: MapHex) -> str:
    """Name the side that an attack from a hex strikes, or `either` where the defender chooses."""
    off_the_nose = min(place.bearing, 360 - place.bearing)
    if off_the_nose in (FRONT_CORNER, REAR_CORNER):
        return "either"
    if off_the_nose < FRONT_CORNER:
        return "nose"
    return "aft" if off_the_nose > REAR_CORNER else "side"


def _list_m_dice_odds(rules: SpaceConstants) -> Iterator[MDiceOdds]:
    """Work out the odds of each number of M dice, before any maximum, by counting every roll."""
    ways = Counter({0: 1})
    for dice in range(1, MOST_DICE + 1):
        ways = _add_die(ways, rules.m_dice.faces)
        chances = [_compute_chance_of_at_least(least, ways) for least in TOTALS]
        mean = Fraction(sum(total * n for total, n in ways.items()), ways.total())
        yield MDiceOdds(dice, mean, tuple(map(_format_chance, chances)))


def _add_die(ways: Counter[int], faces: list[int]) -> Counter[int]:
    """Count the ways to roll each total with one more die."""
    more: Counter[int] = Counter()
    for total, count in ways.items():
        for face in faces:
            more[total + face] += count
    return more


def _compute_chance_of_at_least(least: int, ways: Counter[int]) -> Fraction:
    return Fraction(sum(count for total, count in ways.items() if total >= least), ways.total())


def _format_chance(chance: Fraction) -> str:
    if not chance:
        return ""
    return "<0.1" if chance < Fraction(1, 2000) else format_percent(chance, 1)


def _work_out_example(rules: SpaceConstants) -> dict[str, Any]:
    """Work out the sheet's example: the damage of a bay of four NL45s."""
    each = _find_weapon("Naval Laser 45").av[0]
    return {"each": each, "av": 4 * each, "damage": ceil_div(4 * each, rules.divisors.damage)}


def _find_weapon(name: str) -> equipment.Weapon:
    weapon = equipment.find(name)
    assert isinstance(weapon, equipment.Weapon)
    return weapon


def _build_missile_row(name: str, item: str, rules: SpaceConstants) -> tuple[str, equipment.Ammo, Salvo]:
    ammo = equipment.find(item)
    assert isinstance(ammo, equipment.Ammo)
    return name, ammo, compute_playtest_salvo(ammo.missile_av, rules)
