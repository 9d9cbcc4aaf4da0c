"""A table in which a roll of 2d6 reads straight to damage, on a line for each number of guns that fire."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from generator.games.battletech.blocks._range_arrows import (
    ARROW_HEIGHT,
    TINTS,
    describe_arrows,
    draw_arrows,
    measure_arrows,
)
from generator.games.battletech.space.squadron_sheet.fire_table import (
    ArcGuns,
    FireLine,
    FireSection,
    RollResult,
)
from generator.model.text import join_with_dots
from generator.render.block_parts.grid import Column, span_columns, spread_columns
from generator.render.flow import BlockFactory, Density, Fragment, Room, Strip, lay_out_strips
from generator.render.marks import Box, Line, Mark, Text
from generator.render.templates.expressions import Scope, as_text
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options, compile_rows
from generator.render.text import fonts
from generator.render.text.lettering import align_capitals, align_text, center_baseline, center_lines
from generator.render.text.transcription import Sentence, TextTable

SMALL = fonts.SMALLEST_SIZE
NARROWEST_NAME, WIDEST_NAME = 84.0, 120.0
GROUP_WIDTH, CELL_WIDTH, NUMBER_WIDTH, COST_WIDTH = 22.0, 14.6, 21.0, 21.0
NARROWEST_ROLL = 11.0
# Between a result's two figures, and around both.
ASIDE_GAP, RESULT_MARGIN = 3.0, 3.0
HEAD_KEYS = ("name_head", "number_head", "cost_head")
KEYS = ("rows", "name", "detail", "arrows", "note", "lines", "members", "rolls", *HEAD_KEYS)
# A section is never split between pages, so a longer one is made into several.
MOST_LINES = 24
LINES_BETWEEN_HEADS = 16
HEAD_HEIGHT, GROUP_HEIGHT = 8.6, 8.4
SMALL_LINE = SMALL * fonts.LEADING
# How much larger than the others the current line is.
EMPHASIS = 1.4


class DiceHeads(NamedTuple):
    """The heads of the columns, from left to right."""

    name: str
    members: Sequence[str]
    number: str
    cost: str
    rolls: Sequence[str]


class DiceGeometry(NamedTuple):
    """The left edge of each column, and how tightly the lines are set."""

    group: float
    cells: float
    number: float
    cost: float
    rolls: list[Column]
    density: Density

    @property
    def size(self) -> float:
        """The type size of an ordinary line."""
        return max(min(self.density.size, 9.5) - 0.6, 6.4)

    def place_results(self, results: Sequence[RollResult]) -> Iterator[tuple[RollResult, Column]]:
        """Give each result with its place under the rolls that it spans."""
        return zip(results, span_columns(self.rolls, (result.rolls for result in results)), strict=True)


class DiceLines(NamedTuple):
    """The table, with the widths that its names and its rolls need."""

    heads: DiceHeads
    sections: list[FireSection]
    names_width: float
    roll_widths: list[float]

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the heads and as many sections as fit."""
        return lay_out_strips(self._make_strips(room), room)

    def _make_strips(self, room: Room) -> Iterator[Strip]:
        geometry = _fit_geometry(self.heads, self.names_width, self.roll_widths, room.width, room.density)
        yield _make_head_strip(self.heads, geometry)
        since_heads = 0
        for index, section in enumerate(self.sections):
            resume = partial(self._replace, sections=self.sections[index:]) if index else None
            if since_heads >= LINES_BETWEEN_HEADS and section.arrows:
                yield _make_head_strip(self.heads, geometry, rolls_only=True)._replace(resume=resume)
                since_heads, resume = 0, None
            yield _make_section_strip(section, geometry)._replace(resume=resume)
            since_heads += len(section.lines)

    def transcribe(self) -> Iterator[Sentence | TextTable]:
        """Give each section's arrows, and then its lines as a table."""
        heads = self.heads
        for section in self.sections:
            about = join_with_dots([describe_arrows(section.arrows), section.detail, section.note])
            yield Sentence(section.name, about)
            rows = []
            for line in section.lines:
                results = _describe_results(line, heads.rolls)
                rows.append([_describe_groups(line), as_text(line.guns), as_text(line.heat), results])
            yield TextTable([" ".join(heads.members), heads.number, heads.cost, "Roll: result"], rows)


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `dice_lines` block."""
    rows = compile_rows(options)
    name, detail, note = map(options.wording, ("name", "detail", "note"))
    arrows, lines, members, rolls = map(options.repeats, ("arrows", "lines", "members", "rolls"))
    name_head, number_head, cost_head = map(options.wording, HEAD_KEYS)

    def read_line(line: Any, roll_count: int) -> FireLine:
        """Check a line, which a template may also give as plain lists."""
        given = FireLine._make(line)
        results = [RollResult(count, as_text(damage), as_text(av)) for count, damage, av in given.results]
        if any(each.rolls < 1 for each in results) or sum(each.rolls for each in results) > roll_count:
            raise options.child("lines").error('A line\'s results do not fit its "rolls".')
        groups = [ArcGuns(as_text(label), list(map(as_text, cells))) for label, cells in given.groups]
        options.spend_steps(len(results) + len(groups))
        return given._replace(results=results, groups=groups, current=bool(given.current))

    def make(scope: Scope) -> DiceLines | None:
        member_heads, roll_heads = (list(map(as_text, listed(scope))) for listed in (members, rolls))
        heads = DiceHeads(name_head(scope), member_heads, number_head(scope), cost_head(scope), roll_heads)
        sections = []
        for row in rows(scope):
            read = [read_line(line, len(roll_heads)) for line in lines(row)]
            whole = FireSection(name(row), detail(row), arrows(row), note(row), read)
            starts = range(0, len(read) or 1, MOST_LINES)
            sections += [whole._replace(lines=read[start : start + MOST_LINES]) for start in starts]
        if not (sections and roll_heads):
            return None
        return DiceLines(heads, sections, _measure_names(sections), _measure_rolls(heads, sections))

    return make


def _measure_names(sections: Sequence[FireSection]) -> float:
    """Give the width of the column of names and arrows."""
    names = (fonts.width(each.name, True) * 8.4 + fonts.width(each.detail) * SMALL + 8 for each in sections)
    arrows = (measure_arrows(each.arrows) + 2 for each in sections)
    return max(min(max(names), WIDEST_NAME), *arrows, NARROWEST_NAME)


def _measure_rolls(heads: DiceHeads, sections: Sequence[FireSection]) -> list[float]:
    """Give the width that each roll needs, so that every result fits the rolls that it spans."""
    needs: dict[tuple[int, int], float] = {}
    for line in (line for section in sections for line in section.lines):
        first = 0
        for result in line.results:
            span = result.rolls, first
            needs[span] = max(needs.get(span, 0), _measure_result(result, 7) + RESULT_MARGIN)
            first += result.rolls
    widths = [NARROWEST_ROLL] * len(heads.rolls)
    for (count, first), need in sorted(needs.items()):
        short = max(need - sum(widths[first : first + count]), 0)
        for index in range(first, first + count):
            widths[index] += short / count
    return widths


def _measure_result(result: RollResult, size: float) -> float:
    """Measure a result on one line."""
    aside = fonts.width(result.native_av) * SMALL + ASIDE_GAP if result.native_av else 0
    return fonts.width(str(result.damage), True) * size + aside


def _fit_geometry(
    heads: DiceHeads, names: float, rolls: list[float], width: float, density: Density
) -> DiceGeometry:
    """Share out the table's width among its columns, given what the names and the rolls need."""
    cells = names + GROUP_WIDTH
    number = cells + CELL_WIDTH * len(heads.members)
    first_roll = number + NUMBER_WIDTH + COST_WIDTH
    room = width - first_roll
    if sum(rolls) > room:
        rolls = [need * room / sum(rolls) for need in rolls]
    columns = spread_columns(rolls, first_roll, width)
    return DiceGeometry(names, cells, number, number + NUMBER_WIDTH, columns, density)


