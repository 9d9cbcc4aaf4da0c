"""What a force adds up to. Only what can still fight counts, and no reserve."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from generator.games.registry import RULESETS
from generator.model.kinds import Currency
from generator.model.text import format_number, join_with_dots, pluralize
from generator.model.unit import ResolvedRoster
from generator.rules.condition import State
from generator.rules.profile import Profile
from generator.rules.valuation import PointValue, sum_values

ForcePath = tuple[str, ...]


class Totals(NamedTuple):
    """A force's sums, with a squadron counted as its members. A figure that no unit has is None."""

    units: int
    tons: Fraction | None
    # Of the units that are priced in Battle Value.
    worth: PointValue
    points: int | None
    # Those of `units` that are crippled, and those that `units` leaves out.
    crippled: int
    destroyed: int
    # The rulesets' own, each as its label and its figure.
    others: tuple[tuple[str, int], ...]
    budget: int | None = None
    # How many more sit the game out.
    reserves: int = 0

    @classmethod
    def of(cls, profiles: Sequence[Profile], budget: int | None = None) -> "Totals":
        """Add up these units."""
        benched = [each for profile in profiles if profile.unit.is_reserve for each in profile.single_units]
        profiles = [profile for profile in profiles if not profile.unit.is_reserve]
        craft = [each for profile in profiles for each in profile.single_units]
        states = Counter(each.condition.state for each in craft)
        standing = [each for each in craft if not each.condition.is_destroyed]
        worths: dict[Currency, list[PointValue]] = {currency: [] for currency in Currency}
        for part in standing_priced_parts(profiles):
            worths[part.unit.design.kind.currency].append(part.worth)
        return cls(
            units=len(standing),
            tons=sum(Fraction(each.unit.design.tons or 0) for each in standing) or None,
            worth=sum_values(worths[Currency.BATTLE_VALUE]),
            points=sum_values(worths[Currency.POINTS]).amount or None,
            crippled=states[State.CRIPPLED],
            destroyed=states[State.DESTROYED],
            others=tuple(_ruleset_totals(profiles)),
            budget=budget,
            reserves=sum(not each.condition.is_destroyed for each in benched),
        )

    @property
    def battle_value(self) -> int | None:
        """The Battle Value, undamaged."""
        return self.worth.amount or None

    @property
    def spare(self) -> int | None:
        """What is left of the budget, which is in Battle Value unless the force has only points."""
        return None if self.budget is None else self.budget - (self.battle_value or self.points or 0)

    @property
    def budget_text(self) -> str:
        """How the force stands against its budget, as in "120 under"."""
        if self.spare is None:
            return ""
        return f"{abs(self.spare):,} {'over' if self.spare < 0 else 'under'}" if self.spare else "met"

    def __str__(self) -> str:
        parts = [pluralize(self.units, "unit") + (f" ({self.crippled} crippled)" if self.crippled else "")]
        if self.tons:
            parts.append(f"{format_number(self.tons)} tons")
        if self.battle_value:
            left = "" if self.worth.worn is None else f" ({self.worth.worn:,} left)"
            parts.append(f"{self.worth} {Currency.BATTLE_VALUE}{left}")
        if self.points:
            parts.append(f"{self.points:,} {Currency.POINTS}")
        if self.budget is not None:
            parts.append(f"budget {self.budget:,}, {self.budget_text}")
        return join_with_dots([*parts, *(f"{label.lower()} {figure}" for label, figure in self.others)])


def units_within(
    forces: Iterable[ForcePath], units: Iterable[tuple[ForcePath, Profile]]
) -> dict[ForcePath, list[Profile]]:
    """Give each of these forces its units, with those of the forces that it holds."""
    within: dict[ForcePath, list[Profile]] = {force: [] for force in forces}
    for force, profile in units:
        for depth in range(1, len(force) + 1):
            if force[:depth] in within:
                within[force[:depth]].append(profile)
    return within


def budget_warnings(profiles: Sequence[Profile], roster: ResolvedRoster) -> Iterator[str]:
    """Name the roster, and each force in it, that is over its budget."""
    within = units_within(roster.force_budgets, ((profile.unit.force, profile) for profile in profiles))
    budgeted = [(path[-1], within[path], budget) for path, budget in roster.force_budgets.items()]
    for name, units, budget in [("The roster", profiles, roster.budget), *budgeted]:
        if budget is None:
            continue
        totals = Totals.of(units, budget)
        if (totals.spare or 0) < 0:
            yield f"{name} is {totals.budget_text} its budget of {budget:,}."
        if totals.battle_value and totals.points:
            yield f"{name} has both Battle Value and points. Its budget counts Battle Value alone."


def standing_priced_parts(profiles: Sequence[Profile]) -> list[Profile]:
    """List all that bears a price, and is neither destroyed nor in reserve."""
    parts = (part for profile in profiles if not profile.unit.is_reserve for part in priced_parts(profile))
    return [part for part in parts if not part.condition.is_destroyed]


def priced_parts(profile: Profile) -> Sequence[Profile]:
    """Give what bears a unit's price: a squadron's members, unless it has a price of its own as a whole."""
    members = profile.members
    if members and profile.unit.points in (None, sum(member.worth.amount or 0 for member in members)):
        return members
    return (profile,)


def _ruleset_totals(profiles: Sequence[Profile]) -> Iterator[tuple[str, int]]:
    for ruleset in RULESETS.values():
        if ruleset.force_totals and (own := [each for each in profiles if each.rules == ruleset.name]):
            yield from ruleset.force_totals(own).items()
