"""A unit's Battle Value, as a profile holds it. Its game's `Pricing` works it out."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.rules.arithmetic import round_half_up
from generator.rules.calculation_log import Step


class Valuation(NamedTuple):
    """A squadron's figures are the sums of its surviving members'."""

    # Of the design at Gunnery 4 and Piloting 5: whole, and as its damage leaves it.
    base: int
    base_left: int
    # The same, with its crew's skills, its stores and what its side adds.
    adjusted: int
    left: int
    # Equipment that is worth nothing only because we do not know it.
    unknown: tuple[str, ...] = ()
    # From `base` to `adjusted`, for a unit of a roster: they rest on its side.
    steps: tuple[Step, ...] = ()
    members: tuple["Valuation", ...] = ()

    def figures(self) -> dict[str, Any]:
        """Give it as JSON holds it. None is for a field that does not apply."""
        return {
            "bv": self.base,
            "bv_adjusted": self.adjusted,
            "bv_left": None if self.left == self.adjusted else self.left,
            "bv_short": self.unknown or None,
        }


class PointValue(NamedTuple):
    """What a unit counts for in a force: the roster's own figure, or else its adjusted Battle Value."""

    # Undamaged, and after damage. None for a unit that has no price.
    amount: int | None
    left: int | None
    # Whether the roster's figure stands in place of one that we computed.
    is_given: bool = False
    # Whether it rests on unknown equipment, which counts for nothing.
    is_short: bool = False

    def __str__(self) -> str:
        return "" if self.amount is None else f"{self.amount:,}{'+' if self.is_short else ''}"

    @property
    def worn(self) -> int | None:
        """What is left, if damage has taken any."""
        return None if self.left == self.amount else self.left


def choose_value(given: int | None, valuation: Valuation | None, members: Sequence[PointValue]) -> PointValue:
    """Choose a unit's worth. A squadron gives that of its surviving `members`."""
    if valuation is None:
        return PointValue(given, given)
    if given is not None:
        # Damage takes the same share of it as of the computed value.
        left = round_half_up(given * valuation.left, valuation.adjusted) if valuation.adjusted else given
        return PointValue(given, left, is_given=True)
    if members:
        return sum_values(members)
    return PointValue(valuation.adjusted, valuation.left, is_short=bool(valuation.unknown))


def sum_values(worths: Sequence[PointValue]) -> PointValue:
    """Add up units that have one currency."""
    return PointValue(
        amount=sum(each.amount or 0 for each in worths),
        left=sum(each.left or 0 for each in worths),
        is_given=any(each.is_given for each in worths),
        is_short=any(each.is_short for each in worths),
    )
