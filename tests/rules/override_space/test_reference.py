from fractions import Fraction
from itertools import product

from generator.model.house import NO_HOUSE_RULES
from generator.rules.override_space.reference import reference_tables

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
