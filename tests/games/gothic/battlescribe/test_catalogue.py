from dataclasses import replace

import pytest

from generator.model.errors import CardwrightError
from tests.support import battlescribe_files as m
from tests.support.design_files import zipped
from tests.support.units import profile_of

NAVY = m.catalogue(m.HERON, m.entry("Escort Squadron", entryLinks=[m.link("Wren Frigate", 30)]))


def ships(*entries, **more):
    return [profile_of(unit) for unit in m.read_catalogue(m.catalogue(*entries, **more)).units]


def heron(**choices):
    return profile_of(replace(m.read_catalogue(NAVY).units[0], choices=choices))


def weapons(ship):
    return [line.name for line in ship.armament]


def test_only_reachable_ships_are_read_and_each_belongs_to_the_catalogue():
    designs = [unit.design for unit in m.read_catalogue(NAVY).units]
    assert [design.name for design in designs] == ["Heron Class Cruiser", "Wren Frigate"]
    assert {(design.catalogue, design.place.file) for design in designs} == {("Imperial Navy", "navy.cat")}


def test_a_broken_default_falls_back_to_the_cheapest():
    assert weapons(heron()) == ["Port launch bays", "Starbord launch bays", "Prow torpedos"]
    assert (heron().points, heron().launch_bays, heron().torpedoes) == (180, 4, 6)
    assert heron().craft == "Kites 30 cm · Owls 20 cm"
    assert [rule.name for rule in heron().special_rules] == ["Tall masts"]


def test_a_member_called_standard_beats_a_cheaper_variant():
    variants = m.one_of("Variant", m.entry("Stripped", -20), m.entry("Standard"))
    assert ships(m.entry("Rook", 200, m.hull(), selectionEntryGroups=[variants]))[0].points == 200


def test_options_replace_the_standard_and_change_figures():
    ship = heron(options=["nova cannon", "Extra Turret", "Ldr 8"])
    assert weapons(ship)[2:] == ["Prow nova cannon"]
    assert (ship.points, ship.turrets, ship.leadership, ship.torpedoes) == (210, 3, 8, 0)
    assert ship.refits["special_torpedoes"] is None


def test_a_refit_taken_as_an_option_is_charged_once():
    assert heron(options=["Torpedo Bombers"], refits=["torpedo_bombers"]).points == 220


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["Nova Cannon", "Torpedoes"], "cannot have both Nova Cannon and Torpedoes"),
        (["Extra Turret", "Extra Turret"], "cannot have Extra Turret 2 times"),
        (["Cloak"], 'no option "Cloak". Use one of: Extra Turret; Nova Cannon'),
        (["torp"], "more than one option like"),
    ],
)
def test_an_impossible_option_is_an_error_on_the_card(options, message):
    (error,) = heron(options=options).errors
    assert message in error


def test_a_repeated_option_counts_up():
    repeats = [{"type": "increment", "field": "strength", "value": "4", "repeats": [{"childId": "Acid"}]}]
    acid = m.entry("Acid", 15, m.weapon("Acid Battery", "30cm", "0", "Left/Right", modifiers=repeats))
    (unit,) = m.read_catalogue(m.catalogue(m.entry("Brood", 200, m.hull(), selectionEntries=[acid]))).units
    ship = profile_of(replace(unit, choices={"options": ["Acid"] * 3}))
    assert (ship.points, [line.strength for line in ship.armament]) == (245, ["12"])


def test_an_escort_keeps_its_own_price_and_takes_its_hits_from_its_type():
    wren = profile_of(m.read_catalogue(NAVY).units[1])
    assert (wren.points, wren.type, wren.hits, wren.warnings) == (35, "Escort", 1, ())
    assert wren.armament[0].arcs == ("front", "left", "right")


def test_a_profile_in_an_option_belongs_to_its_parent():
    armour = m.one_of("Armour", m.entry("Heavy", 0, m.hull()), m.entry("Light", 0, m.hull()))
    (ship,) = ships(m.entry("Lark", 125, m.TUBES, selectionEntryGroups=[armour]))
    assert (ship.name, ship.points, ship.torpedoes) == ("Lark", 125, 6)


