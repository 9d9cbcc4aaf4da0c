"""One row of a spreadsheet as a roster's entry."""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from generator.formats.pilots import PilotText, read_pilot, split_skills
from generator.formats.rejected import UnreadValues, read_name
from generator.formats.spreadsheet.cells import BLANK, Cells, unguard_text
from generator.formats.statuses import find_status, is_only_status
from generator.model import limits
from generator.model.damage import Damage
from generator.model.errors import CardwrightError, KeyPath, Place
from generator.model.roster import Reference, RosterEntry
from generator.model.text import humanize
from generator.model.unit import Pilot, Status, spell_trait

# Spreadsheets write TRUE and FALSE in their own language.
YES = ("true", "yes", "y", "x", "1", "destroyed", "wahr", "vrai", "verdadero", "vero", "waar")
NO = ("false", "no", "n", "0", "", "falsch", "faux", "falso", "onwaar")
COUNTS = range(1, limits.UNITS + 1)
FIGURES = range(limits.FIGURE + 1)

# Every figure here is whole, so that 2.179 and 2,179 can mean only one thing.
_WHOLE = re.compile(r"([1-9]\d{0,2}(?:[., '’]\d{3})+|\d+)(?:[.,]00?)?", re.ASCII)
_SKILLS_AFTER_NAME = re.compile(r"(.*) \((\d\d? ?/ ?\d\d?)\)")
DAMAGE_TO_MARK = "Damage to mark: "


class SheetDialect(NamedTuple):
    """How one game's tables, or one program's, differ from a plain one. A `Game` chooses it."""

    # What the columns of armor and structure damage count.
    damage_unit: str = "points"
    tidy_force_name: Callable[[str], str] = str
    # Whether each row names its own forces, so that a blank cell does not continue the one above.
    names_every_force: bool = False
    # The columns of `HEADINGS` that are not to be read.
    ignored_columns: Collection[str] = ()
    # The keys of the headings that need no warning if they go unused.
    expected_headings: Collection[str] = ()
    # What the table's own headings say of its skills and its points.
    piloting_first: bool = False
    points_may_be_base: bool = False


class SheetRow(NamedTuple):
    """One row's cells by column. Calling it with a column gives that cell, or ""."""

    cells: dict[str, str]
    place: Place
    # The whole row, and whether it runs on past the row of headings.
    written: Cells
    overruns: bool
    dialect: SheetDialect

    def __call__(self, column: str) -> str:
        return unguard_text(self.cells.get(column, ""))

    def text(self, column: str) -> str:
        """Give a cell, or "" if it is only a dash or the like."""
        return "" if self(column).lower() in BLANK else self(column)


def read_row(row: SheetRow) -> RosterEntry:
    """Read a row as an entry. A faulty cell is rejected, and the rest of the row is kept."""
    if row.overruns:
        remedy = "Give that column a heading, or put quotation marks around a name that holds the separator."
        raise CardwrightError("This row has more cells than there are headings.", remedy, row.place)
    if not row("design"):
        raise CardwrightError("This row names no design.", "Give one, or remove the row.", row.place)
    rejected = UnreadValues()
    entry = RosterEntry(
        design=_read_reference(row),
        place=row.place,
        catalogue=rejected.read_name(("catalogue",), row.text("catalogue"), row.place),
        count=_read_figure(row, ("count",), rejected, COUNTS) or 1,
        name=rejected.read_name(("name",), row.text("name"), row.place),
        rules=rejected.read_name(("rules",), row.text("rules"), row.place) or None,
        status=_read_status(row, rejected),
        pilot=_read_pilot(row, rejected),
        damage=_read_damage(row, rejected),
        points=_read_figure(row, ("points",), rejected),
        points_may_be_base=row.dialect.points_may_be_base,
        network=rejected.read_name(("network",), row.text("network"), row.place),
        aboard=rejected.read_name(("aboard",), row.text("aboard"), row.place),
    )
    return rejected.added_to(entry)


