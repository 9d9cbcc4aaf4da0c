"""Checks the limits that no catalogue holds: commanders, sizes of squadrons and marks of Chaos."""

import re
from collections.abc import Iterator

from generator.games.gothic.fleet.muster import FLEETS, Demands, Fleet, add_article, get_design, spell_number
from generator.games.gothic.profile import EscortsProfile, GothicProfile, ShipProfile, list_singles
from generator.games.gothic.rules.tables import look_up_faction
from generator.rules.arithmetic import ceil_div


def check_general_limits(fleet: Fleet) -> Iterator[str]:
    """Warn of each limit in fleets.yaml that a fleet breaks."""
    demands = fleet.demands
    yield from _check_commanders(fleet, demands)
    yield from _check_escorts(fleet, *demands["escorts"])
    yield from _check_large_ships(fleet, demands)
    yield from _check_classes(fleet, demands)
    if fleet.faction == "chaos":
        yield from _check_chaos(fleet)


def _check_commanders(fleet: Fleet, demands: Demands) -> Iterator[str]:
    """Warn of a fleet that lacks the commander whom it needs, or that has the wrong number of them."""
    leaders = [name for single in fleet.singles for name in _name_commanders(single)]
    # An Inquisitor who comes with his cruiser is no second commander.
    others = [name for name in leaders if "inquisit" not in name.lower()]
    have = len(others if others and fleet.faction != "inquisition" else leaders)
    title, above, most, points = demands["title"], demands["above"], demands["most"], fleet.points
    if demands["one_for_each"]:
        most = max(ceil_div(points, demands["one_for_each"]), 1)
    if not have and above is not None and points > above:
        which = f"more than {above:,} points" if above else f"the list {fleet.list_name}"
        yield f"A fleet of {which} needs {add_article(title)}; this one has {points:,} points and no {title}."
    elif most is not None and (have > most or (demands["exactly"] and have < most)):
        verb = "needs" if have < most else "may have at most"
        rule = f"A fleet of {points:,} points {verb} {spell_number(most, title)}"
        yield f"{rule}; this one has {spell_number(have)}."


def _name_commanders(single: GothicProfile) -> list[str]:
    """Name a commander, or those among a ship's options. An Inquisitor only leads the Inquisition."""
    if not isinstance(single, ShipProfile):
        names = [single.name] if single.leadership or "commander" in single.name.lower() else []
    else:
        offered = {option.name for option in get_design(single).fit.walk() if option.commander}
        names = [name for name in single.taken if name in offered][:1]
    if single.faction != "inquisition":
        names = [name for name in names if "inquisit" not in name.lower()]
    return [name for name in names if not re.fullmatch(FLEETS["not_commanders"], name, re.I)]


def _check_escorts(fleet: Fleet, least: int, most: int) -> Iterator[str]:
    """Warn of each squadron of the wrong size.

    Escorts that are listed singly may be grouped at the table, if there are enough of them.
    """
    squadrons = [unit for unit in fleet.units if isinstance(unit, EscortsProfile)]
    loose = [unit for unit in fleet.units if isinstance(unit, ShipProfile) and unit.type == "Escort"]
    if len(loose) + sum(len(list_singles(squadron)) for squadron in squadrons) == 1:
        return
    rule = f"An escort squadron has {spell_number(least)} to {spell_number(most)} ships"
    for squadron in squadrons:
        size = len(list_singles(squadron))
        # Its own card says so if it is too large for any list.
        if size < least or most < size <= look_up_faction(squadron.faction).largest_squadron:
            yield f"{rule}; {squadron.title} has {spell_number(size)}."
    if 0 < len(loose) < least:
        yield f"{rule}; this fleet has {spell_number(len(loose), 'escort')} outside any squadron."


def _check_large_ships(fleet: Fleet, demands: Demands) -> Iterator[str]:
    """Check the ships that a fleet earns by its escorts or its points, where no catalogue does."""
    ships = fleet.ships
    escorts = _count_ships(ships, "escort")
    for key, noun, have in (
        ("escorts_for_each", "escort", escorts),
        ("drones_for_each", "escort drone", _count_ships(ships, "escort drone")),
        ("points_for_each", "point", fleet.points),
    ):
        for sort, each in demands[key].items():
            if have < (needed := each * _count_ships(ships, sort)):
                rule = f"Each {sort} needs {spell_number(each, noun)}"
                yield f"{rule}; this fleet has {spell_number(have)}, and needs {spell_number(needed)}."
    for sort, each in demands["most_escorts_for_each"].items():
        if 0 < each * _count_ships(ships, sort) < escorts:
            rule = f"Each {sort} allows {spell_number(each, 'escort')}"
            yield f"{rule}; this fleet has {spell_number(escorts)}."
    if each := demands["one_cruiser_for_each"]:
        most, have = ceil_div(fleet.points, each), _count_ships(ships, "cruiser")
        if have > most:
            allowed = f"A fleet of {fleet.points:,} points may have at most {spell_number(most, 'cruiser')}"
            yield f"{allowed}; this one has {spell_number(have)}."


