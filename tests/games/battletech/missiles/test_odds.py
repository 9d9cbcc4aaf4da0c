from fractions import Fraction

from generator.games.battletech.missiles.attack import (
    build_odds_rows,
    compute_attack_outcome,
    compute_decoy_chance,
    compute_heat_seeker_modifier,
    compute_opposed_modifier,
    compute_shot_down_chance,
)
from generator.games.battletech.missiles.figures import load_figures
from generator.model.house import NO_HOUSE_RULES
from tests.support.missile_carriers import number_at

FIGURES = load_figures(NO_HOUSE_RULES)
MISSILES = FIGURES.missiles


def fire(store, number, **defenses):
    return compute_attack_outcome(MISSILES[store], number, FIGURES, **defenses)


def test_the_sources_opposed_rolls():
    assert compute_opposed_modifier(attacker_roll=6, target_roll=8) == 2
    assert compute_opposed_modifier(attacker_roll=3, target_roll=3) == 0


def test_dumb_fire_at_10_hexes():
    assert number_at("dumb_fire", 10) == 8
    assert fire("dumb_fire", 8) == (Fraction(3527, 7776), Fraction(17635, 972))


def test_dumb_fire_at_13_hexes():
    assert number_at("dumb_fire", 13) == 10
    assert fire("dumb_fire", 10).hit == Fraction(4345, 15552)


def test_image_recognition_at_12_hexes():
    assert number_at("image_recognition", 12) == 5
    assert fire("image_recognition", 5).hit == Fraction(11207, 15552)
    assert fire("image_recognition", 5, pods=1).hit == Fraction(145691, 279936)
    assert fire("image_recognition", 5, dodge=FIGURES.opposed["evading"]).hit == Fraction(4249, 7776)


def test_a_heat_seeker_at_a_damaged_engine():
    assert number_at("heat_seeking", 4) + compute_heat_seeker_modifier(FIGURES, engine_hits=2) == 2
    assert fire("heat_seeking", 2).hit == Fraction(42155, 46656)
    assert number_at("heat_seeking", 2) is None


def test_what_draws_a_heat_seeker():
    assert [compute_heat_seeker_modifier(FIGURES, engine_hits=hits) for hits in range(5)] == [
        0,
        0,
        -1,
        -1,
        -2,
    ]
    assert [compute_heat_seeker_modifier(FIGURES, mech_heat=heat) for heat in (14, 15)] == [0, -1]


def test_friend_or_foe():
    assert number_at("friend_or_foe", 14) == 5
    assert fire("friend_or_foe", 5).hit == fire("friend_or_foe", 5, dodge=2).hit == Fraction(5, 6)
    assert fire("friend_or_foe", 5, pods=1).hit == Fraction(25, 72)
    assert fire("friend_or_foe", 5, pods=1, systems=1).hit == Fraction(125, 1296)


def test_point_defense():
    assert compute_shot_down_chance(MISSILES["harm"], 1, FIGURES) == Fraction(13, 18)
    torpedo = [compute_shot_down_chance(MISSILES["torpedo"], systems, FIGURES) for systems in (1, 2, 3)]
    assert torpedo == [0, Fraction(169, 324), Fraction(1183, 1458)]


def test_a_torpedo_at_a_defended_dropship():
    assert number_at("torpedo", 8, "DropShip") == 8
    assert fire("torpedo", 8, systems=1) == (Fraction(205, 648), Fraction(1400, 81))


def test_two_chaff_pods():
    assert {
        key: chance for key, missile in MISSILES.items() if (chance := compute_decoy_chance(missile, 2))
    } == {
        "heat_seeking": Fraction(119, 144),
        "friend_or_foe": Fraction(119, 144),
        "image_recognition": Fraction(155, 324),
    }


def test_the_table_of_true_odds():
    rows = {key: row.percentages for key, row in build_odds_rows(FIGURES, decimals=1).items()}
    assert " ".join(rows["unopposed"]) == "100 97.2 91.7 83.3 72.2 58.3 41.7 27.8 16.7 8.3 2.8 0 0"
    assert " ".join(rows["fighter"]) == "90.4 85.5 79.4 72.1 63.7 54.6 45.4 36.3 27.9 20.6 14.5 9.6 6.1"
    assert rows["evading"][:-2] == rows["fighter"][2:]
    assert rows["dropship"][2:] == rows["fighter"][:-2]
    assert rows["warship"][4:] == rows["fighter"][:-4]
