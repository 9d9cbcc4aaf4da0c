"""The Battle Value of fighters and Small Craft, and of large craft, whose weapons count by the arc."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from generator.games.battletech.battle_value.inventory import (
    Inventory,
    ValuedItem,
    apply_formulas,
    list_working_mounts,
)
from generator.games.battletech.battle_value.rating import (
    PLAIN_TENTHS,
    Rating,
    StepRecorder,
    apply_defense_factor,
    apply_speed,
    count_points_left,
    find_blue_shield_tenths,
    find_control_factor,
    find_running_mp,
    total_armor,
)
from generator.games.battletech.battle_value.weapons import (
    FRONT,
    HEAT_ALLOWANCE,
    REAR,
    WeaponModifiers,
    cap_ammunition,
    find_fire_control_factor,
    find_radical_sink_bonus,
    link_aids,
    rate_weapon,
    rate_weapons,
    total_ammunition,
    total_defensive_items,
    total_equipment,
    total_weapons,
    total_within_heat,
    value_by_full_bin,
)
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.arcs import arc_label, find_arc
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import Ammo
from generator.games.battletech.model.remains import Remains
from generator.rules.arithmetic import Exact

FIGHTER_TENTHS = {
    BattleTechKind.FIGHTER: 12,
    BattleTechKind.CONVENTIONAL_FIGHTER: 11,
    BattleTechKind.SMALL_CRAFT: 10,
}
STEALTH_TENTHS = 3
CASES = frozenset({"case", "casep", "caseii"})
AMMUNITION_GROUP_COST = 15
CRAMPED_COCKPITS = ("small", "command_console")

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


def rate_fighter(craft: Craft, remains: Remains, steps: StepRecorder) -> Rating:
    """Rate a fighter or a Small Craft. It has no target modifier."""
    inventory = Inventory(list_working_mounts(craft, remains))
    apply_formulas(inventory, craft.tons)
    return Rating(
        _rate_fighter_defense(craft, inventory, remains, steps),
        _rate_fighter_offense(craft, inventory, remains, steps),
        find_control_factor(inventory, steps, cramped=craft.cockpit in CRAMPED_COCKPITS),
    )


def _count_integrity_left(craft: Craft, remains: Remains) -> int:
    """Give any craft's structural integrity after damage."""
    return remains.structure.get("si", craft.structural_integrity)


def _count_sinks_left(craft: Craft, remains: Remains) -> tuple[int, int]:
    """Give the number of any craft's heat sinks after damage, and the heat that they dissipate."""
    left = craft if remains.heat_sinks is None else replace(craft, heat_sinks=remains.heat_sinks)
    return left.heat_sinks, left.dissipation


def _find_maximum_thrust(craft: Craft, remains: Remains) -> int:
    """Give any craft's maximum thrust after damage."""
    return find_running_mp(max(craft.safe_thrust - remains.mp_lost, 0))


def _rate_fighter_defense(craft: Craft, inventory: Inventory, remains: Remains, steps: StepRecorder) -> Exact:
    integrity = (
        2 * _count_integrity_left(craft, remains) * (PLAIN_TENTHS + find_blue_shield_tenths(inventory))
    )
    terms = [
        ("armor", total_armor(craft, inventory, remains, steps)),
        ("integrity", Fraction(integrity, 10)),
        ("items", total_defensive_items(inventory, steps)),
        ("explosives", -_total_explosives(craft, inventory, steps)),
    ]
    tenths = FIGHTER_TENTHS[craft.kind] + (STEALTH_TENTHS if craft.armor_type == "stealth" else 0)
    return apply_defense_factor(steps, terms, Fraction(tenths, 10), least=1)


def _total_explosives(craft: Craft, inventory: Inventory, steps: StepRecorder) -> Exact:
    if craft.clan or not CASES.isdisjoint(inventory.gear):
        return 0
    groups = set()
    others = 0
    for part in inventory.explosive:
        item = part.mount.item
        if isinstance(item, Ammo):
            groups.add((item.ammo_type, item.rack_size))
        else:
            others += 1
    terms: list[tuple[str, Exact]] = [("ammunition", AMMUNITION_GROUP_COST * len(groups)), ("other", others)]
    return steps.add("Explosives", terms, "without CASE, 15 for each type of ammunition and 1 for an item")


def _rate_fighter_offense(craft: Craft, inventory: Inventory, remains: Remains, steps: StepRecorder) -> Exact:
    fire_control = find_fire_control_factor(inventory, craft.support, steps)
    modifiers = WeaponModifiers(inventory, link_aids(craft, inventory, remains), fire_control)
    rated = rate_weapons(modifiers, _find_facing, steps)
    if craft.kind == BattleTechKind.CONVENTIONAL_FIGHTER:
        weapons = total_weapons(rated, steps)
    else:
        weapons = total_within_heat(rated, _find_heat_limit(craft, inventory, remains, steps), steps)
    terms = [
        ("weapons", weapons),
        ("ammunition", total_ammunition(inventory, steps, fire_control=fire_control)),
        ("equipment", total_equipment(inventory, steps)),
    ]
    return apply_speed(steps, terms, _find_maximum_thrust(craft, remains))


def _find_heat_limit(craft: Craft, inventory: Inventory, remains: Remains, steps: StepRecorder) -> Exact:
    sinks, dissipation = _count_sinks_left(craft, remains)
    terms: list[tuple[str, Exact]] = [
        ("allowance", HEAT_ALLOWANCE),
        ("sinks", dissipation),
        ("radical sinks", find_radical_sink_bonus(inventory, sinks)),
    ]
    return steps.add("Heat limit", terms, "weapons count half once it is reached")


def _find_facing(mount: Mount) -> str:
    return REAR if mount.rear or mount.location == "aft" else FRONT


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
    chosen = _choose_arcs(arcs, ship.kind == BattleTechKind.WARSHIP)
    attacks = [
        ("arcs", _weigh_arcs(arcs, chosen, dissipation, steps)),
        ("equipment", total_equipment(inventory, steps)),
    ]
    offense = apply_speed(steps, attacks, FIXED_MP.get(ship.kind, _find_maximum_thrust(ship, remains)))
    return Rating(defense, offense, find_control_factor(inventory, steps))


def _sort_by_arc(ship: Craft, parts: list[ValuedItem]) -> defaultdict[str, list[ValuedItem]]:
    by_arc = defaultdict(list)
    for part in parts:
        arc = find_arc(part.mount, ship)
        by_arc[WINGS.get(arc, arc)].append(part)
    return by_arc


def _total_arcs(ship: Craft, modifiers: WeaponModifiers) -> dict[str, ArcTotals]:
    """Total each arc. Its ammunition is worth at most its own weapons."""
    bins = _sort_by_arc(ship, modifiers.inventory.by_role["ammo"])
    arcs = dict.fromkeys(WARSHIP_RING, ArcTotals())
    for name, parts in _sort_by_arc(ship, modifiers.inventory.by_role["weapon"]).items():
        rated = [rate_weapon(part, modifiers) for part in parts]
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
