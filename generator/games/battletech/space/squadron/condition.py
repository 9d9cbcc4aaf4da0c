"""The condition of one fighter in a squadron, whose sheet has a single run of capital pips for it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from generator.games.battletech.common.condition import BattleTechCondition
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.space import hull
from generator.games.battletech.space.condition import HEAT, ROLLS, SpaceConditionBuilder
from generator.games.battletech.space.constants import constants
from generator.games.battletech.space.squadron.rules import squadron_rules
from generator.model import limits
from generator.model.damage import Damage
from generator.model.errors import KeyPath
from generator.model.house import HouseRules
from generator.model.unit import Unit
from generator.rules.calculation_log import CalculationLog
from generator.rules.condition import CREW, Markable
from generator.rules.zones import Track, native_loss

ARMOR, CARRY = "armor", "carry"
# In a squadron, sensor and FCS hits lower the cluster roll, and not the roll to hit.
SQUADRON_ROLLS = ROLLS | {"attacks": (CREW,)}


class OwnCardDamage(NamedTuple):
    """What the roster counts in the boxes of the fighter's own card."""

    # Standard points, with the carry that goes on top of them.
    points: int = 0
    si_lost: int = 0
    si_boxes: int = 0
    keys: tuple[str, ...] = ()
    si_marks: tuple[Markable, ...] = ()


def judge_fighter(
    unit: Unit[Craft], boxes: int, house: HouseRules
) -> tuple[BattleTechCondition, SpaceConditionBuilder]:
    """Work out the condition of a fighter with so many armor `boxes` on the sheet."""
    builder, rules = SpaceConditionBuilder(unit, house), constants(house)
    own = _own_card_damage(builder, house)
    native = native_loss(boxes, unit.design.armor, builder.native.armor_left, "armor_left")
    pips, carry = divmod(own.points, rules.capital_point)
    sources: tuple[KeyPath, ...] = tuple(("damage", key) for key in own.keys if key != "si")
    lost = native._replace(pips=native.pips + pips, sources=(*native.sources, *sources))
    builder.add(lost.on(ARMOR, "Armor", boxes))
    builder.add(Markable(CARRY, "Carry", len(rules.carry), native=carry, sources=sources))
    builder.add(Markable(HEAT, "Heat", limits.HEAT_SINKS, harmful=False))
    arcs = _weapon_tracks()
    for track in arcs.values():
        builder.add_track(track)
    builder.cross_off({key: value for key, value in unit.damage.marks.items() if key not in own.keys})
    if builder.gone(ARMOR):
        builder.destroy("no armor left")
    if builder.native.structure_left.get("si") == 0 or 0 < own.si_boxes == own.si_lost:
        builder.destroy("no SI left")
    thrust_lost = builder.judge_systems(SQUADRON_ROLLS)
    cluster_hits = builder.crossed("fcs") + builder.crossed("sensors")
    if cluster_hits and not builder.gone("fcs"):
        builder.effects.append(f"−{cluster_hits} to cluster rolls")
    builder.lose_equipment()
    builder.highlight_hits(arcs)
    builder.highlight_share("armor", [ARMOR])
    if "si" in builder.native.structure_left:
        builder.say(f"SI down to {builder.native.structure_left['si']}")
    if own.si_lost:
        builder.say(f"{own.si_lost} of {own.si_boxes} SI boxes")
    builder.criticals |= arcs
    builder.describe_unboxed_damage(builder.criticals)
    builder.elsewhere = own.si_marks
    return builder.build(thrust_lost=thrust_lost), builder


def _weapon_tracks() -> dict[str, Track]:
    tracks = {}
    for arc, most in squadron_rules().weapon_criticals.items():
        key = f"{arc}_weapons"
        tracks[key] = Track(f"{arc.title()} weapons", ("½",) * (most - 1) + ("D",), key=key)
    return tracks


def _own_card_damage(builder: SpaceConditionBuilder, house: HouseRules) -> OwnCardDamage:
    """A fighter may join a squadron with pips crossed off on its own card. Each is a standard point."""
    craft, marks, rules = builder.craft, builder.unit.damage.marks, constants(house)
    if not marks.keys() & {*craft.armor, "si"}:
        return OwnCardDamage()
    written: Mapping[str, Any] = {key: marks[key] for key in (*craft.armor, "si", CARRY) if key in marks}
    card = SpaceConditionBuilder(
        replace(builder.unit.of(Craft), damage=Damage(marks=written), stores={}), house
    )
    facings, si = (
        hull.convert_facings(craft, rules, CalculationLog()),
        hull.convert_si(craft, rules, CalculationLog()),
    )
    card.add_hull(hull.hull_zones(craft, facings, si))
    card.add(Markable(CARRY, "Carry", len(rules.carry)))
    card.cross_off(written)
    builder.rejections.include(*card.rejections.problems)
    points = sum(map(card.crossed, (*craft.armor, CARRY)))
    si_marks = tuple(mark for key, mark in card.marks.items() if key == "si")
    return OwnCardDamage(points, card.crossed("si"), si, tuple(written), si_marks)
