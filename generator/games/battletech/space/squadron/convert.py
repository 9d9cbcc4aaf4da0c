"""Splits a force of fighters into squadrons, and builds the profile of each."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import heapify, heappop, heappush
from itertools import chain, pairwise

from generator.games.battletech.common.condition import (
    BattleTechCondition,
    as_battletech_condition,
    read_marked_hits,
)
from generator.games.battletech.common.craft import compute_max_thrust
from generator.games.battletech.game import SPACE
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.space.craft.condition import HEAT, add_flight_record
from generator.games.battletech.space.squadron.fighters import (
    ConvertedFighter,
    average_skill,
    convert_fighter,
    format_fighter_numbers,
)
from generator.games.battletech.space.squadron.profile import SquadronProfile
from generator.games.battletech.space.squadron.weapons import build_weapon_groups, list_heat_totals
from generator.games.battletech.space.tables.squadron import load_squadron_rules
from generator.model import limits
from generator.model.damage import Damage
from generator.model.design import Design
from generator.model.errors import CardwrightError, Problem, raise_any
from generator.model.house import HouseRules
from generator.model.text import join_with_dots, pluralize
from generator.model.unit import Unit
from generator.rules.arithmetic import ceil_div, share_in_order
from generator.rules.calculation_log import CalculationLog
from generator.rules.condition_builder import ConditionBuilder

ACTIVE_ONLY = "Squadrons 2, active fighters only"


def convert_squadron(unit: Unit[Design], house: HouseRules) -> list[SquadronProfile]:
    """Build one profile, or several if there are too many fighters for one squadron."""
    check_members(unit)
    parts = list(_list_squadrons(unit, house))
    if len(parts) == 1:
        return [_build_profile(parts[0], house)]
    first, *others = (
        _build_profile(part, house, f"Part {n} of {len(parts)}") for n, part in enumerate(parts, 1)
    )
    return [replace(first, warnings=(_announce_split(unit, parts), *first.warnings)), *others]


def check_members(unit: Unit[Design]) -> None:
    """Refuse a squadron that is empty, or has anything but aerospace fighters."""
    members = unit.members
    if not members:
        raise CardwrightError(f"{unit.design.name} has no fighters.", "List at least one.", unit.place)
    non_fighters = [member for member in members if member.design.kind != BattleTechKind.FIGHTER]
    raise_any(dict.fromkeys(_refuse_member(member, unit) for member in non_fighters))


def _refuse_member(member: Unit[Design], unit: Unit[Design]) -> Problem:
    """Word the problem with a member that is not an aerospace fighter."""
    kind = member.design.kind
    why = SPACE.refusals.get(kind, "only aerospace fighters fly in squadrons")
    cause = f"{member.design.name} ({kind.label}) cannot join a squadron: {why}."
    return Problem(cause, f"Take it out of {unit.design.name}, and print its own card.", member.place)


def _list_squadrons(unit: Unit[Design], house: HouseRules) -> Iterator[Unit[Design]]:
    """Yield the force as one squadron, or as several if it is too large.

    Reserves do not count toward a split. They follow the last squadron's own fighters.
    """
    flying = [member for member in unit.members if member.status != "reserve"]
    reserves = [member for member in unit.members if member.status == "reserve"]
    parts = _split_fighters(flying, house)
    if len(parts) == 1:
        yield replace(unit, members=(*flying, *reserves))
        return
    shares = share_in_order(unit.points or 0, [len(part) for part in parts])
    for number, (part, share) in enumerate(zip(parts, shares, strict=True), 1):
        name = f"{unit.known_as[: limits.NAME_LENGTH - 10]} {number}"
        design = replace(unit.design, chassis=name, model="")
        yield replace(
            unit,
            design=design,
            members=(*(flying[i] for i in part), *(reserves if number == len(parts) else ())),
            name="",
            points=None if unit.points is None else share,
        )


def _split_fighters(fighters: Sequence[Unit[Design]], house: HouseRules) -> list[list[int]]:
    """Give the indexes of each squadron's fighters. A wreck keeps its line, but takes up no place.

    A loss moves nobody to another sheet, unless the rest then need fewer sheets. Full squadrons never merge.
    """
    most, everyone = load_squadron_rules().most_fighters, range(len(fighters))
    if len(fighters) <= most:
        return [list(everyone)]
    wrecks = {index for index in everyone if _is_wreck(fighters[index], house)}
    living = [index for index in everyone if index not in wrecks]
    are_full_squadrons = len(fighters) % most == 0
    if are_full_squadrons or not living or ceil_div(len(living), most) == ceil_div(len(fighters), most):
        return split_into_squadrons([each.design.chassis for each in fighters], most)
    split = split_into_squadrons([fighters[index].design.chassis for index in living], most)
    parts = [[living[position] for position in part] for part in split]
    for index in sorted(wrecks):
        min(parts, key=len).append(index)
    return list(map(sorted, parts))


def _is_wreck(member: Unit[Design], house: HouseRules) -> bool:
    return convert_fighter(member.of(Craft), 1, house, CalculationLog()).fighter.condition.is_destroyed


def split_into_squadrons(chassis: Sequence[str], most: int) -> list[list[int]]:
    """Give the indexes of each squadron's fighters, as evenly as can be without breaking up a pair."""
    alike: defaultdict[str, list[int]] = defaultdict(list)
    for index, name in enumerate(chassis):
        alike[name].append(index)
    pairs = sorted(pair for same in alike.values() for pair in zip(same[::2], same[1::2], strict=False))
    count = ceil_div(len(chassis), most)
    ends = [ceil_div(len(pairs) * number, count) for number in range(count + 1)]
    squadrons = [list(chain.from_iterable(pairs[start:end])) for start, end in pairwise(ends)]
    smallest = [(len(squadron), number) for number, squadron in enumerate(squadrons)]
    heapify(smallest)
    for single in sorted(same[-1] for same in alike.values() if len(same) % 2):
        size, number = heappop(smallest)
        squadrons[number].append(single)
        heappush(smallest, (size + 1, number))
    return sorted(map(sorted, squadrons))


