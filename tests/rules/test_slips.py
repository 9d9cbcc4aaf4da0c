"""A faulty value is an error that the card prints, and it costs nothing but itself."""

import pytest

from tests.support.cards import cards_of, text_of
from tests.support.gothic_ships import CRUISER
from tests.support.override_designs import BASES
from tests.support.space_ships import design
from tests.support.units import entry_profile

MECH = {
    "kind": "mech",
    "name": "Proof",
    **BASES["mech"],
    "weapons": {"left_torso": ["2x PPC", "2x Small Laser"]},
}
FIGHTER = design("fighter")
BATTLESHIP = CRUISER | {"type": "Battleship", "options": [{"name": "Ram", "points": 5}]}


def figures(profile):
    """The JSON, less its errors."""
    return {key: value for key, value in profile.figures().items() if key not in ("errors", "source")}


@pytest.mark.parametrize(
    ("unit", "key", "sound", "faulty", "says"),
    [
        (MECH, "damage", {"torso": 3}, {"left_arm": "lots"}, "Give a whole number"),
        (MECH, "damage", {"torso": 3}, {"left_amr": 1}, 'Did you mean "left_arm"'),
        (MECH, "damage", {"torso": 3}, {"armor_left": {"head": 10}}, "at most 9"),
        (MECH, "damage", {"torso": 3}, {"criticals": {"engnie": 1}}, 'Did you mean "engine"'),
        (MECH, "damage", {"torso": 3}, {"weapons": ["AC/20"]}, "no working AC/20"),
        (MECH, "stores", {}, {"bomb": 1}, "only aerospace fighters"),
        (MECH, "groups", [["2x Small Laser"]], [["2x PPC"]], "load is at most 5"),
        (FIGHTER, "stores", {"harm": 2}, {"bomb": 7}, "Take off 1 bomb"),
        (FIGHTER, "stores", {"harm": 2}, {"torpedoe": 1}, 'Did you mean "torpedo"'),
        (design("warship"), "damage", {"nose": 3}, {"bays": [1]}, "bays"),
        (BATTLESHIP, "damage", {"hull": 1}, {"criticals": {"brigde": 1}}, 'Did you mean "bridge"'),
        (BATTLESHIP, "refits", ["special_torpedoes"], ["orbital_mines"], "only cruisers"),
        (BATTLESHIP, "options", ["Ram"], ["Cloak"], 'no option "Cloak"'),
    ],
)
def test_a_slip_costs_only_itself(unit, key, sound, faulty, says):
    both = faulty | sound if isinstance(sound, dict) else faulty + sound
    profile, without = entry_profile(unit, **{key: both}), entry_profile(unit, **{key: sound})
    (error,) = profile.errors
    assert says in error
    assert says in text_of(cards_of(profile))
    assert without.errors == ()
    assert figures(profile) == figures(without)


@pytest.mark.parametrize(
    ("unit", "too_much", "full", "state"),
    [
        (MECH, {"damage": {"left_arm": 12}}, {"damage": {"left_arm": 11}}, "damaged"),
        (MECH, {"damage": {"engine": 3}}, {"damage": {"engine": 2}}, "destroyed"),
        (MECH, {"damage": {"crew": 7}}, {"damage": {"crew": 6}}, "destroyed"),
        (MECH, {"damage": {"head": 10**12}}, {"damage": {"head": 5}}, "destroyed"),
        (MECH, {"pilot": {"hits": "dead"}}, {"pilot": {"hits": 6}}, "destroyed"),
        (MECH, {"pilot": {"hits": 7}}, {"pilot": {"hits": 6}}, "destroyed"),
        (
            MECH,
            {"damage": {"structure_left": {"head": -2}}},
            {"damage": {"structure_left": {"head": 0}}},
            "destroyed",
        ),
        (BATTLESHIP, {"damage": {"hull": 9}}, {"damage": {"hull": 8}}, "destroyed"),
    ],
)
def test_damage_past_the_end_of_a_track_is_an_error_that_fills_it(unit, too_much, full, state):
    profile = entry_profile(unit, **too_much)
    (error,) = profile.errors
    assert error.endswith("Until then, every box is crossed off.")
    assert profile.condition.state == state
    assert figures(profile) == figures(entry_profile(unit, **full))


@pytest.mark.parametrize("unit", [MECH, FIGHTER, design("warship"), BATTLESHIP])
def test_a_free_word_under_criticals_is_printed(unit):
    profile = entry_profile(unit, damage={"criticals": {"coffee_machine": 2}})
    assert (profile.errors, profile.condition.state) == ((), "damaged")
    assert "coffee machine × 2" in text_of(cards_of(profile))
