"""The steps that `cardwright explain` prints for a Battle Value."""

from typing import TypeVar

from generator.model.text import format_number
from generator.rules.arithmetic import Exact
from generator.rules.calculation_log import CalculationLog

Figure = TypeVar("Figure", bound=Exact)


class StepRecorder:
    """Records the steps that `cardwright explain` prints. Without a `CalculationLog`, it words nothing."""

    def __init__(self, working: CalculationLog | None) -> None:
        self.working = working

    def note(self, name: str, value: Figure, rule: str, formula: str, *terms: Exact | str) -> Figure:
        """Record how `value` was reached, and hand it back. Each `{}` in the formula takes a term."""
        if self.working is not None:
            shown = [term if isinstance(term, str) else format_number(term) for term in terms]
            self.working.note(name, format_number(value), formula.format(*shown), f"Battle Value: {rule}")
        return value

    def add(self, name: str, terms: list[tuple[str, Exact]], rule: str) -> Exact:
        """Add up named terms, and record those that are not 0."""
        total: Exact = 0
        for _, value in terms:
            if value:
                total += value
        if self.working is not None and any(value for _, value in terms):
            shown = [f"{label} {format_number(value)}" for label, value in terms if value]
            self.note(name, total, rule, "{}", " + ".join(shown).replace(" -", " −"))
        return total

    def assume(self, name: str, choice: Exact, what: str, *terms: Exact | str) -> None:
        """Record the ordinary choice for a fact that the design leaves out."""
        self.note(name, choice, "assumed, since the design does not say", what, *terms)
