"""The tables of a sheet, which may stand below or beside one another."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice, pairwise

from generator.formats.force_names import has_model, is_force_name
from generator.formats.spreadsheet.cells import Cells, SheetLine
from generator.formats.spreadsheet.columns import (
    HEADINGS,
    KNOWN_HEADINGS,
    has_design_heading,
    normalize_heading,
    score_headings,
)
from generator.model import limits
from generator.model.errors import Place

# Room for a heading and a total beside every unit.
MOST_ROWS = 3 * limits.UNITS


@dataclass
class SheetTable:
    """A row of headings and the rows below it, each cut to the table's own columns."""

    headings: SheetLine
    # Its first column, and the one after its last. The rightmost table has no end.
    start: int
    end: int | None
    # The cell that stands alone above its headings.
    title: str = ""
    body: list[SheetLine] = field(default_factory=list)
    # The rows above a sheet's first headings that look less like titles than like units.
    passed_over: list[SheetLine] = field(default_factory=list)

    @cached_property
    def design_column(self) -> int:
        """Where its designs are, counting from its own first column."""
        keys = _list_heading_keys(self)
        return next(keys.index(key) for key in (*HEADINGS["design"].split(), "name", keys[0]) if key in keys)

    def cut(self, line: SheetLine) -> SheetLine:
        """Give the part of a sheet's row that lies in this table's columns."""
        if not self.start and self.end is None:
            return line
        part = SheetLine.of(line.number, line.cells[self.start : self.end])
        return part._replace(width=min(line.width, self.end or line.width) - self.start)


def find_tables(lines: Iterable[SheetLine], file: str) -> list[SheetTable]:
    """Find each table that has rows, from left to right and then downwards."""
    lines = iter(lines)
    top = list(islice(lines, limits.TITLE_ROWS))
    first = _find_first_headings(top)
    if first is None:
        return []
    open_tables = _start_tables(top[first])
    for table in open_tables:
        table.title = _find_lone_cell(table.cut(top[first - 1])) if first else ""
    tables, rows = list(open_tables), 0
    for line in chain(top[first + 1 :], lines):
        if _replaces_all(line, open_tables):
            tables += _replace_tables(line, open_tables)
            rows += len(open_tables)
        else:
            tables += _split_among_tables(line, open_tables)
            rows += sum(table.start < len(line.cells) for table in open_tables)
        limits.check(rows, MOST_ROWS, "rows that are filled in", Place(file, line.number))
        limits.check(len(open_tables), limits.TITLE_ROWS, "tables side by side", Place(file, line.number))
    filled = [table for table in tables if table.body]
    if filled:
        filled[0].passed_over = [line for line in top[:first] if _may_be_unit(line, top[first])]
    return filled


def _may_be_unit(line: SheetLine, headings: SheetLine) -> bool:
    """Tell whether a row above the headings looks more like a unit than like a title."""
    is_as_wide = sum(map(bool, line.cells)) >= max(2, sum(map(bool, headings.cells)))
    return is_as_wide or any(has_model(cell[: limits.NAME_LENGTH]) for cell in line.cells)


def _find_first_headings(top: list[SheetLine]) -> int | None:
    """Find the best row of headings, or an earlier one that has a table of its own."""
    scores = [score_headings(line.cells) for line in top]
    if not any(scores):
        return None
    best = scores.index(max(scores))
    for index, line in enumerate(top[:best]):
        # A title may well be "Unit:" or "Name:", with the force's name beside it.
        is_label = scores[index] == 1 and normalize_heading(next(filter(None, line.cells))) in (
            "unit",
            "unitname",
        )
        if is_label or not has_design_heading(line.cells):
            continue
        is_over_units = len(line.cells) > 1 and not _is_headings(
            top[index + 1].cells, SheetTable(line, 0, None)
        )
        if is_over_units or not scores[index + 1]:
            return index
    return best


