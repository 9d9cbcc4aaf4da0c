"""Building a roster from a sheet's tables: an entry for each row, in its forces and its squadron."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from generator.formats.force_names import HeadingStack, RepeatedForces, is_force_name
from generator.formats.forces import EntryInForces, build_roster, build_squadron_entry
from generator.formats.pilots import PILOTING_FIRST
from generator.formats.quoting import quote_some
from generator.formats.rejected import read_name
from generator.formats.spreadsheet.cells import BLANK, NO_VALUE, Cells, name_column
from generator.formats.spreadsheet.columns import (
    FORCES,
    PLAIN_VALUE_HEADINGS,
    find_columns,
    normalize_heading,
)
from generator.formats.spreadsheet.row import NO, SheetDialect, SheetRow, read_row
from generator.formats.spreadsheet.tables import SheetTable
from generator.formats.statuses import find_status, is_condition
from generator.games.registry import GAMES, SQUADRON_KINDS, squadron_kind_for
from generator.model import limits
from generator.model.errors import CardwrightError, Place, Problem, raise_any
from generator.model.kinds import Kind
from generator.model.roster import Roster
from generator.model.text import humanize

_TOTALS = re.compile(
    r"(?:(?:grand|lance|company|force) )?(?:(?:sub-?)?totals?|sum)(?: bv| points)?:?", re.IGNORECASE
)
_ROW_NUMBER = re.compile(r"# (?:\d.*|\S{1,2})")


@dataclass
class SheetRosterBuilder:
    """Gathers the entries, problems and warnings of a file's tables, and builds its roster."""

    # Each with the name and the kind of its squadron, if it has one.
    listed: list[tuple[EntryInForces, str, Kind]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    unused: dict[str, None] = field(default_factory=dict)

    def add_sheet(self, tables: Sequence[SheetTable], file: str, force: str = "") -> None:
        """Read a sheet's tables, all within `force` if there is one."""
        # A title over the first table alone is the sheet's.
        titles_are_forces = any(table.title for table in tables[1:])
        for table in tables:
            title = table.title.removesuffix(":") if titles_are_forces else ""
            try:
                self._add_table(
                    table, file, [read_name(name, Place(file)) for name in (force, title) if name]
                )
            except CardwrightError as error:
                self.problems += error.problems
            limits.check(len(self.listed), limits.UNITS, "units", Place(file, table.body[-1].number))

    def build(self, file: str) -> Roster:
        """Build the roster, which must have a unit."""
        if not self.listed:
            raise_any(self.problems)
            raise CardwrightError("There are no units here.", "List them below the headings.", Place(file))
        roster = build_roster(self._group_squadrons())
        notes: tuple[str, ...] = ()
        if self.unused:
            notes = (f"Columns that are not printed: {', '.join(self.unused)}."[: limits.NOTE_LENGTH],)
            self.warnings.append(f"These columns are not used: {quote_some(list(self.unused))}.")
        warnings = tuple(dict.fromkeys(self.warnings))[: limits.FAULTY_VALUES]
        return replace(roster, problems=tuple(self.problems), notes=notes, warnings=warnings)

    def _add_table(self, table: SheetTable, file: str, above: list[str]) -> None:
        headings = table.headings
        columns = find_columns(
            headings.cells, [line.cells for line in table.body], Place(file, headings.number)
        )
        dialect = _choose_dialect(headings.cells)
        for column in dialect.ignored_columns:
            columns.pop(column, None)
        dialect = _apply_headings(dialect, {column: headings.cells[at] for column, at in columns.items()})
        rows = []
        for line in table.body:
            cells = {
                column: line.cells[index] for column, index in columns.items() if index < len(line.cells)
            }
            overruns = len(line.cells) > headings.width
            rows.append(SheetRow(cells, Place(file, line.number), line.cells, overruns, dialect))
        self._add_rows(list(self._take_out_bare_formulas(row for row in rows if not _is_remark(row))), above)
        if skipped := [", ".join(line.cells) for line in table.passed_over]:
            self.warnings.append(
                f"These rows stand above the headings, and are not read: {quote_some(skipped)}."
            )
        if "gunnery" in columns and all(row("gunnery") and row("piloting") for row in rows if row("skills")):
            columns.pop("skills", None)
        self._note_unused(table, set(columns.values()), dialect)
        self._warn_of_assumptions(rows, headings.cells, columns)

    def _take_out_bare_formulas(self, rows: Iterable[SheetRow]) -> Iterator[SheetRow]:
        """Report each cell that is read but has a formula with no result, and give the rows without those."""
        for row in rows:
            bare = [column for column, cell in row.cells.items() if cell == NO_VALUE]
            for column in bare:
                cause = (
                    f'The cell for "{humanize(column)}" has a formula, but the file does not hold its result.'
                )
                remedy = "Open the workbook in a spreadsheet program and save it again."
                self.problems.append(Problem(cause, remedy, row.place))
            if "design" not in bare and "model" not in bare:
                yield row._replace(cells=row.cells | dict.fromkeys(bare, ""))

    def _warn_of_assumptions(self, rows: list[SheetRow], headings: Cells, columns: dict[str, int]) -> None:
        has_totals = "points" in columns and normalize_heading(headings[columns["points"]]) == "totalbv"
        if has_totals and any(row("count") not in ("", "1") for row in rows):
            self.warnings.append(
                '"Total BV" is read as the value of one unit, and is multiplied by the count.'
            )
        statuses = dict.fromkeys(row.text("status") for row in rows if row("design"))
        if unknown := [text for text in statuses if text and not (find_status(text) or is_condition(text))]:
            self.warnings.append(
                f"These statuses are not known, so their units count as active: {quote_some(unknown)}. "
                'Write "reserve" or "destroyed" for a unit that does not play.'
            )
        if any(row("skills").isdigit() and len(row("skills")) < 3 and not row("gunnery") for row in rows):
            self.warnings.append(
                "Where only one skill is given, it is read as Gunnery, and Piloting is left blank."
            )

    def _add_rows(self, rows: list[SheetRow], above: list[str]) -> None:
        force_columns = ForceColumns(rows)
        repeated = RepeatedForces()
        for row in rows:
            try:
                if _is_heading(row):
                    force_columns.add_heading(row)
                    repeated.note_heading()
                    continue
                forces = tuple(repeated.keys_of((*above, *force_columns.find_forces(row))))
                limits.check(len(forces), limits.FORCE_LEVELS, "forces within one another", row.place)
                kind = next(filter(row.text, reversed(SQUADRON_KINDS.values())), squadron_kind_for())
                squadron = read_name(row.text(kind), row.place)
                self.listed.append((EntryInForces(read_row(row), forces), squadron, kind))
            except CardwrightError as error:
                self.problems += [
                    problem.about(f"{row('design')} {row('model')}") for problem in error.problems
                ]

    def _note_unused(self, table: SheetTable, used: set[int], dialect: SheetDialect) -> None:
        """Record the columns that have something in them and are not read."""
        headings = table.headings.cells
        filled = {index for line in table.body for index, cell in enumerate(line.cells) if cell}
        for index in range(table.headings.width):
            heading = headings[index] if index < len(headings) else ""
            if heading and index not in used and normalize_heading(heading) not in dialect.expected_headings:
                self.unused[heading] = None
            elif not heading and index in filled:
                self.unused[f"{name_column(table.start + index)} (no heading)"] = None

    def _group_squadrons(self) -> list[EntryInForces]:
        """Give the entries, with those that name the same squadron in one force joined into it."""
        groups: dict[object, list[tuple[EntryInForces, str, Kind]]] = {}
        for index, (posted, squadron, kind) in enumerate(self.listed):
            key = (posted.forces, squadron.lower(), kind) if squadron else index
            groups.setdefault(key, []).append((posted, squadron, kind))
        entries = []
        for group in groups.values():
            first, squadron, kind = group[0]
            entries.append(
                build_squadron_entry(squadron, [posted for posted, *_ in group], kind) if squadron else first
            )
            if squadron and len(group) == first.entry.count == 1:
                self.warnings.append(
                    f'The squadron "{squadron}" has one unit. Name it on the row of each member.'
                )
        return entries


def _choose_dialect(headings: Cells) -> SheetDialect:
    """Give the dialect of the first game that knows a table with these headings."""
    keys = [normalize_heading(heading) for heading in headings]
    for game in GAMES:
        dialect: SheetDialect | None = game.choose_sheet_dialect(keys) if game.choose_sheet_dialect else None
        if dialect:
            return dialect
    return SheetDialect()


def _apply_headings(dialect: SheetDialect, headings: Mapping[str, str]) -> SheetDialect:
    """Add to a dialect what the headings of a table's columns say of the order of skills, and of points."""
    points = headings.get("points", "")
    is_plain_value = normalize_heading(points) in PLAIN_VALUE_HEADINGS
    return dialect._replace(
        piloting_first=bool(PILOTING_FIRST.search(headings.get("skills") or headings.get("pilot", ""))),
        points_may_be_base=is_plain_value,
    )


def _is_heading(row: SheetRow) -> bool:
    """Tell whether a row names only a force, which then holds the rows below it."""
    filled = sum(map(bool, row.written))
    if row("design"):
        return filled == 1 and is_force_name(row("design").removesuffix(":"))
    return filled == sum(bool(row(column)) for column in FORCES)


def _is_remark(row: SheetRow) -> bool:
    """Tell whether a row is a comment, a chat's code fence, a total, or a form's row with only a number."""
    first = next(filter(None, row.written))
    if first.startswith("```"):
        return True
    if first.startswith("# "):
        return not (row("design") and _ROW_NUMBER.fullmatch(first))
    if row("design"):
        return row("design") == first and bool(_TOTALS.fullmatch(first))
    if any(_TOTALS.fullmatch(cell) for cell in row.written):
        return True
    own = [cell for column, cell in row.cells.items() if column not in ("points", "count")]
    has_words = any(cell.lower() not in (*NO, *BLANK) and re.search(r"[^\W\d]", cell) for cell in row.written)
    return not has_words and all(cell.lower() in (*NO, *BLANK) for cell in own)


class ForceColumns:
    """Follows a table's force columns downwards.

    A blank cell continues the force above it, as a merged cell does. But in a column that repeats a name
    for each of its units, a blank means none, unless a row of its own names the force.
    """

    def __init__(self, rows: Sequence[SheetRow]) -> None:
        self._repeating = {column for column in FORCES if _repeats_names(rows, column)}
        self._names = dict.fromkeys(FORCES, "")
        self._headed = dict.fromkeys(FORCES, "")
        self._headings = HeadingStack()
        self._follows_heading = False

    def add_heading(self, row: SheetRow) -> None:
        """Start the forces that a row names alone, in their own columns or in the design's."""
        if row("design"):
            name = read_name(row("design").removesuffix(":"), row.place)
            self._headings.add_heading(name, follows_heading=self._follows_heading)
        self._follows_heading = bool(row("design"))
        self._read_names(row)
        self._headed = dict(self._names)

    def find_forces(self, row: SheetRow) -> list[str]:
        """Move on to a unit's row, and give the names of its forces from the top down."""
        self._follows_heading = False
        for column in FORCES:
            if not row(column) and (column in self._repeating or row.dialect.names_every_force):
                self._enter_force(column, self._headed[column])
        self._read_names(row)
        return [*self._headings.names, *filter(None, self._names.values())]

    def _read_names(self, row: SheetRow) -> None:
        for column in FORCES:
            if name := read_name(row(column), row.place):
                self._enter_force(column, "" if name.lower() in BLANK else row.dialect.tidy_force_name(name))

    def _enter_force(self, column: str, name: str) -> None:
        """Make a force the current one of its column, which ends the forces within the previous one."""
        if name != self._names[column]:
            for inner in FORCES[FORCES.index(column) + 1 :]:
                self._names[inner] = self._headed[inner] = ""
        self._names[column] = name


def _repeats_names(rows: Sequence[SheetRow], column: str) -> bool:
    """Tell whether a force's column has the same name on two units' rows that follow each other."""
    names = [row(column) for row in rows if row("design")]
    return any(name and name == below for name, below in pairwise(names))
