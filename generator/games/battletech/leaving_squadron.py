"""Fighters that leave their squadron's sheet for cards of their own, and take its marks along.

The marks are turned into those of the fighter's own card before that is made, so marking it or repairing it
writes all the damage in that card's terms.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from generator.games.battletech.common.condition import SYSTEMS, is_count
from generator.games.battletech.common.heat_scale import find_highest_heat
from generator.games.battletech.game import SHEET_KEYS
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.space.craft.condition import HEAT
from generator.games.battletech.space.squadron.convert import check_members, inherit_status
from generator.games.battletech.space.squadron.fighters import ARMOR, CARRY, convert_fighter
from generator.games.battletech.space.squadron.weapon_criticals import TRACK_ENDING, find_struck_weapons
from generator.games.battletech.space.tables.constants import load_constants
from generator.model.damage import Damage
from generator.model.design import Design
from generator.model.house import HouseRules
from generator.model.unit import Unit
from generator.pipeline.conversion.squadrons import members_in_force
from generator.rules.arithmetic import round_half_up, share_in_order
from generator.rules.calculation_log import CalculationLog
from generator.rules.condition import Condition, weapon_key
from generator.rules.profile import Profile

Convert = Callable[[Unit[Design], HouseRules], Sequence[Profile]]
SI = "si"
SHEET_PIPS = (("damage", ARMOR), ("damage", CARRY))


def convert_each_fighter(convert: Convert, squadron: Unit[Design], house: HouseRules) -> list[Profile]:
    """Give each of a squadron's fighters its own card."""
    check_members(squadron)
    fighters = _hand_down_keys(squadron)
    return [profile for fighter in fighters for profile in convert_off_sheet(convert, fighter, house)]


def _hand_down_keys(squadron: Unit[Design]) -> Iterator[Unit[Design]]:
    """Yield the fighters, with what the roster says of the whole squadron. They share out its points."""
    shares = share_in_order(squadron.points or 0, [1] * len(squadron.members))
    for fighter, share in zip(members_in_force(squadron), shares, strict=True):
        yield replace(
            inherit_status(fighter, squadron),
            points=fighter.points if squadron.points is None else share,
            carrier=fighter.carrier or squadron.carrier,
            insignia=squadron.insignia,
            notes=(*squadron.notes, *squadron.damage.notes, *squadron.damage.other, *fighter.notes),
            warnings=(*squadron.warnings, *fighter.warnings),
        )


def convert_off_sheet(convert: Convert, fighter: Unit[Design], house: HouseRules) -> Sequence[Profile]:
    """Give a fighter its own card, on which the marks from a squadron's sheet are converted."""
    damage = fighter.damage
    on_sheet = {
        key: int(value) for key, value in damage.marks.items() if key in SHEET_KEYS and is_count(value)
    }
    fighter = replace(fighter, damage=_take_off_sheet(damage, on_sheet))
    if not on_sheet and SHEET_KEYS.isdisjoint(damage.criticals):
        return convert(fighter, house)
    card = convert(fighter, house)[0].condition
    sheet = convert_fighter(replace(fighter, damage=damage).of(Craft), 1, house, CalculationLog())
    converted = _lose_weapons(fighter.of(Craft), card)
    if on_sheet:
        pips = _convert_pips(fighter.of(Craft).design, sheet.fighter.condition, card, house)
        converted = _with_marks(converted, pips, house)
    slips = tuple(each for each in sheet.rejections if each.place.path[-2:] in SHEET_PIPS)
    profiles = convert(replace(fighter, damage=converted), house)
    return [replace(profile, rejections=(*slips, *profile.rejections)) for profile in profiles]


def _take_off_sheet(damage: Damage, on_sheet: Mapping[str, int]) -> Damage:
    """Give the damage without a sheet's pips, and with its boxes for systems as the hits that they are.

    Without any mark that only a sheet has, a count beside hits on the same system is this card's own boxes.
    """
    marks, hits = dict(damage.marks), Counter(damage.criticals)
    for key, value in damage.marks.items():
        if key in (ARMOR, CARRY) and key in on_sheet:
            del marks[key]
        elif key in SYSTEMS and is_count(value) and (on_sheet or key not in hits):
            hits[key] += int(marks.pop(key))
    return replace(damage, marks=marks, criticals=dict(hits))


def _lose_weapons(fighter: Unit[Craft], card: Condition) -> Damage:
    """Give a fighter's damage, with the weapons that its weapon criticals have cost in place of those."""
    craft, damage = fighter.design, fighter.damage
    marks = {index: card.marks.get(weapon_key(index)) for index in range(len(craft.mounts))}
    working = {index: mark.weapon for index, mark in marks.items() if mark and mark.weapon and mark.left}
    lost, criticals = list(damage.weapons), dict(damage.criticals)
    for key in filter(lambda key: key.endswith(TRACK_ENDING), damage.criticals):
        if struck := find_struck_weapons(craft, working, {key: criticals[key]}):
            lost += (working[index] for index in struck)
            del criticals[key]
    return replace(damage, criticals=criticals, weapons=tuple(lost))


def _convert_pips(craft: Craft, sheet: Condition, card: Condition, house: HouseRules) -> dict[str, int]:
    """Give the pips of a fighter's own card that its sheet's `armor` and `carry` cost, by their keys.

    The facings share the damage in proportion. Half of what they cannot take comes off the SI, but never the
    last pip. A fighter with no pips left on the sheet is destroyed on its card too.
    """
    left = {key: card.marks[key].left for key in craft.armor if key in card.marks}
    si_left = card.marks[SI].left if SI in card.marks else 0
    if sheet.gone(ARMOR):
        return {**left, SI: si_left}
    boxes, carry = (sheet.marks[key].typed.get(("damage", key), 0) for key in (ARMOR, CARRY))
    points = boxes * load_constants(house).capital_point + carry
    on_armor = min(points, sum(left.values()))
    return {**_share_out(on_armor, left), SI: min((points - on_armor) // 2, max(si_left - 1, 0))}


def _share_out(total: int, sizes: Mapping[str, int]) -> dict[str, int]:
    """Share a total in proportion to some sizes. What is left over goes to the largest remainders."""
    whole = sum(sizes.values()) or 1
    shares = {key: total * size // whole for key, size in sizes.items()}
    by_remainder = sorted(sizes, key=lambda key: -(total * sizes[key] % whole))
    for key in by_remainder[: total - sum(shares.values())]:
        shares[key] += 1
    return shares


def _with_marks(damage: Damage, pips: Mapping[str, int], house: HouseRules) -> Damage:
    """Give the damage with more pips crossed off, and with the sheet's native heat as a step of the scale."""
    marks: dict[str, Any] = dict(damage.marks)
    for key, count in pips.items():
        if count and is_count(marks.get(key, 0)):
            marks[key] = str(int(marks.get(key, 0)) + count)
    if is_count(marks.get(HEAT)):
        step = round_half_up(int(marks[HEAT]) / Fraction(load_constants(house).divisors.heat))
        marks[HEAT] = str(min(step, find_highest_heat()))
    return replace(damage, marks=marks)
