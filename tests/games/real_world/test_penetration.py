"""The worked cases of our readings, and the source's own example."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.games.real_world.figures import load_figures
from generator.games.real_world.penetration import (
    build_ladder,
    compute_penetration_value,
    compute_roll_needed,
    count_extra_rolls,
)
from generator.games.real_world.reference import (
    _compute_outcome_chance,
    build_reference_tables,
    compute_explosion_chance,
    compute_mean_criticals,
)
from generator.model.house import NO_HOUSE_RULES

RULES = load_figures(NO_HOUSE_RULES)
AS_WRITTEN = RULES._replace(formula="armor_over_damage")


def rung_for(penetration, armor, rules=RULES):
    (rung,) = (r for r in build_ladder(penetration, rules) if r.first <= armor <= (r.last or armor))
    return rung


@pytest.mark.parametrize(
    ("damage", "armor", "expected", "needs"),
    [(5, 40, 13, 13), (10, 30, 34, 34), (2, 100, 2, 3), (20, 10, 200, 96), (7, 25, 28, 28), (11, 20, 55, 55)],
)
def test_shots_at_real_armor(damage, armor, expected, needs):
    assert compute_penetration_value(damage, armor, RULES) == expected
    assert compute_roll_needed(expected, RULES.cap_real_armor, RULES) == needs


def test_the_formula_as_written_makes_thick_armor_easy():
    assert compute_penetration_value(5, 40, AS_WRITTEN) == 800
    assert compute_roll_needed(800, AS_WRITTEN.cap_real_armor, AS_WRITTEN) == 96
    assert compute_penetration_value(40, 25, AS_WRITTEN) == 63


def test_a_tank_gun_on_a_mech_is_the_sources_example_of_160():
    rung = rung_for(40, 25)
    assert compute_penetration_value(40, 25, RULES) == 160
    assert (rung.roll, rung.roll_real_armor, rung.extra_rolls) == (89, 96, 2)


def test_extra_rolls_begin_over_100_and_step_by_50():
    assert [count_extra_rolls(pv, RULES) for pv in (3, 100, 101, 150, 151, 200, 201)] == [0, 0, 1, 1, 2, 2, 3]
    assert count_extra_rolls(compute_penetration_value(40, 1, RULES), RULES) == 78


def test_where_penetration_40_earns_each_extra_roll():
    thickest = {rung.extra_rolls: rung.last for rung in build_ladder(40, RULES)}
    assert [thickest[count] for count in (1, 2, 3, 4)] == [39, 26, 19, 15]


def test_mean_criticals():
    assert compute_mean_criticals(0, RULES) == Fraction(43, 36)
    assert compute_mean_criticals(2, RULES) == Fraction(31, 9)
    assert compute_mean_criticals(2, RULES) * rung_for(40, 25).roll / 100 == Fraction(2759, 900)


def test_fuel_tank():
    assert list(map(_compute_outcome_chance, RULES.fuel_tank)) == [
        Fraction(1, 6),
        Fraction(1, 2),
        Fraction(1, 3),
    ]


def test_fire():
    exploded = [compute_explosion_chance(turns, RULES) for turns in (1, 2, 3, 4)]
    assert exploded == [0, Fraction(1, 10), Fraction(19, 100), Fraction(271, 1000)]


@given(st.integers(1, 300), st.integers(1, 100), st.booleans())
def test_a_ladder_has_one_right_rung_for_every_armor(penetration, armor, as_written):
    pv = -(-100 * armor // penetration) if as_written else -(-100 * penetration // armor)
    rung = rung_for(penetration, armor, AS_WRITTEN if as_written else RULES)
    assert (rung.roll, rung.roll_real_armor) == (max(3, min(pv, 89)), max(3, min(pv, 96)))
    assert rung.extra_rolls == min(len(range(100, pv, 50)), 6)


def test_only_a_rung_that_holds_for_ever_is_open():
    assert build_ladder(2, RULES)[-1][:3] == (67, None, 3)
    assert build_ladder(40, RULES)[-1][:3] == (100, 100, 40)
    assert build_ladder(5000, RULES)[-1].last == 100


def test_basic_damage_comes_off_the_armor():
    example = build_reference_tables(NO_HOUSE_RULES)["example"]
    assert (example["damage"], example["armor"], example["armor_left"]) == (2, 25, 23)
