"""What a roll of 2d6 does for each number of guns that can fire, and the heat of firing them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.games.battletech.space.squadron.groups import SquadronGroup
from generator.games.battletech.space.squadron.ladders import Ladder, Rung
from generator.games.battletech.space.squadron.rules import ROLLS, squadron_rules
from generator.rules.arithmetic import ceil_div


class RollSpan(NamedTuple):
    """So many neighbouring rolls, on which the same number of guns hit."""

    rolls: int
    rung: Rung


class HeatTotal(NamedTuple):
    """The heat of firing all that bears on a target at some distance."""

    # forward or aft.
    arc: str
    first_hex: int
    last_hex: int
    heat: int
    # With the heat that is carried over, less the dissipation; and what that adds to the control roll.
    excess: int
    control: int


def possible_counts(group: SquadronGroup) -> set[int]:
    """List the numbers of guns that losses, launches and weapon criticals can leave firing."""
    counts = {0}
    for whole, halved in zip(group.quantities, group.after_critical, strict=True):
        counts = {count + own for count in counts for own in (0, halved, whole)}
    return counts - {0}


def cluster_sizes(count: int) -> list[int]:
    """Split a number of guns into sizes that the cluster table has, the largest first."""
    sizes = []
    while count > 1:
        # One gun left over would have no row.
        size = max(size for size in squadron_rules().cluster if size <= count and count - size != 1)
        sizes.append(size)
        count -= size
    return sizes


def guns_that_hit(count: int) -> list[int]:
    """Give how many of so many guns hit, for each roll. One roll serves all the parts of a large group."""
    rows = [squadron_rules().cluster[size] for size in cluster_sizes(count)]
    return [sum(hits) for hits in zip(*rows, strict=True)] or [count] * len(ROLLS)


def roll_spans(ladder: Ladder, count: int) -> list[RollSpan]:
    """Read the cluster table and the ladder together."""
    return [
        RollSpan(len(list(rolls)), ladder.rungs[hits - 1]) for hits, rolls in groupby(guns_that_hit(count))
    ]


def heat_totals(groups: Sequence[SquadronGroup], dissipation: int, carried: int) -> tuple[HeatTotal, ...]:
    """Total the heat forward for each span of range, and aft for its nearest."""
    firing = [group for group in groups if group.total and group.ladders]
    forward = list(_heat_by_range([group for group in firing if group.arc != "aft"]))
    aft = list(_heat_by_range([group for group in firing if group.arc == "aft"]))
    totals = []
    for arc, spans in (("forward", forward), ("aft", aft[:1])):
        for first, last, heat in spans:
            excess = max(heat + carried - dissipation, 0)
            control = ceil_div(excess, squadron_rules().heat_per_control_step)
            totals.append(HeatTotal(arc, first, last, heat, excess, control))
    return tuple(totals)


def _heat_by_range(groups: Sequence[SquadronGroup]) -> Iterator[tuple[int, int, int]]:
    """Yield the first and the last hex of each span, and the heat of all the guns that reach it."""
    by_reach: defaultdict[int, int] = defaultdict(int)
    for group in groups:
        reach = max(ladder.arrows[-1].last for ladder in group.ladders)
        by_reach[reach] += max(ladder.rungs[group.total - 1].native_heat for ladder in group.ladders)
    first, heat = 1, sum(by_reach.values())
    for reach in sorted(by_reach):
        if by_reach[reach]:
            yield first, reach, heat
            first, heat = reach + 1, heat - by_reach[reach]
