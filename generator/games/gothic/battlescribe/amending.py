"""Finishes a design that a file gave: settles its prices, corrects its errata and adds its effects."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import Any, TypeVar

from generator.games.gothic.battlescribe.effects import (
    Row,
    add_commander_effects,
    add_ship_effects,
    flag_missing_effects,
    row_fits,
)
from generator.games.gothic.battlescribe.factions import find_faction
from generator.games.gothic.model.changes import apply_price_changes
from generator.games.gothic.model.designs import Commander, GothicHull, GothicShip, GothicWeapon, Option
from generator.model.design import Design
from generator.model.errors import Place
from generator.model.resources import data_file
from generator.model.text import alphanumeric_key

Line = TypeVar("Line", GothicHull, GothicWeapon)
# An entry that only lets BattleScribe count the Warlords that are on ships.
VALIDATION_WARLORD = "Validation Warlord"


def amend_ship(ship: GothicShip) -> GothicShip:
    """Settle a ship's prices, correct its errata, and add its options' effects."""
    fit = apply_errata(_settle_prices(ship.fit), ship.catalogue, ship.name)
    return replace(ship, fit=add_ship_effects(fit, ship.catalogue, ship.name))


def _settle_prices(fit: Option) -> Option:
    """Work out each price that depends on nothing but the ship."""
    choosable = {id_ for member in fit.members for option in member.walk() for id_ in option.ids}
    choosable -= set(fit.ids)

    def settled(option: Option) -> Option:
        if not option.changes or any(change.causes & choosable for change in option.changes):
            return option
        price = apply_price_changes(option.points, option.changes, dict.fromkeys(fit.ids, 1))
        return option._replace(points=price, changes=())

    return fit.mapped(settled)


def build_commander(fit: Option, catalogue: str, place: Place, is_counted: bool = False) -> Commander:
    """Build a commander from an entry.

    With `is_counted`, his profile already includes the re-rolls that he bought.
    """
    fit = add_commander_effects(fit, catalogue, is_counted)
    return Commander(
        chassis=fit.name, place=place, catalogue=catalogue, faction=find_faction(catalogue), fit=fit
    )


def complete_design(design: Design, fleet_list: str, namesakes: Callable[[str], list[Design]]) -> Design:
    """Complete a design that is written out in a roster with what its catalogue would have given it."""
    if isinstance(design, GothicShip):
        design = flag_missing_effects(design)
    return (
        _add_namesakes_limits(design, fleet_list, namesakes)
        if isinstance(design, GothicShip | Commander)
        else design
    )


def apply_errata(fit: Option, catalogue: str, ship: str) -> Option:
    """Correct a ship and its options by errata.yaml. Each correction leaves a note for the card."""
    for row in _load_errata():
        if not row_fits(row, catalogue, ship):
            continue
        if "weapon" in row:
            fit = fit.mapped(partial(_mend_weapons, row))
        elif "option" in row:
            fit = fit.mapped(partial(_mend_option, row))
        else:
            fit = _mend_ship(row, fit)
    return fit


@cache
def _load_errata() -> list[Row]:
    table: list[Row] = data_file(__package__, "errata.yaml")
    return table


def _mend_weapons(row: Row, option: Option) -> Option:
    """Apply a row of errata to those of an option's weapons that it names."""
    weapons, notes = [], []
    for weapon in option.weapons:
        if not re.fullmatch(row["weapon"], weapon.name, re.I):
            weapons.append(weapon)
        elif row.get("remove"):
            notes.append(f"no {weapon.name.lower()}")
        else:
            mended, fixes = _mend_figures(row, weapon)
            weapons.append(mended)
            for figure, fix in fixes.items():
                notes.append(fix.lower() if figure == "name" else f"{mended.name.lower()} {figure} {fix}")
    return _add_notes(option._replace(weapons=tuple(weapons)), *notes)


def _mend_figures(row: Row, line: Line) -> tuple[Line, dict[str, str]]:
    """Correct each figure that still has its wrong value, and word each correction by its figure."""
    mended: dict[str, Any] = {}
    fixes = {}
    for figure in filter(row.__contains__, line._fields):
        wrong, right = map(str, row[figure])
        if alphanumeric_key(getattr(line, figure)) == alphanumeric_key(wrong):
            mended[figure] = right
            fixes[figure] = f"{right}, not {wrong if alphanumeric_key(wrong) else 'blank'}"
    return line._replace(**mended), fixes


def _add_notes(option: Option, *notes: str) -> Option:
    return option._replace(errata=(*option.errata, *notes))


def _mend_option(row: Row, option: Option) -> Option:
    """Apply a row of errata to an option, if the row names it."""
    if not re.fullmatch(row["option"], option.name, re.I):
        return option
    if option.least < row.get("least", 0):
        note = "one more weapon is standard" if option.is_group else f"{option.name.lower()} are standard"
        option = option._replace(least=row["least"])
        if option.is_group:
            option = option._replace(members=tuple(_add_notes(member, note) for member in option.members))
        else:
            option = _add_notes(option, note)
    if "standard" in row and not any(member.standard for member in option.members):
        option = option._replace(members=tuple(_mark_standard(row, member) for member in option.members))
    return _mend_price(row, option, option.name)


def _mark_standard(row: Row, member: Option) -> Option:
    return member._replace(standard=bool(re.search(row["standard"], member.detailed_name, re.I)))


def _mend_price(row: Row, option: Option, label: str) -> Option:
    wrong, right = row.get("points", (None, None))
    if option.points != wrong:
        return option
    return _add_notes(option._replace(points=right), f"{label} {right}, not {wrong}")


def _mend_ship(row: Row, fit: Option) -> Option:
    """Apply a row of errata to the ship's own hull, armament and price."""
    if fit.hull:
        hull, fixes = _mend_figures(row, fit.hull)
        fit = _add_notes(fit._replace(hull=hull), *(f"{figure} {fix}" for figure, fix in fixes.items()))
    if "add" in row:
        added = GothicWeapon(*row["add"])
        if all(weapon.name != added.name for option in fit.walk() for weapon in option.weapons):
            fit = _add_notes(fit._replace(weapons=(*fit.weapons, added)), f"{added.name.lower()} added")
    return _mend_price(row, fit, "points")


def _add_namesakes_limits(
    design: Design, fleet_list: str, namesakes: Callable[[str], list[Design]]
) -> Design:
    """Give a design that was saved apart from its catalogue the limits of its namesake in a fleet list."""
    assert isinstance(design, GothicShip | Commander)
    fleet_list = fleet_list or design.fleet_list
    if design.fleet_rules.lists or not fleet_list:
        return design
    name = (isinstance(design, GothicShip) and design.role) or design.name
    for listed in namesakes(name):
        if isinstance(listed, GothicShip | Commander) and listed.fleet_rules.find(fleet_list):
            fit = _copy_option_limits(design.fit._replace(name=listed.fit.name), listed.fit)
            fit = fit._replace(
                name=design.fit.name, ids=(*fit.ids, *listed.fit.ids), not_in=listed.fit.not_in
            )
            return replace(design, fit=fit, fleet_rules=listed.fleet_rules)
    return design


def _copy_option_limits(fit: Option, listed: Option) -> Option:
    """Give each option the fleet-wide limits of the option of its name in a catalogue."""
    limited = listed.index_limited()

    def copy(option: Option) -> Option:
        source = limited.get(option.name, option)
        return option._replace(most_in_force=source.most_in_force, most_in_roster=source.most_in_roster)

    return fit.mapped(copy)
