"""Drawing designs by their weights, with as few repeats as those weights allow."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import exp
from random import Random

from generator.games.battletech.generation.pools import Choice, Need

# So that a design can still be drawn when the others have run out.
LEAST_WEIGHT = 1e-200
LEAN_PER_POWER, MOST_ADDED_POWER = 8, 0.6


class Sampler:
    """Draws the designs of one need. A `lean` above 0 favours the dearer, and one below 0 the cheaper.

    It acts on a design's rank by value and not on the value itself, so that a rare and very dear design
    gains no more than the common ones just below it.
    """

    def __init__(self, need: Need, random: Random) -> None:
        self._need, self._random = need, random
        self._ranks = _rank_values([choice for lot in need.lots for choice in lot.choices])
        self._weigh = cache(self._weigh_lots)

    def draw(self, lean: float = 0) -> list[Choice]:
        """Draw a design for each unit.

        The lots lie in a random order along a line, each as long as its share of the draws, and are drawn at
        even steps. So each comes up in proportion to its weight, and never much more often in one force.
        """
        need, random = self._need, self._random
        shares, weights = self._weigh(lean)
        order = sorted(range(len(need.lots)), key=lambda _: random.random())
        drawn: list[Choice] = []
        draws, position = need.units // need.together, random.random()
        for lot, end in zip(order, accumulate(shares[lot] for lot in order), strict=True):
            while position < end and len(drawn) < draws:
                drawn += random.choices(need.lots[lot].choices, weights[lot])
                position += 1
        # The line may fall short of its last step by an error of rounding.
        if len(drawn) < draws:
            return self.draw(lean)
        random.shuffle(drawn)
        return [choice for choice in drawn for _ in range(need.together)]

    def _weigh_lots(self, lean: float) -> tuple[list[float], list[list[float]]]:
        """Give each lot's share of the draws, and the weights of its designs."""
        favourite = max(self._ranks.values()) if lean > 0 else min(self._ranks.values())
        factors = {value: exp(lean * (rank - favourite)) for value, rank in self._ranks.items()}
        # Most of the dearest designs are rare, so a force that leans must favour the common ones among them.
        power = 1 if self._need.is_limited else 1 + min(abs(lean) / LEAN_PER_POWER, MOST_ADDED_POWER)
        weights = [
            [max(choice.weight**power * factors[choice.design.bv], LEAST_WEIGHT) for choice in lot.choices]
            for lot in self._need.lots
        ]
        limits = [lot.limit for lot in self._need.lots]
        draws = self._need.units // self._need.together
        return _share_draws(draws, list(map(sum, weights)), limits), weights


def _rank_values(choices: Sequence[Choice]) -> dict[int | None, float]:
    """Give each Battle Value the share of free draws that are cheaper, with half of those that have it."""
    weights: dict[int, float] = defaultdict(float)
    for choice in choices:
        weights[choice.design.bv or 0] += choice.weight
    values, total = sorted(weights), sum(weights.values())
    ends = accumulate(weights[value] for value in values)
    return {value: (end - weights[value] / 2) / total for value, end in zip(values, ends, strict=True)}


def _share_draws(draws: float, weights: Sequence[float], limits: Sequence[float]) -> list[float]:
    """Share draws in proportion to weights. What would pass a lot's limit goes to the others."""
    order = sorted(range(len(weights)), key=lambda lot: weights[lot] / limits[lot])
    shares = [0.0] * len(weights)
    totals = list(accumulate(weights[lot] for lot in order))
    for lot, total in zip(reversed(order), reversed(totals), strict=True):
        shares[lot] = min(limits[lot], draws * (weights[lot] / total))
        draws -= shares[lot]
    return shares
