"""What a ship carries: its transport bays, the units in them and on its collars, and its people."""

from collections import Counter
from typing import NamedTuple

from generator.games.battletech.common.condition import BattleTechCondition
from generator.games.battletech.common.transport import (
    COLLAR,
    count_berths,
    describe_transports,
    list_passengers,
    name_berth,
    stow_passengers,
)
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Craft, Ship
from generator.games.battletech.space.tables.play import load_play_tables
from generator.model import limits
from generator.model.house import HouseRules
from generator.model.unit import Unit
from generator.rules.zones import Track

LAUNCHING_BAYS = ("fighter", "small_craft")
PEOPLE = ("crew", "officers", "gunners", "passengers", "other_passengers", "marines", "battle_armor")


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


def list_transport_tracks(design: Craft) -> tuple[Track, ...]:
    """Give each kind of transport bay, with a box for each of its doors."""
    limits.check(sum(bay.doors for bay in design.transports), limits.ITEMS, "doors", design.place)
    tracks = []
    for kind in dict.fromkeys(bay.kind for bay in design.transports):
        bays = [bay for bay in design.transports if bay.kind == kind and bay.size]
        doors = ("",) * sum(bay.doors for bay in bays)
        tracks += [Track(text, doors, key=f"doors.{kind}") for text in describe_transports(bays)]
    return tuple(tracks)


def list_hangars(
    unit: Unit[Craft], condition: BattleTechCondition, house: HouseRules
) -> tuple[tuple[Hangar, ...], tuple[str, ...]]:
    """Give the bays and collars that hold a passenger or launch craft, and a warning for all left over."""
    craft, berths = unit.design, count_berths(unit.design.transports)
    if isinstance(craft, Ship) and craft.kind is not BattleTechKind.DROPSHIP and craft.docking_collars:
        berths[COLLAR] = craft.docking_collars - condition.crossed(COLLAR)
    passengers = list_passengers(unit, house)
    stowed, warnings = stow_passengers(passengers, berths)
    hangars, in_doubt = [], _count_doors_in_doubt(condition)
    for kind, places in berths.items():
        aboard = Counter(passenger.name for passenger in stowed[kind])
        launches = _count_launches(craft, kind, condition) if kind in LAUNCHING_BAYS else None
        if aboard or launches is not None:
            hangars.append(Hangar(kind, name_berth(kind), places, dict(aboard), launches, in_doubt))
    return tuple(hangars), tuple(warnings)


def _count_doors_in_doubt(condition: BattleTechCondition) -> int:
    """Count the lost doors that the roster gives to no kind of bay, on a ship with doors on several kinds."""
    if len(list(condition.keys_under("doors"))) <= 1:
        return 0
    return condition.system_hits.get("doors", 0)


def _count_launches(craft: Craft, kind: str, condition: BattleTechCondition) -> int:
    """Count the craft that the working doors of a kind of bay can launch in a turn."""
    doors = sum(bay.doors for bay in craft.transports if bay.kind == kind and bay.size)
    per_door: int = load_play_tables()["launch"]["per_door"]
    return (doors - condition.crossed(f"doors.{kind}")) * per_door


def count_aboard(design: Craft) -> dict[str, int]:
    """Count a ship's people, lifeboats and escape pods."""
    if not isinstance(design, Ship):
        return {}
    people = {key: design.people.get(key, 0) for key in PEOPLE}
    return people | {"lifeboats": design.life_boats, "escape_pods": design.escape_pods}
