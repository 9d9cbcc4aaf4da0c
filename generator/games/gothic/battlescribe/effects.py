"""Gives options the effects in effects.yaml, which the catalogues' files leave unsaid."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from generator.games.gothic.model.changes import Change, Effect, read_command_effects
from generator.games.gothic.model.designs import FACTIONS, GothicShip, Option, SpecialRule
from generator.model.resources import data_file

Row = dict[str, Any]


def add_ship_effects(fit: Option, catalogue: str, ship: str) -> Option:
    """Add their effects to a ship and its options, and drop the modifiers that these replace."""
    fit = _apply_row(fit, _find_row("designs", ship, catalogue, ship) or {})
    fit = _add_option_effects(fit, catalogue, ship, _find_causes(fit))
    replaced: set[tuple[str, str]] = set()
    for option in fit.walk():
        for effect in option.effects:
            replaced.update((id_, effect.figure) for id_ in option.ids)
    return fit.mapped(lambda option: _drop_replaced_changes(option, replaced)) if replaced else fit


def add_commander_effects(fit: Option, catalogue: str, is_counted: bool = False) -> Option:
    """Add their effects to a commander and his options.

    With `is_counted`, his profile already includes the re-rolls that he bought.
    """
    row = _find_row("commanders", fit.name, catalogue, fit.name)
    fit = _add_option_effects(_apply_row(fit, row), catalogue, fit.name, ())
    if row is None and is_counted and fit.command:
        members = tuple(option._replace(effects=(), unknown=False) for option in fit.members)
        return fit._replace(members=members)
    return _drop_effects(fit, "flagship_points") if is_counted else fit


def flag_missing_effects(ship: GothicShip) -> GothicShip:
    """Flag each option that should change a figure and does not, as in a roster saved without effects.

    Such a ship has no catalogue, only fitted options, and no effects at all. They are not added here, since
    whoever wrote it may have changed the figures by hand.
    """
    members = ship.fit.members
    is_bare = not (ship.fit.hull and ship.fit.hull.changes) and not any(o.effects for o in ship.fit.walk())
    if ship.catalogue or not members or not is_bare or not all(o.least and not o.members for o in members):
        return ship

    def flagged(option: Option) -> Option:
        row = _find_row("options", option.name, FACTIONS[ship.faction], ship.name) or {}
        changes_figures = any(figure != "points" for figure, *_ in row.get("effects", ()))
        return option._replace(unknown=True) if changes_figures else option

    return replace(ship, fit=ship.fit._replace(members=tuple(map(flagged, members))))


def is_known_commander(name: str, catalogue: str) -> bool:
    """Tell whether effects.yaml lists an entry as a commander."""
    return _find_row("commanders", name, catalogue, name) is not None


def _add_option_effects(fit: Option, catalogue: str, ship: str, causes: Collection[str]) -> Option:
    """Add its effects to each option, and flag those whose effects are unknown.

    `causes` has the ids of the options that act through the catalogue's modifiers.
    """

    def amended(option: Option) -> Option:
        if option.is_group:
            return option
        row = _find_row("options", option.name, catalogue, ship)
        if row is None and option.share_of:
            row = _find_row("options", option.share_of, catalogue, ship)
        speaks_for_itself = option.weapons or option.hull or option.leadership or option.command
        only_holds_others = option.members and not option.points
        is_modifier = any(id_ in causes for id_ in option.ids)
        is_known = row or speaks_for_itself or only_holds_others or is_modifier
        option = _apply_row(option, row)._replace(unknown=not is_known)
        return _drop_effects(option, "points") if option.share_of else option

    return fit._replace(members=tuple(member.mapped(amended) for member in fit.members))


def _apply_row(option: Option, row: Row | None) -> Option:
    """Apply a row of effects.yaml to an option.

    Without a row, a commander's effects come from his profile.
    """
    if row is None:
        return option._replace(effects=read_command_effects(*option.command)) if option.command else option
    rules = () if row.get("drops_rules") else option.rules
    return option._replace(
        effects=tuple(_read_effect(*effect) for effect in row.get("effects", ())),
        rules=(*rules, SpecialRule(option.name, row["rule"])) if "rule" in row else rules,
        leadership=row.get("leadership", option.leadership),
        commander=option.commander or row.get("commander", False),
    )


def _drop_effects(option: Option, figure: str) -> Option:
    """Drop an option's effects on one figure, such as a change of price that a roster has made already."""
    return option._replace(effects=tuple(each for each in option.effects if each.figure != figure))


def _read_effect(figure: str, how: str, value: object, more: Row | None = None) -> Effect:
    given: Row = {key: tuple(each) if isinstance(each, list) else each for key, each in (more or {}).items()}
    return Effect(figure, how, str(value), **given)


def _find_causes(fit: Option) -> set[str]:
    """Find the ids of the options that some modifier of a figure asks about."""
    lines = [line for option in fit.walk() for line in (option.hull, *option.weapons) if line]
    causes: set[str] = set()
    for line in lines:
        for change in line.changes:
            causes.update(change.causes)
    return causes


def _drop_replaced_changes(option: Option, replaced: set[tuple[str, str]]) -> Option:
    """Drop the hull's modifiers that effects replace. `replaced` has pairs of an option's id and a figure."""

    def stands(change: Change) -> bool:
        return not any((cause, change.figure) in replaced for cause in change.causes)

    if not option.hull:
        return option
    return option._replace(hull=option.hull._replace(changes=tuple(filter(stands, option.hull.changes))))


def _find_row(section: str, name: str, catalogue: str, ship: str) -> Row | None:
    return next((row for row in _list_rows_named(section, name) if row_fits(row, catalogue, ship)), None)


def row_fits(row: Row, catalogue: str, ship: str) -> bool:
    """Tell whether a row of our tables is meant for this catalogue and this ship."""
    names = {"catalogue": catalogue, "ship": ship}
    return all(re.search(row[key], name, re.I) for key, name in names.items() if key in row)


@lru_cache(maxsize=2048)
def _list_rows_named(section: str, name: str) -> list[Row]:
    return [row for row in _load_effects()[section] if re.fullmatch(row["name"], name, re.I)]


@cache
def _load_effects() -> dict[str, list[Row]]:
    table: dict[str, list[Row]] = data_file(__package__, "effects.yaml")
    return table
