from collections import Counter
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.games.battletech.generation.fitting import ForceFitter, OutOfReach
from generator.games.battletech.generation.pools import Choice, Lot, Need, Skills, add_values
from generator.pipeline.library.entries import LibraryEntry

REGULAR = Skills(4, 5)
# The hundredths that a crew of 3/4, 4/5 and 5/6 makes of a value.
FACTORS = (132, 100, 86)


def choice(value, weight=1):
    return Choice(LibraryEntry("", f"Design {value}", "mech", "", "", "", bv=value), weight)


def fitter(lots, units, seed=1):
    return ForceFitter([Need(lots, REGULAR, units)], Random(seed))


def test_free_draws_come_up_in_proportion_to_their_weights():
    lots = [
        Lot([choice(1, 30), choice(2, 10)]),
        Lot([choice(3, 40)]),
        Lot([choice(4, 15)]),
        Lot([choice(5, 5)]),
    ]
    drawing = fitter(lots, 4)
    drawn = Counter(pick.value for _ in range(1000) for pick in drawing.draw()[0])
    assert [drawn[value] / 40 for value in range(1, 6)] == pytest.approx([30, 10, 40, 15, 5], abs=2)


def test_a_force_repeats_a_chassis_no_more_than_its_weight_asks():
    drawing = fitter([Lot([choice(value)]) for value in range(1, 13)], 12)
    assert {len({pick.value for pick in drawing.draw()[0]}) for _ in range(50)} == {12}


COMMON_AND_ONE_ODD = [
    *(Lot([choice(value, 10)]) for value in range(500, 1600, 70)),
    Lot([choice(4000, 0.01)]),
]


@pytest.mark.parametrize("value", [9000, 12000, 15000])
def test_pilots_stay_as_asked_where_the_usual_designs_reach_the_value(value):
    for seed in range(10):
        (picks,) = fitter(COMMON_AND_ONE_ODD, 12, seed).fit(value * 98 // 100, value)
        assert {pick.skills for pick in picks} == {REGULAR}


def test_a_high_value_takes_better_pilots_before_it_takes_oddities():
    picks = [pick for seed in range(10) for pick in fitter(COMMON_AND_ONE_ODD, 12, seed).fit(19600, 20000)[0]]
    assert {pick.skills for pick in picks} == {REGULAR, Skills(3, 4)}
    assert sum(pick.choice.design.bv == 4000 for pick in picks) <= 1


@given(st.lists(st.integers(200, 2500), min_size=3, max_size=5, unique=True), st.integers(400, 9000))
def test_a_collection_reaches_just_the_values_that_some_force_of_it_has(values, most):
    least, totals = most - most // 50, set()
    for owned, factors in product(combinations(values, 3), product(FACTORS, repeat=3)):
        totals.add(sum((value * factor + 50) // 100 for value, factor in zip(owned, factors, strict=True)))
    drawing = fitter([Lot([choice(value)], 1) for value in values], 3)
    if any(least <= total <= most for total in totals):
        picks = drawing.fit(least, most)
        assert least <= add_values(picks) <= most
        assert len({pick.choice for pick in picks[0]}) == 3
        return
    with pytest.raises(OutOfReach) as raised:
        drawing.fit(least, most)
    assert (raised.value.least, raised.value.most) == (min(totals), max(totals))
    assert set(raised.value.nearest) <= totals
