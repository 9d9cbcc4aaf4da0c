"""A ruleset's working, written down as it computes, for `cardwright explain`."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from generator.model.text import format_number
from generator.rules.arithmetic import Exact, ceil_div, floor_div, round_half_up

T = TypeVar("T")
Rounding = Callable[[Exact, Exact], int]
ROUNDED: dict[Rounding, str] = {
    round_half_up: "to the nearest",
    ceil_div: "rounded up",
    floor_div: "rounded down",
}


class Step(NamedTuple):
    """How one figure was reached, and by which rule."""

    figure: str
    formula: str
    value: str
    rule: str

    def __str__(self) -> str:
        return f"{self.figure} {self.formula} = {self.value}"


class CalculationLog:
    """The steps of one conversion, in order."""

    def __init__(self) -> None:
        self.steps: list[Step] = []

    def note(self, name: str, value: T, formula: str, rule: str) -> T:
        """Record how `value` was reached, and hand it back."""
        self.steps.append(Step(name, formula, str(value), rule))
        return value

    def divide(
        self,
        name: str,
        native: Exact,
        divisor: Exact,
        rule: str,
        *,
        rounding: Rounding = round_half_up,
        least: int = 0,
        shown: str = "",
    ) -> int:
        """Divide and record it. `shown` spells out a native value that is a sum, as in `(24 + 33 + 24)`."""
        value = max(rounding(native, divisor), least)
        how = ROUNDED[rounding] + (f", at least {least}" if least else "")
        return self.note(
            name, value, f"{shown or format_number(native)} / {format_number(divisor)}", f"{rule}: {how}"
        )
