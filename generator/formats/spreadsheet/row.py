"""One row of a spreadsheet as a roster's entry."""

import re
from typing import get_args

from generator.formats.crews import PilotText, read_name, read_pilot
from generator.formats.forces import ForceKey
from generator.formats.rejected import RejectedValues
from generator.formats.spreadsheet.table import FORCES, SheetRow
from generator.model import limits
from generator.model.damage import Damage
from generator.model.document import to_keyword
from generator.model.errors import CardwrightError, KeyPath
from generator.model.roster import Reference, RosterEntry
from generator.model.text import humanize
from generator.model.unit import Pilot, Status

# Spreadsheets write TRUE and FALSE in their own language.
YES = ("true", "yes", "y", "x", "1", "destroyed", "wahr", "vrai", "verdadero", "vero", "waar")
NO = ("false", "no", "n", "0", "", "falsch", "faux", "falso", "onwaar")
BLANK = ("-", "–", "—", "n/a")
STATUSES: dict[str, Status] = {status: status for status in get_args(Status)}
COUNTS = range(1, limits.UNITS + 1)
FIGURES = range(limits.FIGURE + 1)

# Every figure here is whole, so that 2.179 and 2,179 can mean only one thing.
_WHOLE = re.compile(r"([1-9]\d{0,2}(?:[., '’]\d{3})+|\d+)(?:[.,]00?)?", re.ASCII)


def read_row(row: SheetRow) -> RosterEntry:
    """Read a row. A cell that is not right costs only its own value."""
    if row.overruns:
        remedy = "Give that column a heading, or put quotation marks around a name that holds the separator."
        raise CardwrightError("This row has more cells than there are headings.", remedy, row.place)
    if not row("design"):
        raise CardwrightError("This row names no design.", "Give one, or remove the row.", row.place)
    rejected = RejectedValues()
    entry = RosterEntry(
        design=_reference(row),
        place=row.place,
        catalogue=rejected.read_name(("catalogue",), row("catalogue"), row.place),
        count=_figure(row, ("count",), rejected, COUNTS) or 1,
        name=rejected.read_name(("name",), row("name"), row.place),
        rules=rejected.read_name(("rules",), row("rules"), row.place) or None,
        status=_status(row, rejected),
        pilot=_pilot(row, rejected),
        damage=_damage(row, rejected),
        points=_figure(row, ("points",), rejected),
    )
    return rejected.added_to(entry)


def forces_of(row: SheetRow) -> tuple[ForceKey, ...]:
    """Give the forces that a row names, from the top down."""
    forces = []
    for column in FORCES:
        if name := read_name(row(column), row.place):
            # MekBay writes a group's name and then its formation, which are often the same.
            group, _, formation = name.partition(" - ")
            forces.append(ForceKey(group if group == formation else name))
    return tuple(forces)


def _figure(row: SheetRow, keys: KeyPath, rejected: RejectedValues, allowed: range = FIGURES) -> int | None:
    """Read the column that has the name of the last of the `keys`."""
    column = str(keys[-1])
    return rejected.read_number(keys, _digits(row(column)), f'"{humanize(column)}"', allowed, row.place)


def _digits(text: str) -> str:
    if whole := _WHOLE.fullmatch(text):
        return re.sub(r"\D", "", whole[1])
    return "" if text.lower() in BLANK else text


def _reference(row: SheetRow) -> Reference:
    chassis, model = read_name(row("design"), row.place), read_name(row("model"), row.place)
    if not model or chassis.lower().endswith(f" {model.lower()}"):
        return Reference(chassis)
    return Reference(f"{chassis} {model}", otherwise=f"{model} {chassis}")


def _pilot(row: SheetRow, rejected: RejectedValues) -> Pilot:
    skills = "" if row("skills").lower() in BLANK else row("skills")
    gunnery, _, piloting = skills.partition("/")
    figures = (row("gunnery") or gunnery, row("piloting") or piloting, row("hits"))
    digits = [_digits(text.strip().removesuffix("+")) for text in figures]
    return read_pilot(PilotText(row("pilot"), row("callsign"), *digits), row.place, rejected)


def _status(row: SheetRow, rejected: RejectedValues) -> Status:
    destroyed = row("destroyed").lower()
    with rejected.catching(("status",), destroyed):
        if destroyed not in (*YES, *NO, *BLANK):
            raise CardwrightError(f'"destroyed" cannot be "{destroyed[:40]}".', "Write yes or no.", row.place)
    return "destroyed" if destroyed in YES else STATUSES.get(to_keyword(row("status")), "active")


def _damage(row: SheetRow, rejected: RejectedValues) -> Damage:
    """Read the damage as words: a sheet gives totals, which belong to no location."""
    totals, other, notes = [], [], []
    for what in ("armor", "structure"):
        if points := _figure(row, ("damage", f"{what}_damage"), rejected):
            totals.append(f"{points:,} {what}")
    if totals:
        other.append(f"Damage to mark, in Total Warfare points: {' and '.join(totals)}")
    if _digits(row("damage")) not in ("", "0"):
        other.append(f"Damage to mark: {row('damage')}")
    if to_keyword(row("status")) not in ("", *STATUSES):
        notes.append(f"Status: {row('status')}")
    notes.append(row("notes"))
    return Damage(
        other=rejected.read_notes("other", other, row.place),
        notes=rejected.read_notes("notes", notes, row.place),
    )
