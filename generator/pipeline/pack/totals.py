"""What a force adds up to. Only what can still fight counts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from generator.model.kinds import Currency
from generator.model.text import format_number, join_with_dots, pluralize
from generator.rules.condition import State
from generator.rules.profile import Profile
from generator.rules.registry import RULESETS


class Totals(NamedTuple):
    """A force's sums, with a squadron counted as its members. A figure that no unit has is None."""

    units: int
    tons: Fraction | None
    battle_value: int | None
    points: int | None
    # Those of `units` that are crippled, and those that `units` leaves out.
    crippled: int
    destroyed: int
    # The rulesets' own, each as its label and its figure.
    others: tuple[tuple[str, int], ...]

    @classmethod
    def of(cls, profiles: Sequence[Profile]) -> "Totals":
        """Add up these units."""
        craft = [each for profile in profiles for each in profile.members or (profile,)]
        states = Counter(each.condition.state for each in craft)
        standing = [each for each in craft if not each.condition.is_destroyed]
        prices: Counter[Currency] = Counter()
        for profile in profiles:
            for priced in priced_parts(profile):
                if not priced.condition.is_destroyed:
                    prices[priced.unit.design.kind.currency] += priced.unit.points or 0
        return cls(
            units=len(standing),
            tons=sum(Fraction(each.unit.design.tons or 0) for each in standing) or None,
            battle_value=prices[Currency.BATTLE_VALUE] or None,
            points=prices[Currency.POINTS] or None,
            crippled=states[State.CRIPPLED],
            destroyed=states[State.DESTROYED],
            others=tuple(_ruleset_totals(profiles)),
        )

    def __str__(self) -> str:
        units = pluralize(self.units, "unit") + (f" ({self.crippled} crippled)" if self.crippled else "")
        amounts = {"tons": self.tons, Currency.BATTLE_VALUE: self.battle_value, Currency.POINTS: self.points}
        sums = [f"{format_number(amount)} {what}" for what, amount in amounts.items() if amount]
        others = [f"{label.lower()} {figure}" for label, figure in self.others]
        return join_with_dots([units, *sums, *others])


def priced_parts(profile: Profile) -> Sequence[Profile]:
    """Give what bears a unit's price: a squadron's members, unless it has a price of its own as a whole."""
    members = profile.members
    if members and profile.unit.points in (None, sum(member.unit.points or 0 for member in members)):
        return members
    return (profile,)


def _ruleset_totals(profiles: Sequence[Profile]) -> Iterator[tuple[str, int]]:
    for ruleset in RULESETS.values():
        if ruleset.judges_forces and (own := [each for each in profiles if each.rules == ruleset.name]):
            yield from ruleset.force_totals(own).items()
