"""One card for a squadron of escorts. Capital ships in a squadron keep their own cards."""

from dataclasses import replace

from generator.games.gothic.model.designs import Ship
from generator.games.gothic.rules.escorts import escorts_profile
from generator.games.gothic.rules.fleet_checks import capital_squadron_warnings
from generator.games.gothic.rules.profile import (
    GothicProfile,
    ShipProfile,
)
from generator.games.gothic.rules.purchases import fleet_list_of
from generator.games.gothic.rules.ship import ship_profile
from generator.model.damage import NO_DAMAGE
from generator.model.design import Design
from generator.model.errors import CardwrightError, Problem, raise_any
from generator.model.text import humanize
from generator.model.unit import Unit

OF_A_COMMANDER = ("renown", "systems")


def squadron_profiles(unit: Unit[Design]) -> list[GothicProfile]:
    """Make a card for each capital ship, and one for all the escorts."""
    ships = _ships(unit)
    escorts = [ship for ship in ships if ship.type == "Escort"]
    capital_ships = [ship for ship in ships if ship.type != "Escort"]
    force = (*unit.force, unit.design.name)
    profiles: list[GothicProfile] = [
        replace(ship, unit=replace(ship.unit, force=force)) for ship in capital_ships
    ]
    if capital_ships and fleet_list_of(capital_ships[0].unit):
        profiles[0] = replace(
            profiles[0], warnings=(*profiles[0].warnings, *capital_squadron_warnings(ships))
        )
    if escorts:
        # A price for the whole squadron covers its capital ships, which are counted on their own cards.
        points = unit.points and max(unit.points - sum(ship.points for ship in capital_ships), 0)
        members = tuple(ship.unit for ship in escorts)
        profiles.append(escorts_profile(replace(unit, members=members, points=points), escorts))
    elif profiles and replace(unit.damage, notes=()) != NO_DAMAGE:
        cause = f"{unit.design.name} has no escorts, and so no card for damage of its own."
        rejection = Problem(cause, "Move it to one of its ships.", unit.place_of("damage"))
        profiles[0] = replace(profiles[0], rejections=(*profiles[0].rejections, rejection))
    return profiles


def _ships(unit: Unit[Design]) -> list[ShipProfile]:
    """What the squadron's entry chooses holds for each ship that does not choose for itself."""
    ships: list[ShipProfile] = []
    problems: list[Problem] = []
    for member in unit.members:
        if not isinstance(member.design, Ship):
            cause = f"{member.design.name} is of the kind {humanize(member.design.kind)}, not a Gothic ship."
            problems.append(Problem(cause, f"Take it out of {unit.design.name}.", member.place))
            continue
        status = unit.status if unit.status in ("destroyed", "reserve") else member.status
        shares_price = bool(ships) and "options" not in member.choices
        # A squadron's renown is that of the commander on its first ship.
        shared = {key: value for key, value in unit.choices.items() if not (ships and key in OF_A_COMMANDER)}
        member = replace(
            member,
            status=status,
            choices={**shared, **member.choices},
            fleet_list=member.fleet_list or unit.fleet_list,
            # Whoever is aboard a squadron is aboard its first ship.
            passengers=member.passengers if ships else (*unit.passengers, *member.passengers),
        )
        try:
            ships.append(ship_profile(member.of(Ship), shares_price))
        except CardwrightError as error:
            problems += error.problems
    raise_any(dict.fromkeys(problems))
    return ships