def _build_profile(unit: Unit[Design], house: HouseRules, part: str | None = None) -> SquadronProfile:
    """Work out the figures of one squadron. `part` says which it is of a split force."""
    working = CalculationLog()
    crews = [inherit_status(member, unit).of(Craft) for member in unit.members]
    members = [convert_fighter(member, number, house, working) for number, member in enumerate(crews, 1)]
    members = _count_those_to_launch(members)
    strength = members[: sum(member.status != "reserve" for member in unit.members)]
    active = [member.fighter for member in strength if member.fighter.counted]
    thrust = _log_lowest("Thrust:", [each.thrust for each in active], working)
    dissipation = _log_total("Dissipation:", [each.dissipation for each in active], working)
    heat = sum(each.condition.crossed(HEAT) for each in active)
    groups = build_weapon_groups(strength, house, working)
    condition, rejections = _build_squadron_condition(unit, members, strength)
    return SquadronProfile(
        unit=unit,
        condition=condition,
        rejections=rejections,
        template="override-space/squadron.yaml",
        subtitle=join_with_dots([BattleTechKind.SQUADRON.label, pluralize(len(strength), "fighter")]),
        part=part,
        active=sum(each.status == "active" for each in active),
        thrust=thrust,
        max_thrust=None if thrust is None else compute_max_thrust(thrust, working),
        native_si=_log_lowest("Native SI:", [each.native_si for each in active], working),
        fuel=_log_lowest("Fuel:", [each.fuel for each in active], working),
        dissipation=dissipation,
        gunnery=_log_average("Gunnery:", [each.pilot.gunnery for each in active], working),
        piloting=_log_average("Piloting:", [each.pilot.piloting for each in active], working),
        targeting_computer=0 < len(active) <= 2 * sum(each.targeting_computer for each in active),
        heat=heat,
        heat_totals=list_heat_totals(groups, dissipation or 0, heat),
        fighters=tuple(member.fighter for member in members),
        groups=groups,
        warnings=tuple(_list_warnings(strength)),
        working=tuple(working.steps),
    )


def inherit_status(member: Unit[Design], squadron: Unit[Design]) -> Unit[Design]:
    """Give a fighter the status of a squadron that is not active, unless it is destroyed or in reserve."""
    overruled = squadron.status != "active" and member.status not in ("destroyed", "reserve")
    return replace(member, status=squadron.status) if overruled else member


def _count_those_to_launch(members: list[ConvertedFighter]) -> list[ConvertedFighter]:
    """Count the fighters in the bay if none is active, so that the squadron prints as it will launch."""
    if any(member.fighter.counted for member in members):
        return members
    return [
        member._replace(fighter=member.fighter._replace(counted=member.fighter.status == "in_bay"))
        for member in members
    ]


