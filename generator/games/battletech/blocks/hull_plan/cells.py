"""One facing of a hull: its name, its note, its pips and its carry boxes."""

from math import ceil
from typing import NamedTuple

from generator.games.battletech.space.sheet.hull_panel import HullFacing
from generator.render.block_parts.runs import BOX_GAP, BoxRun, PipRun, measure_pips
from generator.render.marks import MM, PIP_PITCH, Mark, Text
from generator.render.text import fonts
from generator.render.text.lettering import align_capitals, align_text, center_baseline, measure_capitals

LABEL_SIZE, COUNT_SIZE, NOTE_SIZE = 6.8, 7.8, 6.0
HEAD_LINE, NOTE_LINE = 8.6, 6.8
CARRY_BOX, CARRY_LABEL, CARRY_GAP = 2.7 * MM, "carry", 1.8
CARRY_LABEL_WIDTH, TOTALS_WIDTH = 15.5, 10.5
# More pips than this have running totals beside them.
EASILY_COUNTED = 62


class Cell(NamedTuple):
    """A facing, with pips of one size, in rows of `across`."""

    facing: HullFacing
    size: float
    across: int
    width: float
    square: bool = False

    @classmethod
    def fitted(cls, facing: HullFacing, size: float, width: float, square: bool = False) -> "Cell":
        """Make the cell whose rows have the most whole fives that fit."""
        fives = int((width - _totals_width(facing) + size * 0.43 + 0.01) / (measure_pips(6, size) - size))
        # Tens are easier to count.
        return cls(facing, size, 5 * max(fives - fives % 2 if fives > 5 else fives, 1), width, square)

    @property
    def is_too_narrow(self) -> bool:
        """Whether its width fails to hold its narrowest arrangement."""
        return least_width(self.facing, self.size, self.across) > self.width + 0.01

    @property
    def height(self) -> float:
        """Its height, from the top of its name to the bottom of its last box."""
        pips = ceil(self.facing.pips / self.across) * self.size * PIP_PITCH
        carry = len(self._carry_lines()) * (CARRY_BOX + BOX_GAP) + CARRY_GAP - BOX_GAP
        return HEAD_LINE + NOTE_LINE * self._has_note_below() + pips + carry

    def draw(self, marks: list[Mark], x: float, y: float) -> None:
        """Draw it, centred in its width."""
        facing, pitch = self.facing, self.size * PIP_PITCH
        used = min(self._content_width(), self.width)
        x += (self.width - used) / 2
        y = self._draw_head(marks, x, y, used)
        run = PipRun(facing.pips, facing.crossed, self.size, self.square, facing.key)
        for start in range(0, facing.pips, self.across):
            stop = min(start + self.across, facing.pips)
            run.draw(marks, x, y, start, stop)
            if _totals_width(facing) and stop - start == self.across and stop % min(self.across * 2, 20) == 0:
                left, baseline = x + run.length(self.across) + 1.2, center_baseline(y, self.size, 6)
                marks.append(Text(left, baseline, str(stop), 6, False, "muted"))
            y += pitch
        self._draw_carry(marks, x, y + CARRY_GAP - 0.6)

    def _content_width(self) -> float:
        facing, lines = self.facing, self._carry_lines()
        head = _title_width(facing) + (0 if self._has_note_below() else _note_width(facing) + 4)
        carry = _carry_width(facing.carry_boxes) + CARRY_LABEL_WIDTH if len(lines) == 1 else 0
        return max(least_width(facing, self.size, min(self.across, facing.pips)), head, carry)

    def _has_note_below(self) -> bool:
        return _title_width(self.facing) + _note_width(self.facing) + 4 > self.width

    def _carry_lines(self) -> list[range]:
        boxes = self.facing.carry_boxes
        if _carry_width(boxes) + CARRY_LABEL_WIDTH <= self.width:
            return [range(boxes)] if boxes else []
        return [range(boxes // 2), range(boxes // 2, boxes)] if boxes else []

    def _draw_head(self, marks: list[Mark], x: float, y: float, used: float) -> float:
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
        facing, numbers = self.facing, range(1, self.facing.carry_boxes + 1)
        crosses = [number <= facing.carry for number in numbers]
        run = BoxRun(list(map(str, numbers)), crosses, CARRY_BOX, CARRY_BOX, key=facing.carry_key)
        for index, line in enumerate(self._carry_lines()):
            if not index:
                marks.append(Text(x, center_baseline(y, CARRY_BOX, 6), CARRY_LABEL, 6, False, "muted"))
            indent = CARRY_LABEL_WIDTH - index * (CARRY_BOX + BOX_GAP)
            run.draw(marks, x + indent, y + index * (CARRY_BOX + BOX_GAP), line.start, line.stop)


def least_width(facing: HullFacing, size: float, across: int) -> float:
    """Measure the narrowest cell that holds rows of `across` pips."""
    pips = measure_pips(min(across, facing.pips), size) + _totals_width(facing)
    carry = _carry_width(facing.carry_boxes // 2) + CARRY_LABEL_WIDTH if facing.carry_boxes else 0
    return max(pips, _title_width(facing), _note_width(facing), carry)


def _title_width(facing: HullFacing) -> float:
    return measure_capitals(facing.label, LABEL_SIZE) + 2.5 + fonts.width(str(facing.pips), True) * COUNT_SIZE


def _note_width(facing: HullFacing) -> float:
    return fonts.width(facing.note) * NOTE_SIZE


def _totals_width(facing: HullFacing) -> float:
    return TOTALS_WIDTH + 3 * (facing.pips > 999) if facing.pips > EASILY_COUNTED else 0


def _carry_width(boxes: int) -> float:
    return boxes * (CARRY_BOX + BOX_GAP) - BOX_GAP