def _make_head_strip(heads: DiceHeads, geometry: DiceGeometry, rolls_only: bool = False) -> Strip:
    """Make the line of heads. A long table repeats its rolls, so that the eye need not travel far."""

    def draw(marks: list[Mark], x: float, y: float) -> None:
        baseline = y + HEAD_HEIGHT - 1.4
        for roll, column in zip(heads.rolls, geometry.rolls, strict=True):
            marks.append(align_text(x + column.center, baseline, roll, 8.6, True, "accent"))
        if rolls_only:
            return
        marks.append(align_capitals(x, baseline, heads.name, SMALL, "muted", 0))
        for index, member in enumerate(heads.members):
            marks.append(
                align_text(
                    x + geometry.cells + (index + 0.5) * CELL_WIDTH, baseline, member, 6.6, True, "accent"
                )
            )
        marks.append(
            align_capitals(x + geometry.number + NUMBER_WIDTH / 2, baseline, heads.number, SMALL, "muted")
        )
        marks.append(align_capitals(x + geometry.cost + COST_WIDTH / 2, baseline, heads.cost, SMALL, "muted"))

    return Strip(HEAD_HEIGHT, draw)


def _make_section_strip(section: FireSection, geometry: DiceGeometry) -> Strip:
    """Make one weapon's lines, with its name and arrows at their left and its note below."""
    padding, width = 0.2 + min(geometry.density.padding, 3) * 0.7, geometry.rolls[-1].right
    size = min(geometry.size + 1.2, 9)
    detail_width = fonts.width(section.detail) * SMALL + 4
    size = fonts.fit_size(section.name, True, size, geometry.group - detail_width - 2, 7)
    names = fonts.wrap(section.name, True, size, geometry.group - detail_width - 2)
    names_height = len(names) * (size + 0.8)
    heights = [_measure_line(line, geometry) for line in section.lines]
    body = max(sum(heights), names_height + (ARROW_HEIGHT + 0.4 if section.arrows else 0))
    notes = fonts.wrap(section.note, False, SMALL, width) if section.note else []
    height = body + len(notes) * SMALL_LINE + 2 * padding

    def draw(marks: list[Mark], x: float, y: float) -> None:
        top = y + padding
        baseline = center_baseline(top, size + 0.8, size)
        marks += [Text(x, baseline + i * (size + 0.8), line, size, True) for i, line in enumerate(names)]
        if section.detail:
            left = x + fonts.width(names[0], True) * size + 3
            marks.append(Text(left, baseline, section.detail, SMALL, False, "muted"))
        draw_arrows(marks, x, top + names_height + ARROW_HEIGHT / 2 + 0.2, section.arrows)
        for line, line_height in zip(section.lines, heights, strict=True):
            _draw_line(marks, line, geometry, x, top, line_height)
            top += line_height
        marks += center_lines(x, y + padding + body, len(notes) * SMALL_LINE, notes, SMALL, False, "muted", 0)
        marks.append(Line(x, y + height, x + width, y + height, "muted"))

    return Strip(height, draw)


