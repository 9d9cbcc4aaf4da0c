"""Runs of things to cross off with a pen, pips in fives and tick boxes, and the options that make them."""

from collections.abc import Sequence
from itertools import compress
from typing import Any, NamedTuple

from generator.model.text import pluralize
from generator.render.marks import FIVES_GAP, MM, OUTLINE, PIP_PITCH, Box, Mark, Pips, Point, make_cross
from generator.render.templates.expressions import Scope, as_key, as_text
from generator.render.templates.options import Options
from generator.render.text import fonts
from generator.render.text.lettering import align_text, center_baseline
from generator.render.text.transcription import describe_crossed

RUN_KEYS = ("crossed", "square", "key", "first")
BOX_GAP = 1.6
TINTED_OUTLINE = 1.2
PIP_SIZE = 3 * MM
# Largest first. The last is the least that a pen can mark.
PIP_SIZES = tuple(size * MM for size in (3.8, 3.4, 3.1, 2.8, 2.55))
# The room for the running total after a line of pips.
TOTALS_WIDTH = 11.0
# The key of the track that a run belongs to, or a key for each of its boxes.
RunKey = str | Sequence[str]


class PipRun(NamedTuple):
    """A run of pips, of which the first `crossed` are crossed off."""

    number: int
    crossed: int = 0
    size: float = PIP_SIZE
    square: bool = False
    key: RunKey = ""
    # The index of the first pip within its track.
    first: int = 0
    down: bool = False

    def length(self, count: int) -> float:
        """Measure `count` pips in one line."""
        return measure_pips(count, self.size)

    def draw(self, marks: list[Mark], x: float, y: float, start: int, stop: int) -> None:
        """Draw the pips from `start` up to `stop` in one line."""
        total_crossed, size = self.crossed, self.size
        # A mark has one key, so pips with a key each are a mark each.
        per_mark = 5 if isinstance(self.key, str) else 1
        for position in range(start, stop, per_mark):
            left, top = self._locate(x, y, position - start)
            number = min(per_mark, stop - position)
            crossed = min(total_crossed - position, number) if total_crossed > position else 0
            key, index = _identify_box(self, position)
            marks.append(Pips(left, top, size, number, self.square, self.down, key, index, crossed))
        for position in range(start, min(stop, total_crossed)):
            marks += make_cross(*self._locate(x, y, position - start), size, size)

    def _locate(self, x: float, y: float, position_in_line: int) -> Point:
        offset = measure_pip_offset(position_in_line, self.size)
        return (x, y + offset) if self.down else (x + offset, y)


class BoxRun(NamedTuple):
    """A run of tick boxes, each with its label and whether it is crossed off."""

    labels: Sequence[str]
    crosses: Sequence[bool]
    size: float
    box_width: float
    # How many of the last boxes are tinted.
    tinted: int = 0
    key: RunKey = ""
    # The index of the first box within its track.
    first: int = 0

    @property
    def number(self) -> int:
        """How many boxes there are."""
        return len(self.labels)

    @property
    def crossed(self) -> int:
        """How many boxes are crossed off."""
        return sum(self.crosses)

    def length(self, count: int) -> float:
        """Measure `count` boxes in one line."""
        return count * (self.box_width + BOX_GAP) - BOX_GAP if count else 0

    def draw(self, marks: list[Mark], x: float, y: float, start: int, stop: int) -> None:
        """Draw the boxes from `start` up to `stop` in one line."""
        for position in range(start, stop):
            self.draw_box(
                marks, x + (position - start) * (self.box_width + BOX_GAP), y, position, self.box_width
            )

    def draw_box(self, marks: list[Mark], x: float, y: float, position: int, width: float) -> None:
        """Draw one box. A tinted one has a heavier outline too, which black ink keeps."""
        height, crossed = self.size, self.crosses[position]
        fill, weight = ("tint", TINTED_OUTLINE) if position >= self.number - self.tinted else (None, OUTLINE)
        marks.append(
            Box(x, y, width, height, fill, "ink", 1.8, weight, True, *_identify_box(self, position), crossed)
        )
        if label := self.labels[position]:
            size = choose_label_size(height)
            marks.append(
                align_text(x + width / 2, center_baseline(y, height, size), label, size, False, "muted")
            )
        if crossed:
            marks += make_cross(x, y, width, height)

    def describe(self) -> str:
        """Word the boxes, and which of them are crossed off."""
        # A lone empty box is only there to be ticked.
        blank = pluralize(self.number, "box", "boxes") if self.number > 1 else ""
        text = " ".join(self.labels).strip() or blank
        # A count would be read as the first so many.
        if all(self.labels) and not all(self.crosses[: self.crossed]):
            return f"{text} ({', '.join(compress(self.labels, self.crosses))} crossed off)"
        return describe_crossed(text, self.crossed)


