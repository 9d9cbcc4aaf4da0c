from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from generator.games.battletech.space.reference import (
    find_side_struck,
    is_in_arc,
    list_hexes_within,
    reference_tables,
)
from generator.model.house import NO_HOUSE_RULES

TABLES = reference_tables(NO_HOUSE_RULES)


def test_m_dice_odds_agree_with_rolling_every_combination():
    for row in TABLES["odds"][:4]:
        totals = [sum(die for die in roll if die < 4) for roll in product(range(1, 7), repeat=row.dice)]
        assert row.mean == Fraction(sum(totals), len(totals))
        for least, printed in zip(TABLES["totals"], row.at_least, strict=True):
            chance = 100 * sum(total >= least for total in totals) / len(totals)
            assert abs(float(printed) - chance) <= 0.05001 if chance else printed == ""


def test_a_tiny_chance_is_not_rounded_up():
    assert TABLES["odds"][4].at_least[14] == "<0.1"


def test_each_hit_table_has_every_roll_from_every_side():
    fighters, landers, ships = TABLES["hit_locations"].values()
    for table in (fighters, landers, ships):
        assert [len(cells) for cells in table["rolls"].values()] == [len(table["from"])] * 11
    assert (fighters["rolls"][7][0], ships["rolls"][12][1]) == (["nose", "control"], ["aft", "K-F drive"])


def test_capital_missiles_come_from_the_equipment_table():
    salvos = {name: str(salvo) for name, _, salvo in TABLES["capital_missiles"]}
    assert len(salvos) == 10
    assert (salvos["Killer Whale"], salvos["Kraken"]) == ("0+M1 (2)", "0+M2 (4)")


def test_arcs_are_as_wide_as_the_rules_say():
    def widths(arc):
        inside = Counter(place.distance for place in list_hexes_within(4) if is_in_arc(place, arc))
        return [inside[distance] for distance in (1, 2, 3, 4)]

    assert widths("nose") == widths("aft") == [1, 3, 5, 7]
    assert widths("left_broadside") == [2, 3, 4, 5]
    assert widths("right_wing") == widths("left_wing_rear") == [1, 2, 3, 4]


@pytest.mark.parametrize("side", ["nose", "aft"])
def test_the_nose_and_aft_zones_widen_every_second_hex(side):
    zone = Counter(place.distance for place in list_hexes_within(6) if find_side_struck(place) == side)
    assert [zone[distance] for distance in range(1, 7)] == [1, 1, 3, 3, 5, 5]


def test_the_reference_has_a_whole_turn(cardwright, tmp_path):
    assert cardwright("reference", "override-space", "-o", "space.html").code == 0
    page = (tmp_path / "space.html").read_text("utf-8")
    for words in ("phases of a turn", "Control rolls", "spending 8 burns\n11", "the side struck", "Nose +1"):
        assert words in page