def test_hulls_with_prices_are_ships_of_their_own():
    hulls = m.one_of("Hull", m.entry("Old Rook", 300, m.hull()), m.entry("Old Kite", 200, m.hull()))
    found = ships(m.entry("Relic", 35, selectionEntryGroups=[hulls]))
    assert [(ship.name, ship.points) for ship in found] == [("Old Rook", 335), ("Old Kite", 235)]


def test_a_weapon_filed_as_a_commander_is_a_weapon():
    nova = m.profile(
        "Ark Prow Nova Cannon", "Commander", {"Leadership": "30-150cm", "Re-rolls": "1", "Pg.": "Front"}
    )
    assert weapons(ships(m.entry("Ark", 400, m.hull(), nova))[0]) == ["Prow nova cannon"]


@pytest.mark.parametrize(
    ("catalogue", "name", "faction"),
    [
        ("Eldar Corsairs", "Dark Eldar Gull", "dark_eldar"),
        ("Dark Eldar Pirate Fleet List", "Gull", "dark_eldar"),
        ("Tau Fleet", "Demiurg Gull", "demiurg"),
        ("Imperial Navy", "Strike Cruiser", "space_marines"),
        ("Pirates and Wolf Packs", "Strike Cruiser", "pirates"),
    ],
)
def test_the_faction_follows_the_ship_as_well_as_the_catalogue(catalogue, name, faction):
    assert ships(m.entry(name, 1, m.hull()), name=catalogue)[0].faction == faction


def test_an_unknown_faction_and_a_broken_link_are_warnings():
    (ship,) = ships(m.entry("Gull", 1, m.hull(), entryLinks=[m.link("Lost Shield")]), name="Hrud")
    assert "Hrud" in ship.warnings[0]
    assert "Lost Shield" in ship.warnings[1]


def test_zipped_or_not_makes_no_difference():
    for data in (zipped({"other name.cat": NAVY}), NAVY):
        assert len(m.read_catalogue(data, "navy.catz").units) == 2


def test_options_that_hold_themselves_cost_only_their_own_ship():
    loop = m.entry("Loop", 1, m.hull(), entryLinks=[m.link("Loop")])
    roster = m.read_catalogue(m.catalogue(loop, m.HERON))
    assert [unit.design.name for unit in roster.units] == ["Heron Class Cruiser"]
    assert "levels of options" in roster.problems[0].cause


def test_options_that_multiply_are_refused_quickly():
    levels = [m.entry(f"L{n}", entryLinks=[m.link(f"L{n + 1}")] * 9) for n in range(20)]
    with pytest.raises(CardwrightError, match="Too many options"):
        m.read_catalogue(m.catalogue(*levels))


@pytest.mark.parametrize(
    ("data", "games", "message"),
    [
        (
            m.catalogue(m.HERON, game="x"),
            [{"id": "x", "name": "Moth Wars"}],
            '"Imperial Navy" is for Moth Wars',
        ),
        (m.catalogue(m.HERON, game="x"), [m.GAME], '"Imperial Navy" is for another game'),
        (NAVY, [], "needs its game system"),
        (m.catalogue(), [m.GAME], "no ships"),
        (NAVY[:500], [m.GAME], "not valid XML"),
        ("<roster/>", [m.GAME], "not a BattleScribe or New Recruit catalogue"),
        (zipped({"a.cat": NAVY})[:200], [m.GAME], "damaged"),
        (zipped({"a.cat": NAVY, "b.cat": NAVY}), [m.GAME], "holds 2"),
        (zipped({"a.cat": " " * 20_000_001}), [m.GAME], "Too many bytes"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_refused_by_its_cause(data, games, message):
    with pytest.raises(CardwrightError, match=message):
        m.read_catalogue(data, games=games)
