"""The worked cases of our readings, and the source's own example."""

from fractions import Fraction as F

import pytest

from generator.games.air_strike import odds
from generator.games.air_strike.design import load_platforms, load_weapons
from generator.games.air_strike.figures import load_figures
from generator.model.house import NO_HOUSE_RULES
from generator.rules.dice import at_least, at_most, within

RULES = load_figures(NO_HOUSE_RULES)
IRON, MISSILE = load_weapons()["iron_bomb"][1], load_weapons()["harpoon"][1]


def shot(missile, target, era="modern", rules=RULES, **changes):
    fired = load_weapons()[missile][1]._replace(era=era)
    return odds.resolve_shot(fired, load_platforms()[target]._replace(**changes), rules)


@pytest.mark.parametrize(
    ("link", "chances"),
    [("radio", [F(1, 3), F(5, 9), F(19, 27)]), ("mobile_hq", [F(1, 2), F(3, 4), F(7, 8)])],
)
def test_contact(link, chances):
    assert [within(turns, at_least(RULES.contact[link])) for turns in (1, 2, 3)] == chances


def test_finding_the_target():
    assert (at_most(RULES.finds_target), odds.compute_mean_delay(RULES)) == (F(2, 3), 1)


def test_the_sources_example_a_die_of_2_gives_str_4():
    assert odds.list_landings(IRON, RULES)[1] == (2, 3, 4)


@pytest.mark.parametrize(
    ("name", "misses", "strengths"),
    [
        ("iron_bomb", [0, 3, 6, 9, 12, 15], [6, 4, 2, None, None, None]),
        ("doodlebug", [0, 3, 6, 9, 12, 15], [6, 4, 2, None, None, None]),
        ("guided_missile", [0, 1, 2, 3, 4, None], [6, 6, 5, 4, 4, None]),
        ("guided_bomb", [0, 1, 2, 3, 4, 5], [6, 6, 5, 4, 4, 3]),
    ],
)
def test_scatter_and_strength_by_die(name, misses, strengths):
    assert odds.list_landings(load_weapons()[name][1], RULES) == tuple(
        zip(range(1, 7), misses, strengths, strict=True)
    )


def test_both_readings_of_the_blast():
    assert list(odds.list_blast_rings(RULES).values()) == [6, 5, 4, 4, 3, 2]
    assert list(odds.list_blast_rings(RULES._replace(blast_falloff="one_per_inch")).values()) == [
        6,
        5,
        4,
        3,
        2,
        2,
    ]


def test_inside_an_iron_bombs_blast():
    one = odds.compute_bomb_chance(IRON, RULES)
    assert (one, within(RULES.bombs_per_pass, one)) == (F(1, 2), F(3, 4))


def test_mean_unsaved_hits():
    means = [odds.compute_mean_hits(IRON, save, RULES) for save in (None, *RULES.saves.values())]
    assert means == [F(7, 4), F(7, 6), F(7, 8), F(7, 12)]


def test_unharmed_in_a_trench():
    assert odds.compute_unharmed_chance(IRON, RULES.saves["Hard cover"], RULES) == F(1426, 2187)


def test_guided_missile():
    assert (odds.compute_bomb_chance(MISSILE, RULES), odds.compute_mean_hits(MISSILE, None, RULES)) == (
        F(5, 6),
        F(35, 12),
    )


@pytest.mark.parametrize(
    ("name", "aimed", "chance"),
    [("rocket", 0, F(7, 9)), ("rocket", 1, F(5, 6)), ("drone_missile", 0, F(8, 9))],
)
def test_inside_a_rockets_blast(name, aimed, chance):
    rocket = load_weapons()[name][1]
    assert odds.compute_rocket_chance(rocket, rocket.to_hit - aimed * RULES.aim_bonus) == chance


@pytest.mark.parametrize(
    ("era", "chances"), [("modern", [F(1, 6), F(1, 3), F(1, 2)]), ("1970s", [F(1, 2), F(2, 3), F(5, 6)])]
)
def test_saves_by_agility(era, chances):
    assert [at_most(odds.compute_escape_roll(agility, era, RULES)) for agility in (1, 2, 3)] == chances


def test_a_high_jet():
    assert shot("sam", "jet_fighter") == (3, 3, F(1, 3), F(1, 6))
    assert shot("sam", "jet_fighter", "1970s").struck == F(1, 9)


def test_a_helicopter():
    assert shot("stinger", "helicopter") == (5, 2, F(2, 9), None)
    assert shot("sam", "helicopter", "1970s") is None
    assert shot("air_to_air_missile", "helicopter", "1970s") is not None


def test_special_missiles_and_targets():
    assert shot("stinger", "civilian_plane", engine=False) is None
    assert shot("nuclear_missile", "jet_fighter", "1970s").struck == F(2, 3)
    assert shot("sam", "alien_warship") == (1, None, None, None)
    assert shot("sam", "alien_warship", agility=1) == (1, 1, F(5, 6), F(5, 12))


def test_the_other_readings_of_interception():
    hard = {"traits": ("low", "fast", "small")}
    assert shot("sam", "drone", **hard).tracking == 3
    assert shot("sam", "drone", rules=RULES._replace(tracking_penalty="each"), **hard).tracking == 5
    assert shot("sam", "jet", "1970s", RULES._replace(old_missiles="harder_to_escape")).escapes == 1


def test_dogfights():
    assert odds.compute_dogfight_odds(2, 2) == (F(15, 36), F(6, 36), F(15, 36))
    assert odds.compute_dogfight_odds(3, 1) == (F(26, 36), F(4, 36), F(6, 36))
