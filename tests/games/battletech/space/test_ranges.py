"""Damage and modifier at each distance, worked from the table of detailed ranges."""

import pytest

from generator.model.errors import CardwrightError
from tests.support.cards import cards_of, text_of
from tests.support.space_ships import back_text, bay, house, ship


def shot_at(fired, hexes):
    """The damage and the modifier of a bay's first round, or None out of range."""
    for reach in fired.options[0].reaches:
        for arrow in reach.arrows:
            if hexes <= arrow.last:
                return reach.damage, arrow.modifier
    return None


@pytest.mark.parametrize(
    ("hexes", "modifier"), [(1, 0), (7, 0), (8, 2), (14, 2), (15, 4), (21, 4), (22, 6), (27, 6), (28, 6)]
)
def test_two_nac_35s_do_24_to_the_end_of_their_own_ranges(hexes, modifier):
    assert shot_at(bay("2x NAC/35"), hexes) == (24, modifier)


@pytest.mark.parametrize(
    ("weapons", "shots"),
    [
        (["2x NAC/35"], {29: None}),
        # 35 + 20 is 19, at the NAC/35's worse modifier; then the NAC/20 alone, long to 31 and extreme to 42.
        (
            ["NAC/35", "NAC/20"],
            {7: (19, 0), 8: (19, 2), 21: (19, 4), 28: (19, 6), 29: (7, 4), 31: (7, 4), 32: (7, 6), 43: None},
        ),
        # 4.5 + 4.5 + 3.5 is 5, until the NL35 ends at 44.
        (["2x NL45", "NL35"], {11: (5, 0), 12: (5, 2), 44: (5, 6), 45: (3, 6), 48: (3, 6), 49: None}),
        (["Large Laser", "2x Medium Laser"], {6: (6, 0), 7: (3, 2), 12: (3, 2), 13: None}),
        (["2x Large Pulse Laser"], {6: (6, -2), 12: (6, 0)}),
        (["Light Mass Driver"], {12: (20, 2), 40: (20, 6), 41: None}),
        ([{"name": "Barracuda", "shots": 9}], {20: ("0+M1 (1)", -2), 21: ("0+M1 (1)", 0)}),
        # Unconfirmed ranges give way to the ordinary brackets.
        ([{"name": "Killer Whale", "shots": 9}], {12: ("0+M1 (2)", 0), 50: ("0+M1 (2)", 6)}),
        (["SCL/3", "SCL/1"], {24: (2, 2), 25: (1, 4), 41: None}),
    ],
)
def test_a_bay_adds_the_weapons_that_reach_and_takes_their_worst_modifier(weapons, shots):
    fired = bay(*weapons)
    assert {hexes: shot_at(fired, hexes) for hexes in shots} == shots


def test_bracketing_and_top_av_follow_the_weapons_that_reach():
    near, far = bay("NAC/35", "2x NAC/10").options[0].reaches
    # 80% and 60% of 55, and then of 20.
    assert (near.strongest, near.bracketed) == (35, (15, 11))
    assert (far.first, far.strongest, far.bracketed) == (29, 10, (6, 4))


def test_a_house_rule_chooses_the_ordinary_brackets_and_the_sheet_says_which():
    guns = {"nose": ["2x NAC/35"]}
    usual, housed = ship(weapons=guns), ship(weapons=guns, options=house("{ranges: brackets}"))
    assert [shot_at(housed.bays[0], hexes) for hexes in (12, 24, 25)] == [(24, 0), (24, 2), None]
    assert usual.bays[0].damage == housed.bays[0].damage == (24, 24, 0, 0)
    assert "from each bay’s arrows" in back_text(usual)
    assert "By house rule" in text_of(cards_of(housed))


def test_an_unknown_range_rule_is_refused():
    with pytest.raises(CardwrightError, match="line 3"):
        house("{ranges: short}")
