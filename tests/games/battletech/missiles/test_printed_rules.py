"""Each figure that the missile reference prints, against the rules.

The missiles' figures are from Froggie's rules. The bombs' are Total Warfare's, divided by 3 and rounded up.
"""

import re
from functools import cache

import pytest

from generator.games.battletech.missiles.reference import reference_tables
from generator.model.house import NO_HOUSE_RULES
from tests.support.space_ships import reference_text

TABLES = reference_tables(NO_HOUSE_RULES)


@cache
def whole_reference():
    return reference_text(ruleset="at2-missiles")


def figures_in(text):
    return " ".join(re.findall(r"\d+\+?", text.replace("2d6", "")))


def test_every_figure_in_the_steps_of_an_attack():
    steps = {lead: figures_in(text) for lead, text in TABLES["sequence"] if figures_in(text)}
    assert steps == {"Point defense:": "6+ 2", "Target’s roll:": "2 2 4"}


def test_every_figure_in_each_stores_own_rules():
    assert {key: figures_in(text) for key, text in TABLES["restrictions"].items() if figures_in(text)} == {
        # A hot ’Mech is −2 in place of the missile's own −1, and 15 heat is 3 on a card.
        "heat_seeking": "1 2 1 3 7+",
        "image_recognition": "9+",
        "friend_or_foe": "7+",
        "torpedo": "500 1 14",
        "chaff_pod": "7+ 9+ 7+",
        "bomb": "4",
        "cluster_bomb": "2 2 1",
        "laser_guided_bomb": "4",
        "thunder_bomb": "20",
        "torpedo_bomb": "4",
        "small_fuel_air_bomb": "7 4 1 2 2",
        "large_fuel_air_bomb": "10 7 1 4 2 2 3",
        "rocket_pod": "2",
        "light_air_to_air": "2",
        "air_to_air_arrow": "7",
        "arrow_iv": "7",
        "homing_arrow_iv": "7",
        "anti_ship": "10",
        "alamo": "4",
    }


@pytest.mark.parametrize(
    "words",
    [
        "Dumb-fire 14 +2 1–6: +2 7–12: +4 13–18: +6 19–24: +10",
        "Heat-seeking 9 −1 3–5: −1 6–9: +1 10–13: +3 14–17: +7",
        "Image-recognition 7 −2 2–5: −2 6–9: −1 10–13: +1 14–17: +4",
        "Armed ship 4 −1 2–5: −1 6–10: +1 11–15: +3 16–20: +7",
        "Unarmed ship 4 +2 2–5: +2 6–10: +4 11–15: +6 16–20: +10",
        "Small Craft 4 – 2–5: +4 6–10: +6 11–15: +8 16–20: +12",
        "At 1–14 hexes you need 5+",
        "Capital ship 27 – 1–2: −1 3–6: +0 7–10: +2 11–14: +4 15–18: +6 19–22: +8",
        "DropShip 27 +2 1–2: +1 3–6: +2 7–10: +4 11–14: +6 15–18: +8 19–22: +10",
        "Dumb-fire 1 2 40,000 40 / 4 Heat-seeking 1 2 80,000 25 / 2 Image-recognition 1 2 100,000 20 / 2",
        "HARM 1 2 100,000 10 / 1 Friend-or-foe 1 2 80,000 15 / 1",
        "Torpedo 3 6 80,000 80 / 8 Chaff pod 1 2 20,000",
        "90.4 85.5 79.4 72.1 63.7 54.6 45.4 36.3 27.9 20.6 14.5 9.6 6.1",
        "100 97.2 91.7 83.3 72.2 58.3 41.7 27.8 16.7 8.3 2.8 0 0",
        "Torpedo 0 52.2 81.1",
        "Any other missile 72.2",
        "Heat-seeking, friend-or-foe 58.3 82.6",
        "Image-recognition 27.8 47.8",
        "per full 5 tons",
        "per full 10 tons",
        "per full 40 tons",
        "a fighter of 30 tons, or a Small Craft of 120",
        "Large fuel-air bomb 2",
        "Light air-to-air 2",
        "Homing Arrow IV 5",
        "Anti-ship missile 6",
        "Alamo 10",
    ],
)
def test_the_reference_prints_the_rules_figures(words):
    assert words in whole_reference()
