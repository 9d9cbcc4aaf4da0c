"""From an entry as its file has it to a design: with prices settled, slips corrected and effects known."""

from dataclasses import replace

from generator.games.gothic.battlescribe.effects import with_commander_effects, with_ship_effects
from generator.games.gothic.battlescribe.errata import with_errata
from generator.games.gothic.battlescribe.factions import faction_of
from generator.games.gothic.model.changes import apply_changes, first_number
from generator.games.gothic.model.designs import Commander, Option, Ship
from generator.model.errors import Place

# An entry that only lets BattleScribe count the Warlords that are on ships.
VALIDATION_WARLORD = "Validation Warlord"


def amend_ship(ship: Ship) -> Ship:
    """Give the ship as the rules have it."""
    fit = with_errata(_settle_prices(ship.fit), ship.catalogue, ship.name)
    return replace(ship, fit=with_ship_effects(fit, ship.catalogue, ship.name))


def make_commander(fit: Option, catalogue: str, place: Place, is_counted: bool = False) -> Commander:
    """Make a commander of an entry. With `is_counted`, his profile has the re-rolls that he bought."""
    fit = with_commander_effects(fit, catalogue, is_counted)
    return Commander(
        chassis=fit.name,
        place=place,
        catalogue=catalogue,
        faction=faction_of(catalogue),
        points=fit.points,
        rules=fit.rules,
        fit=fit._replace(points=0, rules=()),
    )


def _settle_prices(fit: Option) -> Option:
    """Work out each price that depends on nothing but the ship."""
    choosable = {id_ for member in fit.members for option in member.walk() for id_ in option.ids}
    choosable -= set(fit.ids)

    def settled(option: Option) -> Option:
        if not option.changes or any(change.causes & choosable for change in option.changes):
            return option
        price = apply_changes("points", str(option.points), option.changes, dict.fromkeys(fit.ids, 1))
        return option._replace(points=first_number(price), changes=())

    return fit.mapped(settled)
