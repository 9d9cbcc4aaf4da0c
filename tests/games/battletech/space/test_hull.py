from fractions import Fraction

import pytest

from generator.model.errors import CardwrightError
from generator.model.resources import TEMPLATES
from generator.model.source import Source
from generator.pipeline.conversion.house_rules import read_house_rules
from tests.support.cards import cards_of, pips_on, text_of
from tests.support.space_ships import HULLS, back_text, ship
from tests.support.units import profile_of, unit_at


def test_armor_rounds_halves_up_and_has_no_minimum():
    warship = ship()
    assert warship.armor == {
        "nose": 33,
        "fore_left": 63,
        "fore_right": 63,
        "aft_left": 0,
        "aft_right": 0,
        "aft": 0,
    }
    assert (warship.native_armor["nose"], warship.thresholds["nose"]) == (130, 13)
    assert warship.thresholds["aft_left"] == 1


def test_only_a_fighter_keeps_a_pip_for_one_point_of_armor():
    assert ship("fighter", armor={"nose": 1, "wings": 0, "aft": 6}).armor == {
        "nose": 1,
        "left_wing": 0,
        "right_wing": 0,
        "aft": 2,
    }
    assert ship("small_craft").armor["aft"] == 0


def test_officers_and_gunners_are_counted_within_the_crew():
    unit = ship(people={"crew": 40, "officers": 1, "gunners": 6, "passengers": 3}, life_boats=2)
    said = "Crew 40 (1 officer, 6 gunners) · Passengers 3 · Marines 0 · Lifeboats 2 · Escape pods 0"
    assert said in back_text(unit)


@pytest.mark.parametrize(
    ("kind", "scale", "native", "boxes"),
    [
        ("fighter", "standard", 5, 2),
        ("small_craft", "standard", 11, 11),
        ("dropship", "standard", 11, 4),
        ("jumpship", "capital", 1, 1),
        ("warship", "capital", 11, 4),
        ("station", "capital", 1, 1),
    ],
)
def test_scale_and_structural_integrity(kind, scale, native, boxes):
    unit = ship(kind)
    assert (unit.scale, unit.native_si, unit.structure) == (scale, native, {"si": boxes})
    text = text_of(cards_of(unit))
    assert f"{scale.upper()}-SCALE TARGET" in text
    assert ("carry 1 2 3 4" in text) == (scale == "capital")


def test_thrust_follows_the_kind_of_ship():
    assert (ship("dropship").thrust, ship("dropship").max_thrust) == (3, 5)
    assert ship("station").thrust is None
    jumpship = ship("jumpship")
    assert jumpship.thrust == Fraction(1, 5)
    assert "Station-keeping 0.2 0.4 0.6 0.8 1" in text_of(cards_of(jumpship))


@pytest.mark.parametrize(("kind", "drive", "sail"), [("jumpship", 4, 4), ("warship", 16, 5)])
def test_drive_and_sail_integrity(kind, drive, sail):
    assert {key: part.points for key, part in ship(kind).jump.items()} == {"kf_drive": drive, "sail": sail}


def test_each_kind_has_its_own_critical_tracks():
    assert ship("fighter").criticals["engine"].boxes == ("−2", "−4", "D")
    assert {"fcs", "kf_boom", "docking_collar"} <= set(ship("dropship").criticals)
    station = ship("station")
    assert "cic" in station.criticals
    assert {"fcs", "engine"}.isdisjoint(station.criticals)
    assert "kf_drive" not in station.jump


@pytest.mark.parametrize("boxes", [0, 50, 51, 110, 111, 326, 1250])
@pytest.mark.parametrize("shape", ["spheroid", "aerodyne"])
def test_pips_drawn_equal_the_figure(shape, boxes):
    cards = cards_of(ship("dropship", shape=shape, armor={"nose": boxes * 4, "sides": 8, "aft": 4}))
    assert (pips_on(cards), pips_on(cards, square=True)) == (boxes + 5, 4)


@pytest.mark.parametrize("kind", HULLS)
def test_every_kind_names_its_pilot(kind):
    unit = ship(kind, {"pilot": {"name": "Ana Weiß", "gunnery": 3, "hits": 2}})
    assert "Ana Weiß" in text_of(cards_of(unit))
    assert unit.criticals["crew"].crossed == 2


def test_recorded_damage_is_crossed_off():
    criticals = {"cic": 2, "docking_collar": 1, "grav_deck": 1, "doors": 1, "landing_gear": 1}
    damage = {"nose": 35, "armor_left": {"fore_left": 125}, "criticals": criticals}
    damage |= {"kf_drive_left": 10, "heat_sinks_left": 60, "fuel_left": 123}
    transports = [{"type": "fighter", "size": 6, "doors": 2}]
    unit = ship(state={"damage": damage}, docking_collars=2, grav_decks=[90], transports=transports)
    lost = {zone.key: zone.armor_lost + zone.structure_lost for zone in unit.zones}
    assert (lost["nose"], lost["si"], lost["fore_left"], lost["fore_right"]) == (33, 2, 31, 0)
    assert [unit.fittings[key].crossed for key in ("docking_collar", "grav_deck")] == [1, 1]
    assert [hold.crossed for hold in unit.carried] == [1]
    assert (unit.criticals["cic"].crossed, unit.jump["kf_drive"].lost, unit.dissipation) == (2, 6, 60)
    text = text_of(cards_of(unit))
    assert "landing gear × 1" in text
    assert "FUEL 400 123" in text


def test_house_rules_change_the_divisors_and_say_so():
    text = b"kind: house_rules\nname: Thin\noverride-space: {divisors: {armor: 5, damage: 2.5}}"
    unit = ship(options={"house": read_house_rules(Source("h.yaml", text))}, weapons={"nose": ["4x NL45"]})
    assert (unit.armor["nose"], unit.bays[0].damage[0], unit.bays[0].heat) == (26, 8, 56)
    assert "House rules: Thin" in text_of(cards_of(unit))


@pytest.mark.parametrize(("divisors", "said"), [("si: 0", "line 2"), ("armour: 5", 'Did you mean "armor"')])
def test_a_wrong_divisor_is_refused(divisors, said):
    text = f"kind: house_rules\noverride-space: {{divisors: {{{divisors}}}}}"
    with pytest.raises(CardwrightError, match=said):
        read_house_rules(Source("h.yaml", text.encode()))


def test_a_conventional_fighter_is_refused():
    with pytest.raises(CardwrightError, match="only in an atmosphere"):
        profile_of(unit_at(TEMPLATES / "starters" / "conventional_fighter.yaml"), "override-space")


def test_explain_shows_the_working():
    steps = [str(step) for step in ship(weapons={"nose": ["4x NL45"]}).working]
    assert "Nose armor: 130 / 4 = 33" in steps
    assert "Bay 1, 4× NL45, damage at short to extreme: (4 × 4.5) / 3 = 6" in steps
