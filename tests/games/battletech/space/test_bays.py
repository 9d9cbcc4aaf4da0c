from fractions import Fraction

import pytest

from generator.pipeline.conversion.converter import view_of
from tests.support.cards import cards_of, text_of
from tests.support.space_ships import bay, ship


def armed(*bays, **keys):
    return ship(weapons={"nose": list(bays)}, **keys)


def test_four_nl45s_give_six():
    lasers = bay("4x NL45")
    assert (lasers.scale, lasers.native_av, lasers.damage) == ("capital", (18,) * 4, (6,) * 4)
    assert (lasers.native_heat, lasers.heat) == (280, 56)


def test_a_mixed_bay_sums_what_is_in_range_then_rounds_once():
    lasers = bay("Large Laser", "2x Medium Laser")
    assert (lasers.scale, lasers.native_av, lasers.damage) == ("standard", (18, 8, 0, 0), (6, 3, 0, 0))
    assert lasers.options[0].attack.strongest == (8, 8, 0, 0)
    assert bay("NL35", "NL55").native_av == (9, 9, 9, Fraction(11, 2))


def test_equal_and_mirrored_bays_are_never_merged():
    unit = ship(weapons={"broadsides": ["4x NL45", "4x NL45"]})
    assert [b.arc for b in unit.bays] == ["left_broadside"] * 2 + ["right_broadside"] * 2
    assert unit.arc_heat == {"left_broadside": 560, "right_broadside": 560}


@pytest.mark.parametrize(
    ("shape", "arcs"),
    [("spheroid", ["fore_left", "aft_left"]), ("aerodyne", ["left_wing", "left_wing_rear"])],
)
def test_rear_weapons_keep_their_own_arc(shape, arcs):
    unit = ship("dropship", shape=shape, weapons={"left": ["PPC", "PPC (R)"]})
    assert [b.arc for b in unit.bays] == arcs


def test_a_capital_bay_leaves_a_dropship_a_standard_target():
    unit = ship("dropship", weapons={"nose": [{"name": "3x Killer Whale", "shots": 9}]})
    assert (unit.scale, unit.bays[0].scale, unit.bays[0].direct_fire) == ("standard", "capital", False)
    assert unit.bays[0].damage == ("0+M2 (4)",) * 4


def test_each_ar10_warhead_is_an_option():
    unit = armed({"name": "4x AR10", "shots": {"santa_anna": 2, "killer_whale": 10, "barracuda": 20}})
    options = [
        (o.attack.round, o.attack.damage[0], o.attack.native_heat, o.attack.to_hit, o.ammunition[0].rounds)
        for o in unit.bays[0].options
    ]
    assert options == [
        ("Killer Whale", "0+M2 (6)", 80, 0, 10),
        ("Barracuda", "0+M1 (3)", 40, -2, 20),
        ("Santa Anna", "0+M45 (134)", 60, 0, 2),
    ]
    assert unit.arc_heat == {"nose": 80}
    text = text_of(cards_of(unit))
    assert "or Santa Anna 0+M45 (134)" in text
    assert "NUCLEAR · crit 9+" in text


def test_an_empty_ar10_is_given_no_warhead():
    empty = bay("AR10")
    assert empty.damage == (0, 0, 0, 0)
    assert empty.remarks == ("The design lists no ammunition for the AR10.",)


def test_standard_missiles_keep_their_override_profile():
    assert bay({"name": "2x LRM-20", "shots": 24}).damage == ("4+M4 (14)",) * 3 + (0,)
    assert bay({"name": "Thunderbolt 10", "shots": 6}).damage == (4, 4, 0, 0)


def test_missiles_without_a_profile_are_marked():
    unit = armed({"name": "2x Improved LRM 20", "shots": 12})
    assert unit.bays[0].damage[0] == "0+M3 (8)"
    assert "* Override gives no damage for this launcher" in text_of(cards_of(unit))


