"""The options of a run of pips or tick boxes, which blocks and table columns share."""

from typing import Any

from generator.render.expressions import Scope, as_key, as_text
from generator.render.options import Options
from generator.render.runs import BoxRun, PipRun, RunKey, measure_box_width

RUN_KEYS = ("crossed", "square", "key", "first")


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