def _is_headings(cells: Cells, above: SheetTable) -> bool:
    """Tell new headings from a unit's row, which may well hold "Mech" as a type and "Commander" as a role."""
    known = score_headings(cells)
    filled = sum(map(bool, cells))
    if known == filled == 1:
        return len(above.headings.cells) == 1
    if known < 2 or any(cell.isdigit() for cell in cells):
        return False
    design = cells[above.design_column : above.design_column + 1]
    has_no_design = not any(design) or normalize_heading(design[0]) in KNOWN_HEADINGS
    return has_no_design or known > max(2, filled // 2)


def _replaces_all(line: SheetLine, open_tables: list[SheetTable]) -> bool:
    """Tell whether a row is headings across the sheet, and not for just one of the tables side by side."""
    if not _is_headings(line.cells, open_tables[0]):
        return False
    parts = [table.cut(line).cells for table in open_tables]
    return all(not KNOWN_HEADINGS.isdisjoint(map(normalize_heading, part)) for part in parts if part)


def _start_tables(headings: SheetLine) -> list[SheetTable]:
    """Make an empty table for each that a row of headings has side by side."""
    starts = list(_find_starts(headings.cells))
    tables = [
        SheetTable(headings, start, end) for start, end in pairwise([*starts, None]) if start is not None
    ]
    for table in tables:
        table.headings = table.cut(headings)
    return tables


def _find_starts(headings: Cells) -> Iterator[int]:
    """Yield the first column of each table: after a gap, or where the first heading comes again."""
    first = normalize_heading(next(filter(None, headings)))
    breaks = [
        index
        for index in range(1, len(headings))
        if headings[index] and (not headings[index - 1] or normalize_heading(headings[index]) == first)
    ]
    yield 0
    has_designs = False
    for start, end in pairwise([0, *breaks, len(headings)]):
        part = headings[start:end]
        if has_design_heading(part) or (first == "name" and normalize_heading(part[0]) == first):
            # "Design, Design" is rather a slip than two tables.
            if has_designs and (len(part) > 1 or not headings[start - 1]):
                yield start
            has_designs = True


def _replace_tables(headings: SheetLine, open_tables: list[SheetTable]) -> list[SheetTable]:
    """Replace the open tables with those of a new row of headings, and give the new ones."""
    tables = _start_tables(headings)
    titles = {table.start: _take_title(table, headings) for table in open_tables}
    is_repeat = [_list_heading_keys(table) for table in tables] == [
        _list_heading_keys(table) for table in open_tables
    ]
    # Headings that are only repeated, as at the top of a page, change nothing.
    if is_repeat and not any(titles.values()):
        return []
    for table in tables:
        table.title = titles.get(table.start, "")
    open_tables[:] = tables
    return tables


def _split_among_tables(line: SheetLine, open_tables: list[SheetTable]) -> list[SheetTable]:
    """Give each open table its part of a row. A part that is headings starts a new one, which is returned."""
    started = []
    for index, table in enumerate(open_tables):
        part = table.cut(line)
        if len(open_tables) > 1 and _is_headings(part.cells, table):
            open_tables[index] = SheetTable(part, table.start, table.end, _take_title(table, part))
            started.append(open_tables[index])
        elif part.cells:
            table.body.append(part)
    return started


def _take_title(table: SheetTable, next_headings: SheetLine) -> str:
    """Remove and give a table's last row, if that is the title of the next."""
    if not table.body or not (title := _find_lone_cell(table.body[-1])):
        return ""
    before, last = [table.headings, *table.body[-2:]][-2:]
    stands_apart = last.number - before.number > next_headings.number - last.number
    # A design's name mostly has a model with a figure in it.
    if is_force_name(title) or (stands_apart and not any(map(str.isdigit, title))):
        table.body.pop()
        return title
    return ""


def _find_lone_cell(line: SheetLine) -> str:
    filled = list(filter(None, line.cells))
    return filled[0] if len(filled) == 1 else ""


def _list_heading_keys(table: SheetTable) -> list[str]:
    return [normalize_heading(heading) for heading in table.headings.cells]
