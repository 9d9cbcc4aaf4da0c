"""Dividing a force of fighters into squadrons."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from heapq import heapify, heappop, heappush
from itertools import chain, pairwise

from generator.rules.arithmetic import ceil_div


def split_into_squadrons(chassis: Sequence[str], most: int) -> list[list[int]]:
    """Give the indexes of each squadron's fighters: as even as can be without breaking up a pair."""
    alike: defaultdict[str, list[int]] = defaultdict(list)
    for index, name in enumerate(chassis):
        alike[name].append(index)
    pairs = sorted(pair for same in alike.values() for pair in zip(same[::2], same[1::2], strict=False))
    count = ceil_div(len(chassis), most)
    ends = [ceil_div(len(pairs) * number, count) for number in range(count + 1)]
    squadrons = [list(chain.from_iterable(pairs[start:end])) for start, end in pairwise(ends)]
    smallest = [(len(squadron), number) for number, squadron in enumerate(squadrons)]
    heapify(smallest)
    for single in sorted(same[-1] for same in alike.values() if len(same) % 2):
        size, number = heappop(smallest)
        squadrons[number].append(single)
        heappush(smallest, (size + 1, number))
    return sorted(map(sorted, squadrons))


def unpaired_chassis(chassis: Sequence[str]) -> list[str]:
    """List the chassis of which there is an odd number."""
    return [name for name, count in Counter(chassis).items() if count % 2]
