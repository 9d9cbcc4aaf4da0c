"""The rows of a table of dice lines: its heads, and a strip for each weapon."""

from generator.games.battletech.blocks._range_arrows import ARROW_HEIGHT, TINTS, draw_arrows
from generator.games.battletech.blocks.dice_lines.geometry import (
    ASIDE_GAP,
    CELL_WIDTH,
    COST_WIDTH,
    NUMBER_WIDTH,
    SMALL,
    DiceHeads,
    Geometry,
    measure_result,
)
from generator.games.battletech.space.squadron.fire_table import ArcGuns, FireLine, FireSection, RollResult
from generator.render.flow import Strip
from generator.render.marks import Box, Line, Mark, Text
from generator.render.templates.expressions import as_text
from generator.render.text import fonts
from generator.render.text.lettering import align_capitals, align_text, center_baseline, center_lines

HEAD_HEIGHT, GROUP_HEIGHT = 8.6, 8.4
SMALL_LINE = SMALL * fonts.LEADING
# How much larger than the others the current line is.
EMPHASIS = 1.4


def make_head_strip(heads: DiceHeads, at: Geometry, rolls_only: bool = False) -> Strip:
    """Make the heads. A long table repeats its rolls, so that the eye need not travel far."""

    def draw(marks: list[Mark], x: float, y: float) -> None:
        baseline = y + HEAD_HEIGHT - 1.4
        for roll, column in zip(heads.rolls, at.rolls, strict=True):
            marks.append(align_text(x + column.center, baseline, roll, 8.6, True, "accent"))
        if rolls_only:
            return
        marks.append(align_capitals(x, baseline, heads.name, SMALL, "muted", 0))
        for index, member in enumerate(heads.members):
            marks.append(
                align_text(x + at.cells + (index + 0.5) * CELL_WIDTH, baseline, member, 6.6, True, "accent")
            )
        marks.append(align_capitals(x + at.number + NUMBER_WIDTH / 2, baseline, heads.number, SMALL, "muted"))
        marks.append(align_capitals(x + at.cost + COST_WIDTH / 2, baseline, heads.cost, SMALL, "muted"))

    return Strip(HEAD_HEIGHT, draw)


def make_section_strip(section: FireSection, at: Geometry) -> Strip:
    """Make one weapon's lines, with its name and arrows at their left and its note below."""
    padding, width = 0.2 + min(at.density.padding, 3) * 0.7, at.rolls[-1].right
    size = min(at.size + 1.2, 9)
    detail_width = fonts.width(section.detail) * SMALL + 4
    size = fonts.fit_size(section.name, True, size, at.group - detail_width - 2, 7)
    names = fonts.wrap(section.name, True, size, at.group - detail_width - 2)
    names_height = len(names) * (size + 0.8)
    heights = [_measure_line(line, at) for line in section.lines]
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
            _draw_line(marks, line, at, x, top, line_height)
            top += line_height
        marks += center_lines(x, y + padding + body, len(notes) * SMALL_LINE, notes, SMALL, False, "muted", 0)
        marks.append(Line(x, y + height, x + width, y + height, "muted"))

    return Strip(height, draw)


def _measure_line(line: FireLine, at: Geometry) -> float:
    height = at.size + (EMPHASIS if line.current else 0) + 0.4 + min(at.density.padding, 4)
    for result, cell in at.spans(line.results):
        if measure_result(result, SMALL) > cell.width - 1.5:
            height = max(height, len(_stack(result, cell.width)) * SMALL_LINE + 1.5)
    return max(height, len(line.groups) * GROUP_HEIGHT)


def _stack(result: RollResult, width: float) -> list[str]:
    """Break up a result that is too wide for its rolls. The small figure is the last line."""
    return [*fonts.wrap(str(result.damage), True, SMALL, width - 1.5), result.native_av]


def _draw_line(marks: list[Mark], line: FireLine, at: Geometry, x: float, y: float, height: float) -> None:
    size = at.size + (EMPHASIS if line.current else 0)
    baseline = center_baseline(y, height, size)
    for index, group in enumerate(line.groups):
        _draw_group(marks, group, at, x, y + height / 2 + (index - len(line.groups) / 2) * GROUP_HEIGHT)
    marks.append(
        align_text(x + at.number + NUMBER_WIDTH / 2, baseline, as_text(line.guns), size, True, "accent")
    )
    if heat := as_text(line.heat):
        marks.append(align_text(x + at.cost + COST_WIDTH / 2, baseline, heat, size, line.current))
    fill = TINTS[1] if line.current else "panel"
    for result, cell in at.spans(line.results):
        # The hairline shows which rolls a result spans in black ink, where the fill is dropped.
        marks.append(Box(x + cell.left + 0.6, y + 0.5, cell.width - 1.2, height - 1, fill, "rule", 1.6, 0.2))
        _draw_result(marks, result, x + cell.center, y, cell.width, height, size)


def _draw_result(
    marks: list[Mark], result: RollResult, middle: float, y: float, width: float, height: float, size: float
) -> None:
    if measure_result(result, SMALL) > width - 1.5:
        lines = center_lines(middle, y, height, _stack(result, width), SMALL, True, "ink", 0.5)
        marks += [*lines[:-1], lines[-1]._replace(bold=False, color="muted")]
        return
    size = fonts.fit_size(str(result.damage), True, size, width - 3 - measure_result(result, 0))
    left, baseline = middle - measure_result(result, size) / 2, center_baseline(y, height, size)
    marks.append(Text(left, baseline, str(result.damage), size, True))
    left += fonts.width(str(result.damage), True) * size + ASIDE_GAP
    marks.append(Text(left, baseline, result.native_av, SMALL, False, "muted"))


def _draw_group(marks: list[Mark], group: ArcGuns, at: Geometry, x: float, y: float) -> None:
    size = fonts.fit_size(group.arc, True, 7, at.cells - at.group - 1)
    marks.append(Text(x + at.group, center_baseline(y, GROUP_HEIGHT, size), group.arc, size, True))
    for index, cell in enumerate(group.cells):
        left = x + at.cells + index * CELL_WIDTH
        size = fonts.fit_size(cell, False, 7, CELL_WIDTH - 2)
        if cell:
            marks.append(
                Box(left + 0.6, y + 0.4, CELL_WIDTH - 1.2, GROUP_HEIGHT - 0.8, None, "muted", 1.8, 0.4)
            )
        baseline = center_baseline(y, GROUP_HEIGHT, size)
        marks.append(
            align_text(left + CELL_WIDTH / 2, baseline, cell or "·", size, False, "ink" if cell else "rule")
        )