def _log_lowest(name: str, values: list[int], working: CalculationLog) -> int | None:
    formula = f"lowest of {', '.join(map(str, values))}"
    return working.note(name, min(values), formula, ACTIVE_ONLY) if values else None


def _log_total(name: str, values: list[int], working: CalculationLog) -> int | None:
    return working.note(name, sum(values), " + ".join(map(str, values)), ACTIVE_ONLY) if values else None


def _build_squadron_condition(
    unit: Unit[Design], members: Sequence[ConvertedFighter], strength: Sequence[ConvertedFighter]
) -> tuple[BattleTechCondition, tuple[Problem, ...]]:
    """Build the squadron's condition, and gather its own rejected values and its fighters'.

    The verdict rests on the fighters on its `strength`, but a reserve's damage is kept too.
    """
    unit = replace(unit, damage=_count_marks_as_hits(unit.damage))
    builder = ConditionBuilder(unit)
    add_flight_record(builder)
    builder.cross_off(unit.damage.marks)
    builder.say_native_damage()
    for member in members:
        who = f"{unit.known_as} #{member.fighter.number}"
        builder.rejections.include(*(rejection.about(who) for rejection in member.rejections))
    condition = builder.build([member.fighter.condition for member in strength or members])
    everyone = tuple(member.fighter.condition for member in members)
    return replace(as_battletech_condition(condition), members=everyone), builder.rejections.problems


def _count_marks_as_hits(damage: Damage) -> Damage:
    """Put a count such as `engine: 1` under `criticals`. A whole squadron has no boxes for a system."""
    hits = read_marked_hits(damage)
    if not hits:
        return damage
    marks = {key: value for key, value in damage.marks.items() if key not in hits}
    return replace(damage, marks=marks, criticals=Counter(damage.criticals) + Counter(hits))


def _log_average(name: str, skills: list[int | None], working: CalculationLog) -> int | None:
    if (average := average_skill(skills)) is not None:
        formula = f"({' + '.join(map(str, skills))}) / {len(skills)}"
        working.note(name, average, formula, f"{ACTIVE_ONLY}: rounded down")
    return average


def _list_warnings(members: Sequence[ConvertedFighter]) -> Iterator[str]:
    """Warn of unpaired chassis, unequal stores, fighters without thrust, and skills that only some have."""
    fighters = [member.fighter for member in members]
    # A loss parts a pair through no fault of the player's, and a replacement makes it whole again.
    unpaired = _list_unpaired_chassis([member.unit.design.chassis for member in members])
    living = [member.unit.design.chassis for member in members if not member.fighter.condition.is_destroyed]
    if alone := [name for name in _list_unpaired_chassis(living) if name in unpaired]:
        yield f"Squadrons fly in pairs of one chassis, and these have no partner: {', '.join(alone)}."
    if len({tuple(each.stores.items()) for each in fighters if each.status != "destroyed"}) > 1:
        yield "The fighters carry unequal stores. Check that the squadron rules allow this load."
    active = [each for each in fighters if each.counted]
    if stalled := [each.number for each in fighters if each.status != "destroyed" and not each.thrust]:
        numbers = format_fighter_numbers(stalled)
        yield f"Thrust is 0 for fighter {numbers}, so a squadron with it cannot maneuver."
    for skill in ("gunnery", "piloting"):
        without = [f"#{each.number}" for each in active if getattr(each.pilot, skill) is None]
        if 0 < len(without) < len(active):
            yield f"The squadron's {skill.title()} is blank: none is given for fighter {', '.join(without)}."


def _list_unpaired_chassis(chassis: Sequence[str]) -> list[str]:
    """List the chassis of which there is an odd number."""
    return [name for name, count in Counter(chassis).items() if count % 2]


def _announce_split(unit: Unit[Design], parts: Sequence[Unit[Design]]) -> str:
    flying = sum(member.status != "reserve" for member in unit.members)
    names = f"{parts[0].design.name} {'and' if len(parts) == 2 else 'to'} {parts[-1].design.name}"
    return (
        f"{unit.known_as} has {flying:,} fighters, and a squadron has at most "
        f"{load_squadron_rules().most_fighters}. It is split into {len(parts):,} squadrons, {names}, "
        "which each number their fighters from 1."
    )
