"""A hull that is sized to its pips, with each facing's note and carry boxes inside it.

Each facing is a cell. A hull has a cell at each end, and between them a row above and a row below its SI.
"""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from generator.games.battletech.blocks._hull_outlines import OUTLINES, HullFrame, HullOutline
from generator.games.battletech.space.craft_sheet.hull_panel import HullFacing, HullFacings
from generator.model.errors import suggest
from generator.render.block_parts.runs import BOX_GAP, BoxRun, PipRun, measure_pips
from generator.render.block_parts.tracks import LabelledRun, Tracks
from generator.render.flow import BlockFactory, Fragment, Room, lay_out_whole
from generator.render.marks import MM, PIP_PITCH, Figure, Line, Mark, Text
from generator.render.templates.expressions import Scope
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options
from generator.render.text import fonts
from generator.render.text.lettering import align_capitals, align_text, center_baseline, measure_capitals
from generator.render.text.transcription import TextTable

LABEL_SIZE, COUNT_SIZE, NOTE_SIZE = 6.8, 7.8, 6.0
HEAD_LINE, NOTE_LINE = 8.6, 6.8
CARRY_BOX, CARRY_LABEL, CARRY_GAP = 2.7 * MM, "carry", 1.8
CARRY_LABEL_WIDTH, TOTALS_WIDTH = 15.5, 10.5
# More pips than this have running totals beside them.
EASILY_COUNTED = 62
INSET, PAD, MOST_DOME = 3.2, 2.0, 10.0
# How many pips an end may have across, and the least share of the hull's height that it takes.
END_ROWS, END_SHARE = (5, 10, 15, 20, 30), 0.6
KEYS = ("shape", "facings", "least", "tallest")
SMALLEST_PIP, MOST_GROWTH = 2.55 * MM, 1.3
# Each larger size of pip, after the least type size of a page that has room for it.
LARGER_PIPS = ((10, 3.4 * MM), (9.5, 3.1 * MM), (9, 2.8 * MM))


