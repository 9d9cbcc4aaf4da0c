"""The figures that set the sides of a game beside one another."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from generator.model.text import format_number, join_counts, join_with_dots
from generator.pipeline.conversion.totals import Totals
from generator.rules.arithmetic import round_half_up
from generator.rules.profile import Profile


class SideFigure(NamedTuple):
    """How much one side has of something."""

    text: str
    # Of the most that any side has, from 0 to 1.
    share: float
    note: str = ""


class Measure(NamedTuple):
    """One line of the comparison, with a figure for each side."""

    label: str
    figures: list[SideFigure]

    @property
    def applies(self) -> bool:
        """Whether any side has some of it."""
        return any(figure.share for figure in self.figures)


def compare(totals: Sequence[Totals], profiles: Sequence[Sequence[Profile]]) -> list[Measure]:
    """Compare sides by their totals and their units. What no side has is left out."""
    budgets = [_describe_budget(side) for side in totals]
    unbudgeted = [""] * len(totals)
    points_notes = ["" if side.battle_value else budget for side, budget in zip(totals, budgets, strict=True)]
    value_notes = [budget if side.battle_value else "" for side, budget in zip(totals, budgets, strict=True)]
    is_worn = any(side.worth.worn is not None for side in totals)
    measures = [
        _measure("Battle Value", [side.battle_value for side in totals], value_notes, says_lead=True),
        _measure(
            "After damage", [side.worth.left if is_worn else 0 for side in totals], unbudgeted, says_lead=True
        ),
        _measure("Points", [side.points for side in totals], points_notes, says_lead=True),
        _measure("Tons", [side.tons for side in totals], unbudgeted),
        _measure("Units", [side.units for side in totals], list(map(_describe_units, totals, profiles))),
    ]
    return [measure for measure in measures if measure.applies]


def _measure(
    label: str, amounts: Sequence[int | Fraction | None], notes: Sequence[str], *, says_lead: bool = False
) -> Measure:
    most, figures = max(amount or 0 for amount in amounts), []
    for amount, note in zip(amounts, notes, strict=True):
        if not amount:
            figures.append(SideFigure("–", 0, note))
            continue
        behind = describe_gap(amount, most) if says_lead else ""
        figures.append(
            SideFigure(format_number(amount), float(amount / most), join_with_dots([behind, note]))
        )
    return Measure(label, figures)


def describe_gap(amount: int | Fraction, most: int | Fraction) -> str:
    """Say how far a side is behind the one that has the most, if it is."""
    if amount == most:
        return ""
    percent = round_half_up(100 * (most - amount), most)
    return f"{format_number(most - amount)} behind ({percent or 'under 1'}%)"


def _describe_budget(totals: Totals) -> str:
    return "" if totals.budget is None else f"budget {totals.budget:,}, {totals.budget_text}"


def _describe_units(totals: Totals, profiles: Sequence[Profile]) -> str:
    """Count the units that take the field by their kinds, and then those that do not."""
    fielded = (each for profile in profiles if not profile.unit.is_reserve for each in profile.single_units)
    kinds = Counter(each.unit.design.kind.short_label for each in fielded if not each.condition.is_destroyed)
    others = {"crippled": totals.crippled, "more in reserve": totals.reserves, "destroyed": totals.destroyed}
    said = [f"{count:,} {state}" for state, count in others.items() if count]
    return join_with_dots([join_counts(kinds.items()), *said])