def _read_figure(
    row: SheetRow, keys: KeyPath, rejected: UnreadValues, allowed: range = FIGURES
) -> int | None:
    """Read the column that has the name of the last of the `keys`."""
    column = str(keys[-1])
    return rejected.read_number(
        keys, _normalize_figure(row(column)), f'"{humanize(column)}"', allowed, row.place
    )


def _normalize_figure(text: str) -> str:
    """Reduce a figure to its digits. A dash gives "", and other text stays as it is."""
    if whole := _WHOLE.fullmatch(text):
        return re.sub(r"\D", "", whole[1])
    return "" if text.lower() in BLANK else text


def _read_reference(row: SheetRow) -> Reference:
    chassis, model = read_name(row("design"), row.place), read_name(row.text("model"), row.place)
    if not model or chassis.lower().endswith(f" {model.lower()}"):
        return Reference(chassis)
    return Reference(f"{chassis} {model}", otherwise=f"{model} {chassis}")


def _read_pilot(row: SheetRow, rejected: UnreadValues) -> Pilot:
    name, skills = row.text("pilot"), row.text("skills")
    if not (skills or row("gunnery") or row("piloting")) and (both := _SKILLS_AFTER_NAME.fullmatch(name)):
        name, skills = both.groups()
    gunnery = piloting = ""
    if wanted := [skill for skill in ("gunnery", "piloting") if not row(skill)]:
        with rejected.catching(("pilot", wanted[0]), skills):
            gunnery, piloting = split_skills(skills, row.place, row.dialect.piloting_first)
    figures = (row("gunnery") or gunnery, row("piloting") or piloting, row("hits"))
    digits = [_normalize_figure(text.removesuffix("+")) for text in figures]
    pilot = read_pilot(PilotText(name, row.text("callsign"), *digits), row.place, rejected)
    return pilot._replace(
        abilities=_read_abilities(row, rejected),
        edge=_read_figure(row, ("pilot", "edge"), rejected),
        xp=_read_figure(row, ("pilot", "xp"), rejected),
        kills=_read_figure(row, ("pilot", "kills"), rejected),
    )


def _read_abilities(row: SheetRow, rejected: UnreadValues) -> tuple[str, ...]:
    text = row.text("abilities")
    with rejected.catching(("pilot", "abilities"), text):
        names = [read_name(name, row.place) for name in re.split(r"[,;]|::", text)]
        limits.check(len(names), limits.NAMES_ON_A_LINE, "names on one line", row.place)
        return tuple(spell_trait(name) for name in names if name.lower() not in ("", "none"))
    return ()


def _read_status(row: SheetRow, rejected: UnreadValues) -> Status:
    destroyed = row("destroyed").lower()
    with rejected.catching(("status",), destroyed):
        if destroyed not in (*YES, *NO, *BLANK):
            raise CardwrightError(f'"destroyed" cannot be "{destroyed[:40]}".', "Write yes or no.", row.place)
    return "destroyed" if destroyed in YES else find_status(row("status")) or "active"


def _read_damage(row: SheetRow, rejected: UnreadValues) -> Damage:
    """Read the damage as words: a sheet gives totals, which belong to no location."""
    totals, other, notes = [], [], []
    for what in ("armor", "structure"):
        if points := _read_figure(row, ("damage", f"{what}_damage"), rejected):
            totals.append(f"{points:,} {what}")
    if totals:
        other.append(f"Damage to mark, in {row.dialect.damage_unit}: {' and '.join(totals)}")
    if _normalize_figure(row("damage")) not in ("", "0"):
        other.append(DAMAGE_TO_MARK + row("damage"))
    if row.text("status") and not is_only_status(row("status")):
        notes.append(f"Status: {row('status')}")
    notes.append(row.text("notes"))
    return Damage(
        other=rejected.read_notes("other", other, row.place),
        notes=rejected.read_notes("notes", notes, row.place),
    )
