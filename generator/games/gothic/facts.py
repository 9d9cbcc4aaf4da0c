"""What the library and the web page say of a Gothic design."""

from collections.abc import Iterator, Sequence

from generator.games.gothic.convert.commander import convert_commander
from generator.games.gothic.fitting.equip import equip_ship
from generator.games.gothic.fitting.option_rows import describe_hull, describe_weapon, list_options
from generator.games.gothic.model.designs import FACTIONS, Commander, GothicShip
from generator.model.design import Design
from generator.model.unit import Unit
from generator.rules.rejected_values import RejectedValues


def list_facts(design: Design) -> Iterator[tuple[str, str]]:
    """Yield the label and the text of each fact about a ship or a commander."""
    assert isinstance(design, GothicShip | Commander)
    yield "Faction", FACTIONS[design.faction]
    yield from _list_ship_facts(design) if isinstance(design, GothicShip) else _list_commander_facts(design)
    yield "Fleet lists", "; ".join(name for name in list_fleet_lists(design) if name not in design.fit.not_in)


def list_option_cells(design: Design) -> list[Sequence[str]]:
    """List a design's options, each as its group, name, points and effect."""
    assert isinstance(design, GothicShip | Commander)
    return [row.cells() for row in list_options(design)]


def list_option_names(design: Design) -> list[str]:
    """Name the options of a ship or a commander."""
    return [row.name for row in list_options(design)] if isinstance(design, GothicShip | Commander) else []


def list_fleet_lists(design: Design) -> list[str]:
    """Name the fleet lists of a design's catalogue."""
    return (
        [each.name for each in design.fleet_rules.lists] if isinstance(design, GothicShip | Commander) else []
    )


def count_points(design: Design) -> int | None:
    """Give what a ship or a commander costs with its standard options."""
    if isinstance(design, Commander):
        return convert_commander(Unit(design=design, place=design.place)).points
    if not isinstance(design, GothicShip):
        return None
    unit = Unit(design=design, place=design.place)
    equipped = equip_ship(unit, RejectedValues(unit))
    return equipped.base_points + sum(option.points for option in equipped.options)


def _list_commander_facts(commander: Commander) -> Iterator[tuple[str, str]]:
    profile = convert_commander(Unit(design=commander, place=commander.place))
    yield "Leadership", str(profile.leadership or "")
    yield "Re-rolls", commander.rerolls or str(profile.rerolls or "")
    yield "Points", str(profile.points)


def _list_ship_facts(ship: GothicShip) -> Iterator[tuple[str, str]]:
    """Yield the figures of a ship with its standard options."""
    unit = Unit(design=ship, place=ship.place)
    equipped = equip_ship(unit, RejectedValues(unit))
    yield "Profile", describe_hull(equipped.hull)
    yield "Weapons", "; ".join(map(describe_weapon, equipped.weapons))
    yield "Special rules", "; ".join(rule.name for rule in equipped.rules)
    yield "Catalogue corrected", "; ".join(equipped.errata)
    yield "Points", str(count_points(ship))
