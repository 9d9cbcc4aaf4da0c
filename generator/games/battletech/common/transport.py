"""What a unit carries: its bays in words, and the passengers that they have room for."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from generator.games.battletech.game import SPACE
from generator.games.battletech.kinds import TROOPS, BattleTechKind
from generator.games.battletech.model.designs import BattleTech, Transport
from generator.games.registry import DEFAULT_RULESETS, RULESETS
from generator.model.design import Design
from generator.model.errors import CardwrightError
from generator.model.house import HouseRules
from generator.model.kinds import Kind
from generator.model.text import format_number, humanize, pluralize
from generator.model.unit import Unit

BERTH_NAMES = {
    "mech": "'Mechs",
    "protomech": "ProtoMechs",
    "fighter": "Fighters",
    "small_craft": "Small Craft",
    "light_vehicle": "Light vehicles",
    "heavy_vehicle": "Heavy vehicles",
    "superheavy_vehicle": "Superheavy vehicles",
    "dropshuttle": "DropShuttles",
}
COLLAR = "docking_collar"
# How many units one of a bay's size holds, where that is not one.
PLACES_EACH = {"protomech": 5, "dropshuttle": 2}
_VEHICLE_BAYS = ("light_vehicle", "heavy_vehicle", "superheavy_vehicle")
# Where each kind of unit can go, the closest fit first.
BERTHS: dict[Kind, tuple[str, ...]] = {
    BattleTechKind.FIGHTER: ("fighter", "small_craft"),
    BattleTechKind.CONVENTIONAL_FIGHTER: ("fighter", "small_craft"),
    BattleTechKind.SMALL_CRAFT: ("small_craft",),
    BattleTechKind.DROPSHIP: ("dropshuttle", COLLAR),
    BattleTechKind.MECH: ("mech",),
    BattleTechKind.PROTOMECH: ("protomech",),
    BattleTechKind.VEHICLE: _VEHICLE_BAYS,
    BattleTechKind.VTOL: _VEHICLE_BAYS,
    BattleTechKind.BATTLE_ARMOR: ("battle_armor",),
    BattleTechKind.INFANTRY: ("infantry",),
}
MOST_TONS = {"light_vehicle": 50, "heavy_vehicle": 100, "superheavy_vehicle": 200, "dropshuttle": 5000}


class Passenger(NamedTuple):
    """One unit that takes one place. The fighters of a squadron share its name."""

    name: str
    design: Design


def describe_transports(transports: Iterable[Transport]) -> list[str]:
    """Word each kind of bay with its total, as in "'Mechs 12 (4 doors)". Quarters and seats are left out."""
    totals: dict[str, Transport] = {}
    for bay in transports:
        if bay.size and not bay.kind.endswith(("quarters", "seats")):
            so_far = totals.get(bay.kind, bay._replace(size=Fraction(0), doors=0))
            totals[bay.kind] = so_far._replace(size=so_far.size + bay.size, doors=so_far.doors + bay.doors)
    return [_describe_bay(bay) for bay in totals.values()]


def _describe_bay(bay: Transport) -> str:
    measure = bay.unit.removesuffix("s") if bay.size == 1 else bay.unit
    unit = {"units": "", "tons": " t"}.get(bay.unit, f" {measure}")
    doors = f" ({pluralize(bay.doors, 'door')})" if bay.doors else ""
    return f"{name_berth(bay.kind)} {format_number(bay.size)}{unit}{doors}"


def name_berth(kind: str) -> str:
    """Name a kind of bay by what it holds."""
    return "Collars" if kind == COLLAR else BERTH_NAMES.get(kind, humanize(kind).capitalize())


def list_overload_warnings(unit: Unit[BattleTech], house: HouseRules) -> tuple[str, ...]:
    """List a warning for the passengers that a unit on a ground card has no room for."""
    carrier, passengers = unit.design, list_passengers(unit, house)
    in_bays = [each for each in passengers if not _needs_no_bay(each.design, carrier)]
    return tuple(stow_passengers(in_bays, count_berths(carrier.transports))[1])


def _needs_no_bay(passenger: Design, carrier: BattleTech) -> bool:
    """Tell whether troops can ride without a bay: in a compartment, or as battle armor on the outside."""
    if passenger.kind is BattleTechKind.BATTLE_ARMOR and carrier.kind in (
        BattleTechKind.MECH,
        BattleTechKind.VEHICLE,
    ):
        return True
    return passenger.kind in TROOPS and any(bay.kind == "troop_space" for bay in carrier.transports)


def list_passengers(carrier: Unit[Design], house: HouseRules) -> list[Passenger]:
    """List the units aboard that need a place. Each fighter of a squadron needs its own."""
    return [each for passenger in carrier.passengers for each in _list_units_in_play(passenger, house)]


def _list_units_in_play(unit: Unit[Design], house: HouseRules) -> Iterator[Passenger]:
    """Give a unit, or each member of a squadron, unless it is destroyed or in reserve."""
    name = unit.known_as
    if unit.status in ("reserve", "destroyed"):
        return
    for single, is_lost in zip(unit.members or (unit,), _list_destroyed(unit, house), strict=True):
        if not is_lost and single.status != "reserve":
            yield Passenger(f"{name} #{unit.number}" if unit.number else name, single.design)


def _list_destroyed(unit: Unit[Design], house: HouseRules) -> list[bool]:
    """Tell whether the unit, or each of its members, is destroyed under its own ruleset."""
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


def count_berths(transports: Iterable[Transport]) -> dict[str, int]:
    """Count the units that each kind of bay holds. Cargo, quarters and seats hold none."""
    berths: Counter[str] = Counter()
    for bay in transports:
        if bay.size and any(bay.kind in kinds for kinds in BERTHS.values()):
            berths[bay.kind] += int(bay.size * PLACES_EACH.get(bay.kind, 1))
    return dict(berths)


def stow_passengers(
    passengers: Iterable[Passenger], berths: Mapping[str, int]
) -> tuple[defaultdict[str, list[Passenger]], list[str]]:
    """Give each passenger a place, and warn of those that get none."""
    stowed: defaultdict[str, list[Passenger]] = defaultdict(list)
    left_over: defaultdict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    options = [(passenger, _list_fitting_berths(passenger.design, berths)) for passenger in passengers]
    # Those with the fewest choices go first, so that no fighter takes a Small Craft's only place.
    for passenger, kinds in sorted(options, key=lambda option: len(option[1])):
        if kind := next((kind for kind in kinds if len(stowed[kind]) < berths[kind]), None):
            stowed[kind].append(passenger)
        else:
            left_over[kinds][passenger.name] += 1
    return stowed, [_describe_left_over(names, kinds, berths) for kinds, names in left_over.items()]


def _list_fitting_berths(design: Design, berths: Mapping[str, int]) -> tuple[str, ...]:
    """List the carrier's kinds of bay that can take a design, the closest fit first."""
    kinds = (kind for kind in BERTHS.get(design.kind, ()) if kind in berths)
    tons = getattr(design, "tons", 0)
    return tuple(kind for kind in kinds if tons <= MOST_TONS.get(kind, tons))


def _describe_left_over(names: Counter[str], kinds: tuple[str, ...], berths: Mapping[str, int]) -> str:
    remedy = 'Change "aboard" in the roster.'
    if not kinds:
        return f"It has no bay or collar that can carry {', '.join(names)}. {remedy}"
    who = ", ".join(f"{count} of {name}" if count > 1 else name for name, count in names.items())
    holds = ", ".join(f"{name_berth(kind)} {berths[kind]}" for kind in kinds)
    return f"It carries {names.total()} more than it holds ({holds}): no room for {who}. {remedy}"