def _measure_line(line: FireLine, geometry: DiceGeometry) -> float:
    """Measure a line's height, which grows with its groups and with any result that must wrap."""
    height = geometry.size + (EMPHASIS if line.current else 0) + 0.4 + min(geometry.density.padding, 4)
    for result, cell in geometry.place_results(line.results):
        if _measure_result(result, SMALL) > cell.width - 1.5:
            height = max(height, len(_wrap_result(result, cell.width)) * SMALL_LINE + 1.5)
    return max(height, len(line.groups) * GROUP_HEIGHT)


def _wrap_result(result: RollResult, width: float) -> list[str]:
    """Break up a result that is too wide for its rolls. The small figure is the last line."""
    return [*fonts.wrap(str(result.damage), True, SMALL, width - 1.5), result.native_av]


def _draw_line(
    marks: list[Mark], line: FireLine, geometry: DiceGeometry, x: float, y: float, height: float
) -> None:
    size = geometry.size + (EMPHASIS if line.current else 0)
    baseline = center_baseline(y, height, size)
    for index, group in enumerate(line.groups):
        _draw_group(marks, group, geometry, x, y + height / 2 + (index - len(line.groups) / 2) * GROUP_HEIGHT)
    marks.append(
        align_text(x + geometry.number + NUMBER_WIDTH / 2, baseline, as_text(line.guns), size, True, "accent")
    )
    if heat := as_text(line.heat):
        marks.append(align_text(x + geometry.cost + COST_WIDTH / 2, baseline, heat, size, line.current))
    fill = TINTS[1] if line.current else "panel"
    for result, cell in geometry.place_results(line.results):
        # The hairline shows which rolls a result spans in black ink, where the fill is dropped.
        marks.append(Box(x + cell.left + 0.6, y + 0.5, cell.width - 1.2, height - 1, fill, "rule", 1.6, 0.2))
        _draw_result(marks, result, x + cell.center, y, cell.width, height, size)


def _draw_group(marks: list[Mark], group: ArcGuns, geometry: DiceGeometry, x: float, y: float) -> None:
    """Draw a group's arc, and a cell for its guns on each fighter."""
    size = fonts.fit_size(group.arc, True, 7, geometry.cells - geometry.group - 1)
    marks.append(Text(x + geometry.group, center_baseline(y, GROUP_HEIGHT, size), group.arc, size, True))
    for index, cell in enumerate(group.cells):
        left = x + geometry.cells + index * CELL_WIDTH
        size = fonts.fit_size(cell, False, 7, CELL_WIDTH - 2)
        if cell:
            marks.append(
                Box(left + 0.6, y + 0.4, CELL_WIDTH - 1.2, GROUP_HEIGHT - 0.8, None, "muted", 1.8, 0.4)
            )
        baseline = center_baseline(y, GROUP_HEIGHT, size)
        marks.append(
            align_text(left + CELL_WIDTH / 2, baseline, cell or "·", size, False, "ink" if cell else "rule")
        )


def _draw_result(
    marks: list[Mark], result: RollResult, middle: float, y: float, width: float, height: float, size: float
) -> None:
    if _measure_result(result, SMALL) > width - 1.5:
        lines = center_lines(middle, y, height, _wrap_result(result, width), SMALL, True, "ink", 0.5)
        marks += [*lines[:-1], lines[-1]._replace(bold=False, color="muted")]
        return
    size = fonts.fit_size(str(result.damage), True, size, width - 3 - _measure_result(result, 0))
    left, baseline = middle - _measure_result(result, size) / 2, center_baseline(y, height, size)
    marks.append(Text(left, baseline, str(result.damage), size, True))
    left += fonts.width(str(result.damage), True) * size + ASIDE_GAP
    marks.append(Text(left, baseline, result.native_av, SMALL, False, "muted"))


def _describe_groups(line: FireLine) -> str:
    groups = []
    for label, cells in line.groups:
        groups.append(" ".join([label, *(cell or "–" for cell in cells)]))
    return ", ".join(groups)


def _describe_results(line: FireLine, rolls: Sequence[str]) -> str:
    parts, first = [], 0
    for count, value, aside in line.results:
        span = "–".join(dict.fromkeys((rolls[first], rolls[first + count - 1])))
        parts.append(f"{span}: {value} [{aside}]")
        first += count
    return join_with_dots(parts)
