"""DropShips, JumpShips, WarShips and stations, whose weapons count by the arc."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from generator.games.battletech.battle_value.ammunition import cap_ammunition, value_by_full_bin
from generator.games.battletech.battle_value.armor import count_points_left
from generator.games.battletech.battle_value.equipment import total_defensive_items, total_equipment
from generator.games.battletech.battle_value.fighter import (
    _count_integrity_left,
    _count_sinks_left,
    _find_maximum_thrust,
)
from generator.games.battletech.battle_value.formulas import apply_formulas
from generator.games.battletech.battle_value.inventory import Inventory, ValuedItem, list_working_mounts
from generator.games.battletech.battle_value.links import link_aids
from generator.games.battletech.battle_value.movement import apply_speed
from generator.games.battletech.battle_value.rating import Rating, apply_defense_factor, find_control_factor
from generator.games.battletech.battle_value.steps import StepRecorder
from generator.games.battletech.battle_value.weapons import WeaponModifiers, rate_weapon
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.arcs import arc_label, arc_of
from generator.games.battletech.model.remains import Remains
from generator.rules.arithmetic import Exact

LARGE_CRAFT_HUNDREDTHS = {
    BattleTechKind.DROPSHIP: 100,
    BattleTechKind.JUMPSHIP: 75,
    BattleTechKind.WARSHIP: 80,
    BattleTechKind.STATION: 70,
}
FIXED_MP = {BattleTechKind.JUMPSHIP: 1, BattleTechKind.STATION: 0}
CAPITAL_SCALE = 10
WARSHIP_RING = (
    "nose",
    "fore_left",
    "left_broadside",
    "aft_left",
    "aft",
    "aft_right",
    "right_broadside",
    "fore_right",
)
RING = tuple(arc for arc in WARSHIP_RING if not arc.endswith("broadside"))
WARSHIP_FIRST_ARCS = ("nose", "aft", "left_broadside", "right_broadside")
# An aerodyne DropShip's wings count as a spheroid's sides.
WINGS = {
    "left_wing": "fore_left",
    "right_wing": "fore_right",
    "left_wing_rear": "aft_left",
    "right_wing_rear": "aft_right",
}
HALF, QUARTER = Fraction(1, 2), Fraction(1, 4)


class ArcTotals(NamedTuple):
    """The totals of one firing arc."""

    weapons: Exact = 0
    ammunition: Exact = 0
    heat: Exact = 0


def rate_large_craft(ship: Craft, remains: Remains, steps: StepRecorder) -> Rating:
    """Rate a large craft. It has no target modifier, and loses nothing for explosives."""
    inventory = Inventory(list_working_mounts(ship, remains))
    apply_formulas(inventory, ship.tons)
    scale = 1 if ship.kind == BattleTechKind.DROPSHIP else CAPITAL_SCALE
    defenses: list[tuple[str, Exact]] = [
        ("armor", Fraction(5 * scale * sum(count_points_left(ship.armor, remains.armor).values()), 2)),
        ("integrity", 2 * scale * _count_integrity_left(ship, remains)),
        ("items", total_defensive_items(inventory, steps, value_by_full_bin)),
    ]
    defense = apply_defense_factor(steps, defenses, Fraction(LARGE_CRAFT_HUNDREDTHS[ship.kind], 100))
    arcs = _total_arcs(ship, WeaponModifiers(inventory, link_aids(ship, inventory, remains)))
    _, dissipation = _count_sinks_left(ship, remains)
    attacks = [
        (
            "arcs",
            _weigh_arcs(arcs, _choose_arcs(arcs, ship.kind == BattleTechKind.WARSHIP), dissipation, steps),
        ),
        ("equipment", total_equipment(inventory, steps)),
    ]
    offense = apply_speed(steps, attacks, FIXED_MP.get(ship.kind, _find_maximum_thrust(ship, remains)))
    return Rating(defense, offense, find_control_factor(inventory, steps))


def _sort_by_arc(ship: Craft, parts: list[ValuedItem]) -> defaultdict[str, list[ValuedItem]]:
    by_arc = defaultdict(list)
    for part in parts:
        arc = arc_of(part.mount, ship)
        by_arc[WINGS.get(arc, arc)].append(part)
    return by_arc


def _total_arcs(ship: Craft, gunnery: WeaponModifiers) -> dict[str, ArcTotals]:
    """Total each arc. Its ammunition is worth at most its own weapons."""
    bins = _sort_by_arc(ship, gunnery.inventory.by_role["ammo"])
    arcs = dict.fromkeys(WARSHIP_RING, ArcTotals())
    for name, parts in _sort_by_arc(ship, gunnery.inventory.by_role["weapon"]).items():
        rated = [rate_weapon(part, gunnery) for part in parts]
        arcs[name] = ArcTotals(
            weapons=sum(weapon.value for weapon in rated),
            ammunition=sum(value for _, value in cap_ammunition(bins[name], parts, value_by_full_bin)),
            heat=sum(weapon.heat for weapon in rated),
        )
    return arcs


def _choose_arcs(arcs: dict[str, ArcTotals], warship: bool) -> tuple[str, str, str]:
    """Choose the strongest arc, its stronger neighbor, and the other neighbor or a WarShip's opposite arc."""
    ring = WARSHIP_RING if warship else RING
    first = max(WARSHIP_FIRST_ARCS if warship else ring, key=lambda name: arcs[name].weapons)
    place = ring.index(first)
    second, third = ring[place - 1], ring[(place + 1) % len(ring)]
    if arcs[third].weapons > arcs[second].weapons:
        second, third = third, second
    return first, second, ring[place - len(ring) // 2] if warship else third


def _weigh_arcs(
    arcs: dict[str, ArcTotals], chosen: tuple[str, str, str], dissipation: int, steps: StepRecorder
) -> Exact:
    """Add up the arcs. The chosen three count by their rank and the heat before them, the rest a quarter."""
    first, second, third = chosen
    factors: dict[str, Exact] = {
        first: 1,
        second: HALF if arcs[first].heat > dissipation else 1,
        third: QUARTER if arcs[first].heat + arcs[second].heat > dissipation else HALF,
    }
    rule = "an arc's weapons and ammunition, by its rank and the heat of those before it"
    steps.note("Heat limit", dissipation, "later arcs count less once it is passed", "its heat sinks")
    total: Exact = 0
    for name, factor in (factors | {name: QUARTER for name in arcs if name not in factors}).items():
        weapons, ammunition, heat = arcs[name]
        value = (weapons + ammunition) * factor
        if value and steps.working is not None:
            terms = (heat, weapons, ammunition, factor)
            steps.note(f"{arc_label(name)} arc", value, rule, "(heat {}) ({} + {}) × {}", *terms)
        total += value
    return total
