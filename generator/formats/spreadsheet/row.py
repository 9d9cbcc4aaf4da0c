"""One row of a spreadsheet as a unit."""

import re
from typing import Any, get_args

from generator.formats import numbers
from generator.formats.crews import read_name, read_pilot
from generator.formats.spreadsheet.table import FORCES, SheetRow
from generator.model import limits
from generator.model.document import to_keyword
from generator.model.errors import CardwrightError
from generator.model.text import humanize
from generator.model.unit import Damage, Pilot, Reference, Status, Unit

# Spreadsheets write TRUE and FALSE in their own language.
YES = ("true", "yes", "y", "x", "1", "destroyed", "wahr", "vrai", "verdadero", "vero", "waar")
NO = ("false", "no", "n", "0", "", "falsch", "faux", "falso", "onwaar")
BLANK = ("-", "–", "—", "n/a")
STATUSES: dict[str, Status] = {status: status for status in get_args(Status)}
# Every figure here is whole, so that 2.179 and 2,179 can mean only one thing.
_WHOLE = re.compile(r"([1-9]\d{0,2}(?:[., '’]\d{3})+|\d+)(?:[.,]00?)?", re.ASCII)


def read_row(row: SheetRow) -> Unit[Any]:
    if row.overruns:
        remedy = "Give that column a heading, or put quotation marks around a name that holds the separator."
        raise CardwrightError("This row has more cells than there are headings.", remedy, row.place)
    if not row("design"):
        raise CardwrightError("This row names no design.", "Give one, or remove the row.", row.place)
    return Unit(
        design=_reference(row),
        place=row.place,
        name=read_name(row("name"), row.place),
        force=force_of(row),
        rules=read_name(row("rules"), row.place) or None,
        status=_status(row),
        pilot=_pilot(row),
        damage=Damage(notes=_notes(row)),
        points=figure(row, "points"),
    )


def force_of(row: SheetRow) -> tuple[str, ...]:
    names = [read_name(row(column), row.place) for column in FORCES if row(column)]
    # MekBay writes a group's name and then its formation, which are often the same.
    halves = (name.partition(" - ") for name in names)
    return tuple(first if first == second else first + dash + second for first, dash, second in halves)


def figure(row: SheetRow, column: str) -> int | None:
    text = _digits(row(column))
    return numbers.whole(text, f'"{humanize(column)}"', row.place) if text else None


def _digits(text: str) -> str:
    if whole := _WHOLE.fullmatch(text):
        return re.sub(r"\D", "", whole[1])
    return "" if text.lower() in BLANK else text


def _reference(row: SheetRow) -> Reference:
    chassis, model, catalogue = (read_name(row(key), row.place) for key in ("design", "model", "catalogue"))
    if not model or chassis.lower().endswith(f" {model.lower()}"):
        return Reference(chassis, catalogue)
    return Reference(f"{chassis} {model}", catalogue, otherwise=f"{model} {chassis}")


def _pilot(row: SheetRow) -> Pilot:
    gunnery, _, piloting = ("" if row("skills").lower() in BLANK else row("skills")).partition("/")
    figures = (row("gunnery") or gunnery, row("piloting") or piloting, row("hits"))
    gunnery, piloting, hits = (_digits(text.strip().removesuffix("+")) for text in figures)
    return read_pilot(row("pilot"), row("callsign"), gunnery, piloting, hits, row.place)


def _status(row: SheetRow) -> Status:
    destroyed, status = row("destroyed").lower(), to_keyword(row("status")) or "active"
    if destroyed not in (*YES, *NO, *BLANK):
        raise CardwrightError(f'"destroyed" cannot be "{destroyed[:40]}".', "Write yes or no.", row.place)
    return "destroyed" if destroyed in YES else STATUSES.get(status, "active")


def _notes(row: SheetRow) -> tuple[str, ...]:
    """A sheet gives totals, which belong to no location."""
    totals = {"armor": figure(row, "armor_damage"), "structure": figure(row, "structure_damage")}
    lost = " and ".join(f"{points:,} {what}" for what, points in totals.items() if points)
    notes = (
        lost and f"Damage to mark, in Total Warfare points: {lost}",
        "" if _digits(row("damage")) in ("", "0") else f"Damage to mark: {row('damage')}",
        "" if to_keyword(row("status")) in ("", *STATUSES) else f"Status: {row('status')}",
        row("notes"),
    )
    limits.check(max(map(len, notes)), limits.NOTE_LENGTH, "characters in a note", row.place)
    return tuple(filter(None, notes))