class FacingCell(NamedTuple):
    """One facing's name, note, pips and carry boxes. Its pips have one size, and lie in rows of `across`."""

    facing: HullFacing
    size: float
    across: int
    width: float
    square: bool = False

    @classmethod
    def fit_to_width(
        cls, facing: HullFacing, size: float, width: float, square: bool = False
    ) -> "FacingCell":
        """Make the cell whose rows have the most whole fives that fit."""
        fives = int((width - _measure_totals(facing) + size * 0.43 + 0.01) / (measure_pips(6, size) - size))
        # Tens are easier to count.
        return cls(facing, size, 5 * max(fives - fives % 2 if fives > 5 else fives, 1), width, square)

    @property
    def is_too_narrow(self) -> bool:
        """Whether the cell's contents are wider than the cell."""
        return _measure_least_width(self.facing, self.size, self.across) > self.width + 0.01

    @property
    def height(self) -> float:
        """The height from the top of the facing's name to the bottom of its last box."""
        pips = ceil(self.facing.pips / self.across) * self.size * PIP_PITCH
        carry = len(self._wrap_carry()) * (CARRY_BOX + BOX_GAP) + CARRY_GAP - BOX_GAP
        return HEAD_LINE + NOTE_LINE * self._has_note_below() + pips + carry

    def draw(self, marks: list[Mark], x: float, y: float) -> None:
        """Draw the facing, centred in the cell's width."""
        facing, pitch = self.facing, self.size * PIP_PITCH
        used = min(self._measure_content(), self.width)
        x += (self.width - used) / 2
        y = self._draw_head(marks, x, y, used)
        run = PipRun(facing.pips, facing.crossed, self.size, self.square, facing.key)
        for start in range(0, facing.pips, self.across):
            stop = min(start + self.across, facing.pips)
            run.draw(marks, x, y, start, stop)
            if (
                _measure_totals(facing)
                and stop - start == self.across
                and stop % min(self.across * 2, 20) == 0
            ):
                left, baseline = x + run.length(self.across) + 1.2, center_baseline(y, self.size, 6)
                marks.append(Text(left, baseline, str(stop), 6, False, "muted"))
            y += pitch
        self._draw_carry(marks, x, y + CARRY_GAP - 0.6)

    def _measure_content(self) -> float:
        facing, lines = self.facing, self._wrap_carry()
        head = _measure_title(facing) + (0 if self._has_note_below() else _measure_note(facing) + 4)
        carry = _measure_carry(facing.carry_boxes) + CARRY_LABEL_WIDTH if len(lines) == 1 else 0
        return max(_measure_least_width(facing, self.size, min(self.across, facing.pips)), head, carry)

    def _has_note_below(self) -> bool:
        return _measure_title(self.facing) + _measure_note(self.facing) + 4 > self.width

    def _wrap_carry(self) -> list[range]:
        """Give the carry boxes of each line: all on one if they fit, or else half on each of two."""
        boxes = self.facing.carry_boxes
        if not boxes:
            return []
        if _measure_carry(boxes) + CARRY_LABEL_WIDTH <= self.width:
            return [range(boxes)]
        return [range(boxes // 2), range(boxes // 2, boxes)]

    def _draw_head(self, marks: list[Mark], x: float, y: float, used: float) -> float:
        """Draw the facing's name, its count of pips and its note, and return the height at which they end."""
        facing, baseline = self.facing, y + HEAD_LINE - 2.2
        color = "structure" if self.square else "ink"
        marks.append(align_capitals(x, baseline, facing.label, LABEL_SIZE, color, 0))
        left = x + measure_capitals(facing.label, LABEL_SIZE) + 2.5
        marks.append(
            Text(left, baseline, str(facing.pips), COUNT_SIZE, True, color if self.square else "accent")
        )
        if self._has_note_below():
            marks.append(Text(x, baseline + NOTE_LINE, facing.note, NOTE_SIZE, False, "muted"))
            return y + HEAD_LINE + NOTE_LINE
        marks.append(align_text(x + used, baseline, facing.note, NOTE_SIZE, False, "muted", 1))
        return y + HEAD_LINE

    def _draw_carry(self, marks: list[Mark], x: float, y: float) -> None:
        run = _make_carry_run(self.facing)
        for index, line in enumerate(self._wrap_carry()):
            if not index:
                marks.append(Text(x, center_baseline(y, CARRY_BOX, 6), CARRY_LABEL, 6, False, "muted"))
            indent = CARRY_LABEL_WIDTH - index * (CARRY_BOX + BOX_GAP)
            run.draw(marks, x + indent, y + index * (CARRY_BOX + BOX_GAP), line.start, line.stop)


class HullArrangement(NamedTuple):
    """The cell of every facing, within an outline of a given width."""

    outline: HullOutline
    width: float
    ends: tuple[FacingCell, FacingCell]
    # The upper row, the core and the lower row.
    rows: list[list[FacingCell]]

    @property
    def height(self) -> float:
        """The least height that holds the cells and the outline."""
        ends = max(cell.height for cell in self.ends) + 2 * PAD + (6 if self.outline.is_upright else 0)
        return max(sum(self._measure_rows()), ends) + self.outline.above + self.outline.below

    def _measure_rows(self) -> list[float]:
        return [max(cell.height for cell in row) + 2 * PAD for row in self.rows]

    def draw(self, marks: list[Mark], x: float, y: float, height: float) -> None:
        """Draw the outline, the lines between facings, and each facing."""
        frame = self._make_frame(height)
        marks += [Figure(x, y, shape) for shape in self.outline.draw(frame)]
        for edge in (frame.inner_left, frame.inner_right):
            marks.append(Line(x + edge, y + frame.top + 1, x + edge, y + frame.bottom - 1))
        ends = zip(self.ends, (frame.left, frame.inner_right), (frame.left_top, frame.right_top), strict=True)
        for cell, left, top in ends:
            bottom = frame.bottom if self.outline.is_upright else height - top
            cell.draw(marks, x + left + INSET, y + (top + bottom - cell.height) / 2)
        heights, top = self._measure_rows(), y + frame.top
        spare = (frame.bottom - frame.top - sum(heights)) / len(heights)
        for index, (row, tall) in enumerate(zip(self.rows, heights, strict=True)):
            if index:
                marks.append(Line(x + frame.inner_left, top, x + frame.inner_right, top))
            _draw_row(marks, row, x + frame.inner_left, top, tall + spare, spare / 2 + PAD)
            top += tall + spare

    def _make_frame(self, height: float) -> HullFrame:
        """Work out the rectangles that the outline must enclose, in a hull of this height."""
        outline, (left, right) = self.outline, self.ends
        top, bottom, tops = outline.above, height - outline.below, []
        if outline.is_upright:
            # Spare height goes to the dome or the nose first.
            top += min(height - self.height, MOST_DOME)
        for cell in self.ends:
            tall = min(max(cell.height + 4 * PAD, (bottom - top) * END_SHARE), bottom - top)
            tops.append(bottom - tall if outline.is_upright else (height - tall) / 2)
        right_edge = self.width - outline.right
        inner = outline.left + left.width + 2 * INSET, right_edge - right.width - 2 * INSET
        return HullFrame(self.width, height, outline.left, *inner, right_edge, top, bottom, tops[0], tops[1])


class HullPlan(NamedTuple):
    """A hull's facings and outline, its least height on a roomy page, and its most."""

    facings: HullFacings
    outline: HullOutline
    least: float
    tallest: float

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the whole hull. One that no page could hold becomes rows of pips, which may run on."""
        plan = self._choose_arrangement(room)
        if plan is None:
            return Tracks(list(self._make_tracks(SMALLEST_PIP))).lay_out(room)
        height = max(plan.height, self.least if room.density.roomy else 0)
        if self.outline.is_upright:
            plan = self._narrow(plan, height)

        def draw(marks: list[Mark], x: float, y: float) -> None:
            plan.draw(marks, x + (room.width - plan.width) / 2, y, height)

        return lay_out_whole(height, draw, room)

    def _choose_arrangement(self, room: Room) -> HullArrangement | None:
        """Arrange the hull with the largest pips that fit the page, unless they make it much taller."""
        smallest = _find_shortest_arrangement(self.facings, self.outline, room.width, SMALLEST_PIP)
        if smallest is None or smallest.height > self.tallest:
            return None
        most = min(max(smallest.height * MOST_GROWTH, self.least), self.tallest)
        sizes = (size for least_type, size in LARGER_PIPS if room.density.size >= least_type)
        plans = (_find_shortest_arrangement(self.facings, self.outline, room.width, size) for size in sizes)
        return next((plan for plan in plans if plan and plan.height <= most), smallest)

    def _narrow(self, plan: HullArrangement, height: float) -> HullArrangement:
        """Make a hull with few pips narrower, so that it keeps its shape."""
        size = plan.ends[0].size
        plans = (
            _find_shortest_arrangement(self.facings, self.outline, plan.width * share, size)
            for share in (0.6, 0.7, 0.85)
        )
        return next((narrow for narrow in plans if narrow and narrow.height <= height), plan)

    def _make_tracks(self, size: float) -> Iterator[LabelledRun]:
        """Make a plain row of pips, and one of carry boxes, for each facing."""
        for facing in self.facings.listed():
            pips = PipRun(facing.pips, facing.crossed, size, facing is self.facings.core, facing.key)
            yield LabelledRun(f"{facing.label} {facing.pips}", pips, facing.note)
            if facing.carry_boxes > 0:
                yield LabelledRun(CARRY_LABEL, _make_carry_run(facing))

    def transcribe(self) -> Iterator[TextTable]:
        """Give each facing's pips."""
        rows = []
        for facing in self.facings.listed():
            pips = f"{facing.pips - facing.crossed} of {facing.pips}" if facing.crossed else str(facing.pips)
            rows.append(
                [facing.label, pips, facing.note + (f", carry {facing.carry}" if facing.carry else "")]
            )
        yield TextTable(["Facing", "Pips", ""], rows)


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `hull_plan` block."""
    shape, given = options.wording("shape", None), options.required_expression("facings")
    least, tallest = options.wording("least", "0"), options.wording("tallest", "170mm")

    def make(scope: Scope) -> HullPlan:
        name, facings = shape(scope), HullFacings._make(given(scope))
        if name not in OUTLINES:
            raise options.child("shape").error(
                f'There is no hull of shape "{name}".', suggest(name, OUTLINES)
            )
        options.spend_steps(sum(facing.pips + facing.carry_boxes for facing in facings.listed()))
        heights = options.parse_length(least(scope)), options.parse_length(tallest(scope))
        return HullPlan(facings, OUTLINES[name], *heights)

    return make


def _find_shortest_arrangement(
    facings: HullFacings, outline: HullOutline, width: float, size: float
) -> HullArrangement | None:
    """Find the arrangement of pips of this size that takes the least height, if any fits the width."""
    return min(_list_arrangements(facings, outline, width, size), key=lambda plan: plan.height, default=None)


def _list_arrangements(
    facings: HullFacings, outline: HullOutline, width: float, size: float
) -> Iterator[HullArrangement]:
    """Yield an arrangement for each width of the ends, until the cells between them no longer fit."""
    ends = facings.left, facings.right
    for across in END_ROWS:
        end = max(_measure_least_width(facing, size, across) for facing in ends)
        middle = width - outline.left - outline.right - 2 * end - 4 * INSET
        rows = []
        for row in (facings.upper, [facings.core], facings.lower):
            each = middle / len(row) - 2 * INSET
            rows.append(
                [FacingCell.fit_to_width(facing, size, each, facing is facings.core) for facing in row]
            )
        if any(cell.is_too_narrow for row in rows for cell in row):
            return
        yield HullArrangement(
            outline,
            width,
            (FacingCell(ends[0], size, across, end), FacingCell(ends[1], size, across, end)),
            rows,
        )
        if across >= max(facing.pips for facing in ends):
            return


def _measure_least_width(facing: HullFacing, size: float, across: int) -> float:
    """Measure the narrowest cell that holds rows of `across` pips."""
    pips = measure_pips(min(across, facing.pips), size) + _measure_totals(facing)
    carry = _measure_carry(facing.carry_boxes // 2) + CARRY_LABEL_WIDTH if facing.carry_boxes else 0
    return max(pips, _measure_title(facing), _measure_note(facing), carry)


def _measure_totals(facing: HullFacing) -> float:
    """Measure the running totals beside a facing's pips, if it has enough pips to need them."""
    return TOTALS_WIDTH + 3 * (facing.pips > 999) if facing.pips > EASILY_COUNTED else 0


def _measure_carry(boxes: int) -> float:
    return boxes * (CARRY_BOX + BOX_GAP) - BOX_GAP


def _measure_title(facing: HullFacing) -> float:
    return measure_capitals(facing.label, LABEL_SIZE) + 2.5 + fonts.width(str(facing.pips), True) * COUNT_SIZE


def _measure_note(facing: HullFacing) -> float:
    return fonts.width(facing.note) * NOTE_SIZE


def _make_carry_run(facing: HullFacing) -> BoxRun:
    numbers = range(1, facing.carry_boxes + 1)
    crosses = [number <= facing.carry for number in numbers]
    return BoxRun(list(map(str, numbers)), crosses, CARRY_BOX, CARRY_BOX, key=facing.carry_key)


def _draw_row(
    marks: list[Mark], row: list[FacingCell], x: float, y: float, height: float, above: float
) -> None:
    for index, cell in enumerate(row):
        if index:
            marks.append(Line(x, y + 1, x, y + height - 1))
        cell.draw(marks, x + INSET, y + above)
        x += cell.width + 2 * INSET
