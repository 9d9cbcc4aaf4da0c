"""Drawing a force to a Battle Value, by the mildest means that reaches it."""

from collections.abc import Iterator, Sequence
from random import Random

from generator.games.battletech.generation.pools import BETTER, USUAL, WORSE, Need, Pick, Picks, add_values
from generator.games.battletech.generation.sampling import Sampler
from generator.games.battletech.generation.totals import ReachableTotals, find_range

# At this lean, four units in five come from the dearest third of what a faction fields, or the cheapest.
MILD_LEAN = 5
# Past that, each step multiplies the lean by this much. The last leaves only the very dearest design.
LEAN_FACTOR, MOST_LEAN_STEPS = 1.25, 70
# How often each means is tried, and how often in a row it may fall short at its utmost.
TRIES, MOST_SHORTFALLS = 300, 40


class OutOfReach(Exception):
    """No force that meets the needs has a value within the range that is wanted."""

    def __init__(self, least: int, most: int, nearest: Sequence[int] = ()) -> None:
        """Take the least and the most that a force can be worth, and the totals beside any gap."""
        self.least, self.most, self.nearest = least, most, nearest


class ForceFitter:
    """Draws forces that meet some needs."""

    def __init__(self, needs: Sequence[Need], random: Random) -> None:
        self._needs, self._random = needs, random
        self._samplers = [Sampler(need, random) for need in needs]
        self._units = sum(need.units for need in needs)

    def draw(self, lean: float = 0, promoted: int = 0) -> Picks:
        """Draw a force. So many of its pilots are a step better or, for a number below 0, a step worse."""
        changed = set(self._random.sample(range(self._units), abs(promoted)))
        step = BETTER if promoted > 0 else WORSE
        steps = (step if unit in changed else USUAL for unit in range(self._units))
        return [
            [Pick(choice, need.skills.after(next(steps))) for choice in sampler.draw(lean)]
            for need, sampler in zip(self._needs, self._samplers, strict=True)
        ]

    def fit(self, least: int, most: int) -> Picks:
        """Draw a force that is worth from `least` to `most`, or raise `OutOfReach`."""
        picks = next(filter(None, self._try_each_means(least, most)), None)
        if picks is None:
            lowest, highest = find_range(self._needs)
            totals = ReachableTotals(self._needs, (BETTER, USUAL, WORSE), self._random)
            nearest = [*totals.list_within(lowest, least)[-1:], *totals.list_within(most, highest)[:1]]
            raise OutOfReach(lowest, highest, nearest)
        return picks

    def _try_each_means(self, least: int, most: int) -> Iterator[Picks | None]:
        """Lean towards dearer or cheaper designs; then change pilots too; and last take rarer designs."""
        yield self._draw_until_within(least, most, MILD_LEAN)
        lowest, highest = find_range(self._needs)
        if most < lowest or least > highest:
            raise OutOfReach(lowest, highest)
        # Nothing in a player's own collection is an oddity.
        if all(need.is_limited for need in self._needs):
            yield self._search_all_forces(least, most, (USUAL,))
        yield self._draw_until_within(least, most, MILD_LEAN + self._units)
        yield self._draw_until_within(least, most, MILD_LEAN + self._units + MOST_LEAN_STEPS)
        yield self._search_all_forces(least, most, (BETTER, USUAL, WORSE))

    def _draw_until_within(self, least: int, most: int, utmost: int) -> Picks | None:
        """Draw again and again, pushing a step harder towards the range after each miss."""
        push = shortfalls = 0
        for _ in range(TRIES + utmost):
            picks = self._draw_with_push(push)
            total = add_values(picks)
            if least <= total <= most:
                return picks
            push += 1 if total < least else -1
            shortfalls = shortfalls + 1 if abs(push) > utmost else 0
            if shortfalls > MOST_SHORTFALLS:
                break
            push = max(-utmost, min(push, utmost))
        return None

    def _draw_with_push(self, push: int) -> Picks:
        """Spend a push first on a mild lean, then on the pilots one by one, and then on a steep lean."""
        sign, mild = (1 if push > 0 else -1), min(abs(push), MILD_LEAN)
        pilots = min(abs(push) - mild, self._units)
        return self.draw(sign * mild * LEAN_FACTOR ** (abs(push) - mild - pilots), sign * pilots)

    def _search_all_forces(self, least: int, most: int, steps: Sequence[int]) -> Picks | None:
        totals = ReachableTotals(self._needs, steps, self._random)
        within = totals.list_within(least, most)
        return totals.draw(self._random.choice(within)) if within else None
