"""What is aboard a ship: who is in which bays and on its collars, and what its doors can launch."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from generator.games.battletech.common.condition import BattleTechCondition
from generator.games.battletech.common.transport import (
    COLLAR,
    Passenger,
    berth_name,
    count_berths,
    needs_no_bay,
    stow,
)
from generator.games.battletech.game import SPACE
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Craft, Ship
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.space.play import play_tables
from generator.games.registry import DEFAULT_RULESETS, RULESETS
from generator.model.design import Design
from generator.model.errors import CardwrightError
from generator.model.house import HouseRules
from generator.model.unit import Unit

LAUNCHING = ("fighter", "small_craft")


class Hangar(NamedTuple):
    """A ship's bays of one kind, or its collars."""

    kind: str
    name: str
    holds: int
    # By each passenger's name, the places that it takes here.
    aboard: dict[str, int]
    # Craft that its working doors can launch safely in a turn. None where it launches none by rule.
    launches: int | None
    # Lost doors that the roster gives to no kind of bay, and that `launches` therefore leaves out.
    doors_in_doubt: int = 0


def list_hangars(
    unit: Unit[Craft], condition: BattleTechCondition, house: HouseRules
) -> tuple[tuple[Hangar, ...], tuple[str, ...]]:
    """Give the bays and collars that hold a passenger or launch craft, and a warning for all left over."""
    craft, berths = unit.design, count_berths(unit.design.transports)
    if isinstance(craft, Ship) and craft.kind is not BattleTechKind.DROPSHIP and craft.docking_collars:
        berths[COLLAR] = craft.docking_collars - condition.crossed(COLLAR)
    passengers = [each for passenger in unit.passengers for each in _in_play(passenger, house)]
    stowed, warnings = stow(passengers, berths)
    hangars, in_doubt = [], _count_doors_in_doubt(condition)
    for kind, places in berths.items():
        aboard = Counter(passenger.name for passenger in stowed[kind])
        launches = _count_launches(craft, kind, condition) if kind in LAUNCHING else None
        if aboard or launches is not None:
            hangars.append(Hangar(kind, berth_name(kind), places, dict(aboard), launches, in_doubt))
    return tuple(hangars), tuple(warnings)


def check_room(unit: Unit[BattleTech], house: HouseRules) -> tuple[str, ...]:
    """Warn of those aboard a unit on a ground card that it has no place for."""
    carrier = unit.design
    passengers = [each for passenger in unit.passengers for each in _in_play(passenger, house)]
    in_bays = [each for each in passengers if not needs_no_bay(each.design, carrier)]
    return tuple(stow(in_bays, count_berths(carrier.transports))[1])


def _count_doors_in_doubt(condition: BattleTechCondition) -> int:
    """With doors on one kind of bay there is no doubt. Otherwise a bare count of them is only in words."""
    if len(list(condition.keys_under("doors"))) <= 1:
        return 0
    return condition.system_hits.get("doors", 0)


def _count_launches(craft: Craft, kind: str, condition: BattleTechCondition) -> int:
    doors = sum(bay.doors for bay in craft.transports if bay.kind == kind and bay.size)
    per_door: int = play_tables()["launch"]["per_door"]
    return (doors - condition.crossed(f"doors.{kind}")) * per_door


def _in_play(unit: Unit[Design], house: HouseRules) -> Iterator[Passenger]:
    """Give a unit, or each member of a squadron, unless it is destroyed or in reserve."""
    name = unit.known_as
    if unit.status in ("reserve", "destroyed"):
        return
    for single, is_lost in zip(unit.members or (unit,), _judge_losses(unit, house), strict=True):
        if not is_lost and single.status != "reserve":
            yield Passenger(f"{name} #{unit.number}" if unit.number else name, single.design)


def _judge_losses(unit: Unit[Design], house: HouseRules) -> list[bool]:
    """Ask the unit's own rules whether it, or each of its members, is destroyed."""
    kind = unit.design.kind
    ruleset = RULESETS.get(unit.rules or "")
    if ruleset is None or ruleset.supplement_key or kind not in ruleset.kinds:
        ruleset = SPACE if kind in SPACE.kinds else DEFAULT_RULESETS.get(kind)
    if ruleset is None:
        return [False]
    if not unit.members:
        return [_is_destroyed(unit, ruleset.name, house)]
    # One at a time, since a large squadron is split among sheets.
    alone = (replace(unit, members=(member,)) for member in unit.members)
    return [_is_destroyed(squadron, ruleset.name, house) for squadron in alone]


def _is_destroyed(unit: Unit[Design], rules: str, house: HouseRules) -> bool:
    convert = RULESETS[rules].convert
    assert convert
    try:
        return all(profile.condition.is_destroyed for profile in convert(unit, house))
    except CardwrightError:
        # Its own card reports the fault.
        return False
