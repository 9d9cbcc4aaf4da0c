"""Correcting a catalogue's clear slips, for as long as it has them. Each correction leaves a note."""

import re
from functools import cache, partial
from typing import Any, TypeVar

from generator.games.gothic.battlescribe.effects import Row, row_fits
from generator.games.gothic.model.designs import Hull, Option, Weapon
from generator.model.resources import data_file
from generator.model.text import alphanumeric_key

Line = TypeVar("Line", Hull, Weapon)


def with_errata(fit: Option, catalogue: str, ship: str) -> Option:
    """Correct a ship and its options."""
    for row in _table():
        if not row_fits(row, catalogue, ship):
            continue
        if "weapon" in row:
            fit = fit.mapped(partial(_mend_weapons, row))
        elif "option" in row:
            fit = fit.mapped(partial(_mend_option, row))
        else:
            fit = _mend_ship(row, fit)
    return fit


def _mend_ship(row: Row, fit: Option) -> Option:
    if fit.hull:
        hull, notes = _mend_figures(row, fit.hull)
        fit = _noted(fit._replace(hull=hull), *notes)
    if "add" in row:
        added = Weapon(*row["add"])
        if all(weapon.name != added.name for option in fit.walk() for weapon in option.weapons):
            fit = _noted(fit._replace(weapons=(*fit.weapons, added)), f"{added.name.lower()} added")
    return _mend_price(row, fit, "points")


def _mend_option(row: Row, option: Option) -> Option:
    if not re.fullmatch(row["option"], option.name, re.I):
        return option
    if option.least < row.get("least", 0):
        note = "one more weapon is standard" if option.is_group else f"{option.name.lower()} are standard"
        option = option._replace(least=row["least"])
        if option.is_group:
            option = option._replace(members=tuple(_noted(member, note) for member in option.members))
        else:
            option = _noted(option, note)
    if "standard" in row and not any(member.standard for member in option.members):
        option = option._replace(members=tuple(_mark_standard(row, member) for member in option.members))
    return _mend_price(row, option, option.name)


def _mark_standard(row: Row, member: Option) -> Option:
    return member._replace(standard=bool(re.search(row["standard"], member.detailed_name, re.I)))


def _mend_price(row: Row, option: Option, label: str) -> Option:
    wrong, right = row.get("points", (None, None))
    if option.points != wrong:
        return option
    return _noted(option._replace(points=right), f"{label} {right}, not {wrong}")


def _mend_weapons(row: Row, option: Option) -> Option:
    weapons, notes = [], []
    for weapon in option.weapons:
        if not re.fullmatch(row["weapon"], weapon.name, re.I):
            weapons.append(weapon)
        elif row.get("remove"):
            notes.append(f"no {weapon.name.lower()}")
        else:
            mended, said = _mend_figures(row, weapon)
            weapons.append(mended)
            notes += [note.replace("name ", "", 1).lower() for note in said if note.startswith("name ")]
            notes += [f"{mended.name.lower()} {note}" for note in said if not note.startswith("name ")]
    return _noted(option._replace(weapons=tuple(weapons)), *notes)


def _mend_figures(row: Row, line: Line) -> tuple[Line, list[str]]:
    mended: dict[str, Any] = {}
    notes = []
    for figure in filter(row.__contains__, line._fields):
        wrong, right = map(str, row[figure])
        if alphanumeric_key(getattr(line, figure)) == alphanumeric_key(wrong):
            mended[figure] = right
            notes.append(f"{figure} {right}, not {wrong if alphanumeric_key(wrong) else 'blank'}")
    return line._replace(**mended), notes


def _noted(option: Option, *notes: str) -> Option:
    return option._replace(errata=(*option.errata, *notes))


@cache
def _table() -> list[Row]:
    table: list[Row] = data_file(__package__, "errata.yaml")
    return table