Run = PipRun | BoxRun


class RunOptions:
    """Makes a run for each row, crossed off and keyed as the template says."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._crossed = options.expression("crossed")
        self._square = options.expression("square")
        self._key = options.expression("key")
        self._first = options.expression("first")

    def make_pips(self, count: int | None, row: Scope, size: float) -> PipRun:
        """Make a run of `count` pips."""
        number, crossed = count or 0, self._crossed(row) or 0
        if isinstance(crossed, list | tuple):
            raise self._options.child("crossed").error('For pips, "crossed" is a number, not a list.')
        self._options.spend_steps(number)
        key = self._read_key(row, number)
        return PipRun(number, int(crossed), size, bool(self._square(row)), key, self._read_first(row))

    def make_boxes(self, boxes: Any, row: Scope, size: float, tinted: int = 0) -> BoxRun:
        """Make a run of tick boxes from their count, or from a label for each."""
        self._options.spend_steps(boxes if isinstance(boxes, int) else len(boxes or ()))
        labels = [""] * boxes if isinstance(boxes, int) else [as_text(label) for label in boxes or ()]
        crosses, key = self._read_crosses(row, len(labels)), self._read_key(row, len(labels))
        width = measure_box_width(labels, size)
        return BoxRun(labels, crosses, size, width, tinted, key, self._read_first(row))

    def _read_crosses(self, row: Scope, number: int) -> list[bool]:
        crossed = self._crossed(row)
        if not crossed:
            return [False] * number
        if isinstance(crossed, list | tuple):
            self._check_length("crossed", len(crossed), number)
            return [bool(each) for each in crossed]
        return [position < int(crossed) for position in range(number)]

    def _read_key(self, row: Scope, number: int) -> RunKey:
        key = self._key(row)
        if key is None:
            return ""
        if isinstance(key, list | tuple):
            self._check_length("key", len(key), number)
            return [as_key(each) for each in key]
        return as_key(key)

    def _read_first(self, row: Scope) -> int:
        first = self._first(row) or 0
        if not isinstance(first, int) or first < 0:
            raise self._options.child("first").error('"first" should be a whole number, 0 or more.')
        return first

    def _check_length(self, option: str, length: int, number: int) -> None:
        if length != number:
            cause = f'"{option}" is a list of {length}, for a run of {number}.'
            raise self._options.child(option).error(cause, "Give one for each box.")


def count_per_line(run: Run, room: float) -> int:
    """Choose how many go in a line: all if they fit, or else a round number that is easy to count."""
    number = run.number
    for count in (number, 40, 30, 20, 10, 5, 4, 3, 2):
        if 0 < count <= number and run.length(count) <= room + 0.01:
            return count
    return 1


def measure_pip_offset(index: int, size: float) -> float:
    """Measure from the start of a line to the pip at `index`."""
    return (index * PIP_PITCH + index // 5 * FIVES_GAP) * size


def measure_pips(count: int, size: float) -> float:
    """Measure a line of pips."""
    return measure_pip_offset(count - 1, size) + size if count else 0


def measure_box_width(labels: Sequence[str], size: float) -> float:
    """Measure a box that holds any of the labels, and is at least square."""
    widest = max(map(fonts.width, labels), default=0) * choose_label_size(size)
    return max(size, widest + 3.5)


def choose_label_size(box: float) -> float:
    """Choose the type size for the label in a box of this height."""
    return max(fonts.SMALLEST_SIZE, min(box * 0.56, 9))


def _identify_box(run: Run, position: int) -> tuple[str, int]:
    """Give the key and the index of the pip or box at a position in its run."""
    if isinstance(run.key, str):
        return run.key, run.first + position
    return run.key[position], 0