def test_artemis_raises_the_native_value_only_with_its_own_rounds():
    def native(munition):
        return bay({"name": "LRM-20", "shots": {munition: 6}}, "Artemis IV FCS").native_av[0]

    assert (native("artemis"), native("standard")) == (16, 12)


def test_a_capacitor_adds_to_one_ppc():
    ppcs = bay("2x ER PPC", "PPC Capacitor")
    assert (ppcs.native_av, ppcs.native_heat) == ((25, 25, 25, 0), 35)


def test_lb_x_and_improved_atm_bays():
    assert bay({"name": "2x LB 10-X AC", "shots": 20}).damage == (4, 4, 0, 0)
    rounds = {"standard": 5, "extended_range": 5, "high_explosive": 5}
    attacks = [option.attack for option in bay({"name": "2x CLiATM12", "shots": rounds}).options]
    assert [a.native_av for a in attacks] == [(48, 48, 0, 0), (24,) * 4, (72, 0, 0, 0)]
    assert [a.damage[0] for a in attacks] == ["6+M4 (22)", "2+M4 (22)", "10+M4 (22)"]


@pytest.mark.parametrize(
    ("weapon", "label"),
    [
        ("Screen Launcher", "Screen"),
        ("Kraken T", "Tele-operated"),
        ("AMS", "AMS"),
        ("Machine Gun", "Point defense"),
    ],
)
def test_special_bays_are_labelled(weapon, label):
    assert [line.bay_class for line in view_of(armed({"name": weapon, "shots": 10})).sheet.lines] == [label]


def test_a_mass_driver_is_harder_to_hit_with():
    assert [line.bay_class for line in view_of(armed("Light Mass Driver")).sheet.lines] == ["Mass driver +2"]


def test_bracketing_needs_enough_capital_guns():
    unit = armed("4x NL45", "2x NL55", "NL35", {"name": "4x Barracuda", "shots": 8}, "4x PPC")
    steps = {row.bays: [step[0] for step in row.steps] for row in unit.bracketing}
    assert steps == {(1,): [5, 4, 3], (2,): [3]}


def test_a_coolant_pod_is_not_stray_ammunition():
    assert ship("fighter", weapons={"nose": ["PPC", "Coolant Pod"]}).remarks == ()


def test_a_mixed_bay_can_be_summed_at_any_distance():
    unit = armed({"bay": ["2x NL45", "NL35"]})
    assert {row.name: row.bands[-1] for row in unit.weapon_ranges} == {"NL35": "34–44", "NL45": "37–48"}
    assert unit.by_distance[0].damage == {"1–44": 5, "45–48": 3}


def test_point_defence_counts_half_and_ams_in_full():
    unit = armed({"name": "AMS", "shots": 12}, "3x Small Laser")
    assert [(row.value, row.engages_capital) for row in unit.point_defence] == [(3, False), (5, True)]


def test_destroyed_weapons_leave_the_sums():
    unit = armed("4x NL45", "NL55", state={"damage": {"weapons": ["NL45", "NL55"]}})
    assert [(b.damage[0], b.destroyed) for b in unit.bays] == [(5, False), (2, True)]
    assert unit.arc_heat == {"nose": 210}


def test_fighter_rows_join_identical_weapons_in_one_arc():
    weapons = {"left_wing": ["2x Large Laser", "Large Laser (R)"], "nose": [{"name": "SRM-4", "ammo": 1}]}
    fighter = ship("fighter", weapons=weapons)
    assert [(row.count, row.arc, row.damage) for row in fighter.weapons] == [
        (1, "nose", ("1+M1 (3)", 0, 0, 0)),
        (2, "left_wing", (6, 6, 0, 0)),
        (1, "left_wing_rear", (3, 3, 0, 0)),
    ]
    assert fighter.weapons[1].each[0].damage == (3, 3, 0, 0)
    assert "bays" not in fighter.figures()


def test_an_unarmed_ship_has_an_empty_list_of_bays():
    unit = ship("jumpship")
    assert unit.figures()["bays"] == []
    assert "Unarmed" in text_of(cards_of(unit))