def _check_classes(fleet: Fleet, demands: Demands) -> Iterator[str]:
    """Check the classes of ship that a large fleet needs, and those that other classes earn."""
    ships = fleet.ships
    for name, above in demands["needed_above"].items():
        if fleet.points > above and not _count_ships(ships, name):
            rule = f"A fleet of more than {above:,} points needs {add_article(name)}"
            yield f"{rule}; this one has {fleet.points:,} points and no {name}."
    for name, earners in demands["earned_by"].items():
        needed, have = _count_ships(ships, name), sum(_count_ships(ships, each) for each in earners)
        if have < needed:
            rule = f"Each {name} needs one {' or '.join(earners)}"
            yield f"{rule}; this fleet has {spell_number(have)}, and needs {spell_number(needed)}."


def _count_ships(ships: list[ShipProfile], sort: str) -> int:
    """Count the ships of a type, or else those with these words in their class's name."""
    is_type = sort in ("escort", "cruiser")
    return sum(ship.type.lower() == sort if is_type else sort.lower() in ship.name.lower() for ship in ships)


def _check_chaos(fleet: Fleet) -> Iterator[str]:
    """Warn of Chaos marks and commanders that are on the wrong ships, or too many."""
    ships = fleet.ships
    for ship in ships:
        yield from _check_chaos_ship(ship)
        dearer = [other for other in ships if _is_dearer(other, ship)]
        if _has_warmaster(ship) and dearer:
            yield f"The Warmaster takes the dearest ship; {dearer[0].title} costs more than {ship.title}."
    lords, most = sum("Chaos Lord" in ship.taken for ship in ships), FLEETS["incursion_lords"]
    if lords > most and "incursion" in fleet.list_name.lower():
        yield f"This fleet may have at most {spell_number(most, 'Chaos Lord')}; it has {spell_number(lords)}."


def _check_chaos_ship(ship: ShipProfile) -> Iterator[str]:
    taken = {name.lower() for name in ship.taken}
    marks = [name for name in ship.taken if name.lower().startswith("mark of")]
    has_warmaster = _has_warmaster(ship)
    if marks and "hulk" in ship.name.lower():
        yield f"{ship.title} has the {marks[0]}, and a space hulk may have no mark."
    elif marks and not has_warmaster and taken.isdisjoint(FLEETS["mark_bearers"]):
        bearers = "a Warmaster, a Chaos Lord, a Chaos Space Marine crew or a Daemon ship"
        yield f"The {marks[0]} needs {bearers}; {ship.title} has none of them."
    if "daemon ship" in taken and (has_warmaster or taken & {"chaos lord", "chaos space marine crew"}):
        yield f"A Daemon ship has no commander and no Chaos Space Marine crew; {ship.title} has one."
    if has_warmaster and "chaos lord" in taken:
        yield f"The Warmaster takes the place of a Chaos Lord; {ship.title} has both."


def _has_warmaster(ship: ShipProfile) -> bool:
    aboard = [each.design.name for each in ship.unit.passengers if each.status != "reserve"]
    return any(re.search("warmaster|abaddon", name, re.I) for name in aboard)


def _is_dearer(other: ShipProfile, ship: ShipProfile) -> bool:
    """Tell whether another ship costs more both as a class and as fitted, which leaves no doubt."""
    is_dearer_class = get_design(other).fit.points > get_design(ship).fit.points
    return other.type != "Defence" and is_dearer_class and other.points > ship.points


def check_capital_squadron(ships: list[ShipProfile]) -> Iterator[str]:
    """Warn of a squadron of capital ships that mixes types or is too large."""
    types = {ship.type for ship in ships}
    if len(types) > 1:
        yield f"A squadron has ships of one type; this has {' and '.join(sorted(types)).lower()}."
    elif len(ships) > (most := FLEETS["capital_squadrons"].get(ships[0].type, len(ships))):
        allowed = spell_number(most, ships[0].type.lower())
        yield f"A squadron has at most {allowed}; this has {spell_number(len(ships))}."
