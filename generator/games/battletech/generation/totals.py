"""Every total that a force can come to, for when drawing has not hit the one that is wanted."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from generator.games.battletech.generation.pools import BETTER, USUAL, WORSE, Lot, Need, Pick, Picks

# How much less readily a pilot is made better or worse than left alone.
STEP_WEIGHT = 0.01


class Option(NamedTuple):
    """One way to field a unit."""

    pick: Pick
    value: int
    weight: float


class Turn(NamedTuple):
    """A chance to field one unit: a miniature, or a place that any design may fill."""

    options: list[Option]
    # By how many units of its need are fielded before it: the totals so far, each as a bit.
    before: dict[int, int]


def find_range(needs: Sequence[Need]) -> tuple[int, int]:
    """Give the least and the most that a force can be worth."""
    least = most = 0
    for need in needs:
        worse, better = need.skills.after(WORSE), need.skills.after(BETTER)
        cheapest, dearest = [], []
        for lot in need.lots:
            copies = int(min(lot.limit, need.units))
            cheapest += [min(choice.value_with(worse) for choice in lot.choices)] * copies
            dearest += [max(choice.value_with(better) for choice in lot.choices)] * copies
        least += sum(sorted(cheapest)[: need.units])
        most += sum(sorted(dearest)[-need.units :])
    return least, most


class ReachableTotals:
    """The totals of all forces that meet some needs, with pilots of these steps. No units go in pairs."""

    def __init__(self, needs: Sequence[Need], steps: Sequence[int], random: Random) -> None:
        self._needs, self._random = needs, random
        self._turns: list[list[Turn]] = []
        self._totals = 1
        for need in needs:
            self._add_need(need, list(_list_turn_options(need, steps, random)))

    def list_within(self, least: int, most: int) -> list[int]:
        """List those from `least` to `most`."""
        bits = bin(self._totals)[:1:-1]
        return [total for total in range(max(least, 0), min(most + 1, len(bits))) if bits[total] == "1"]

    def draw(self, total: int) -> Picks:
        """Draw a force of one of the totals, from its last unit back to its first."""
        picks: Picks = []
        for need, turns in zip(reversed(self._needs), reversed(self._turns), strict=True):
            picks.insert(0, [])
            for options, before in reversed(turns):
                left = need.units - len(picks[0])
                earlier = before.get(left - 1, 0)
                fitting = [
                    each for each in options if each.value <= total and earlier >> (total - each.value) & 1
                ]
                may_pass = before.get(left, 0) >> total & 1
                if not may_pass:
                    (option,) = self._random.choices(fitting, [each.weight for each in fitting])
                    picks[0].append(option.pick)
                    total -= option.value
        return picks

    def _add_need(self, need: Need, turn_options: list[list[Option]]) -> None:
        turns, reached = [], {0: self._totals}
        for number, options in enumerate(turn_options, 1):
            turns.append(Turn(options, reached))
            values, after = {option.value for option in options}, dict(reached)
            for count, totals in reached.items():
                for value in values if count < need.units else ():
                    after[count + 1] = after.get(count + 1, 0) | totals << value
            fewest = need.units - (len(turn_options) - number)
            reached = {count: totals for count, totals in after.items() if count >= fewest}
        self._turns.append(turns)
        self._totals = reached[need.units]


def _list_turn_options(need: Need, steps: Sequence[int], random: Random) -> Iterator[list[Option]]:
    if not need.is_limited:
        yield from [[option for lot in need.lots for option in _list_options(lot, need, steps)]] * need.units
        return
    for lot in random.sample(need.lots, len(need.lots)):
        yield from [_list_options(lot, need, steps)] * int(min(lot.limit, need.units))


def _list_options(lot: Lot, need: Need, steps: Sequence[int]) -> list[Option]:
    options = []
    for choice in lot.choices:
        for step in steps:
            pick = Pick(choice, need.skills.after(step))
            options.append(Option(pick, pick.value, choice.weight * (1 if step == USUAL else STEP_WEIGHT)))
    return options
