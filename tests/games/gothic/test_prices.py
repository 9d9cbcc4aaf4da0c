"""Every row of the refits' decision tables."""

import pytest

from generator.games.gothic.rules.refit_prices import RefitCandidate, quote_refit

CRUISER = RefitCandidate("imperial_navy", "Cruiser", launch_bays=4, torpedoes=6, points=180)


@pytest.mark.parametrize(
    ("ship", "one_off", "campaign"),
    [
        ({"refits": {"special_torpedoes"}}, None, None),
        ({"torpedoes": 0}, None, None),
        ({"faction": "pirates"}, None, None),
        ({"faction": "tau"}, None, None),
        ({"faction": "tyranids"}, None, None),
        ({"type": "Defence", "star_fort": True, "torpedoes": 9, "points": 875}, 30, 88),
        ({"type": "Escort"}, None, None),
        ({"type": "Defence"}, None, None),
        ({"type": "Defence", "faction": "orks", "looted_torpedoes": True}, None, None),
        ({"faction": "orks"}, None, None),
        ({"faction": "orks", "looted_torpedoes": True, "torpedoes": 8}, 20, 18),
        ({"faction": "eldar", "torpedoes": 4, "points": 210}, 40, 42),
        ({"faction": "dark_eldar", "points": 140}, 40, 28),
        ({"faction": "eldar", "torpedoes": 7}, 60, 36),
        ({"faction": "dark_eldar", "torpedoes": 8}, 60, 36),
        ({}, 20, 18),
        ({"points": 185}, 20, 19),
        ({"faction": "demiurg"}, 20, 18),
        ({"torpedoes": 7, "type": "Grand Cruiser", "points": 181}, 30, 19),
        ({"torpedoes": 9, "type": "Battleship", "points": 345}, 30, 35),
    ],
)
def test_special_torpedoes(ship, one_off, campaign):
    ship = CRUISER._replace(**ship)
    assert [quote_refit("special_torpedoes", ship, c).points for c in (False, True)] == [one_off, campaign]


@pytest.mark.parametrize(
    ("ship", "bombers", "mines"),
    [
        ({"launch_bays": 0}, None, None),
        ({"faction": "pirates"}, None, None),
        ({"refits": {"orbital_mines"}}, None, 20),
        ({"refits": {"torpedo_bombers"}}, 40, None),
        ({"no_bombers": "it carries only Thunderhawks"}, None, 20),
        ({"faction": "tyranids", "no_bombers": "Tyranids have none"}, None, None),
        ({"faction": "demiurg"}, 40, 20),
        ({"faction": "eldar"}, 60, 20),
        ({"faction": "dark_eldar"}, 60, 20),
        ({"faction": "tau"}, 60, 20),
        ({"faction": "orks"}, 40, 20),
        ({"faction": "chaos", "launch_bays": 6}, 60, 30),
        ({}, 40, 20),
        ({"type": "Battleship"}, 40, None),
        ({"type": "Escort"}, 40, None),
        ({"type": "Defence"}, 40, None),
        ({"type": "Grand Cruiser"}, 40, 20),
    ],
)
@pytest.mark.parametrize("campaign", [False, True])
def test_torpedo_bombers_and_orbital_mines(ship, bombers, mines, campaign):
    ship = CRUISER._replace(**ship)
    assert quote_refit("torpedo_bombers", ship, campaign).points == bombers
    assert quote_refit("orbital_mines", ship, campaign).points == mines
