"""Each side's running total, against its budget and against the other side."""

from functools import lru_cache
from typing import NamedTuple

from generator.model.kinds import Currency
from generator.model.text import join_with_dots, pluralize
from generator.pipeline.conversion.totals import Totals
from generator.pipeline.files.paths import Uploads
from generator.pipeline.library.names import Library
from generator.pipeline.printing.pack.comparison import describe_gap
from generator.pipeline.rosters.sides import Side, tell_apart
from generator.web.work.drafts import DRAFT, Draft
from generator.web.work.shelf import shelved_draft
from generator.web.work.state import AppState
from generator.web.work.workspace import Workspace


class SideTotal(NamedTuple):
    """One side's line of the tally."""

    name: str
    totals: Totals
    # The rulesets of its cards.
    rulesets: frozenset[str] = frozenset()

    @property
    def spent(self) -> int:
        """What a budget counts."""
        return self.totals.battle_value or self.totals.points or 0

    @property
    def currency(self) -> Currency:
        """What `spent` is in."""
        return (
            Currency.POINTS if self.totals.points and not self.totals.battle_value else Currency.BATTLE_VALUE
        )

    @property
    def brief(self) -> str:
        """Its units, its value and its budget, short enough for one line."""
        value = self.totals.worth if self.currency is Currency.BATTLE_VALUE else f"{self.spent:,}"
        budget = "" if self.totals.budget is None else f" of {self.totals.budget:,}"
        spent = f"{value if self.spent else 0}{budget} {self.currency}"
        return join_with_dots([pluralize(self.totals.units, "unit"), spent, self.totals.budget_text])


def describe_lead(own: SideTotal, other: SideTotal) -> str:
    """Say how the open roster stands against the other side. Battle Value and points cannot be compared."""
    if not (own.spent and other.spent) or own.currency != other.currency:
        return ""
    if own.spent == other.spent:
        return "The sides are even."
    gap = describe_gap(min(own.spent, other.spent), max(own.spent, other.spent))
    return f"{'This' if own.spent < other.spent else 'The other'} side is {gap}."


class OtherSide(NamedTuple):
    """The roster that the open one faces."""

    draft: Draft
    side: Side
    total: SideTotal


def convert_other_side(state: AppState, work: Workspace) -> OtherSide | None:
    """Convert the roster that the open one faces, if it faces one. Say so if that cannot be read."""
    if work.other_side:
        with state.report("files").catching():
            return _convert_saved(state, work.other_side, state.library(work), state.uploads(work))
    return None


def mark_open_side(own: Side, other: Side, work: Workspace) -> Side:
    """Give the open side with the band and the counters' numbers that it has in the pack of both."""
    marked = tell_apart(work.in_side_order([own, other]))
    return work.in_side_order(marked)[0]


@lru_cache(maxsize=1)
def _convert_saved(state: AppState, key: str, library: Library, uploads: Uploads) -> OtherSide:
    """Convert a saved roster. It does not change, so the result is kept for as long as the files are."""
    work = state.store.load()
    draft, job = shelved_draft(state, work, key), state.job(work)
    side = Side.of(job.resolver.resolve_roster(draft.roster, DRAFT), job)._replace(name=draft.side_name)
    rulesets = frozenset(part.rules for each in side.profiles for part in each.with_supplements())
    return OtherSide(
        draft, side, SideTotal(draft.title, Totals.of(side.profiles, draft.roster.budget), rulesets)
    )
