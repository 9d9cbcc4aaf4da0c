"""Options and commanders change the figures that the rules say, from YAML and from BattleScribe alike."""

import pytest

from generator.games.gothic.battlescribe.amending import apply_errata
from generator.games.gothic.model.designs import Option
from generator.model.source import Source
from generator.pipeline.conversion.converter import Converter
from tests.support import battlescribe_files as made_up
from tests.support.gothic_fleets import fitted, muster, squadron, unit
from tests.support.gothic_ships import printed, ship
from tests.support.units import resolved

catalogue = pytest.mark.catalogue
NAVY, LUNAR, DESOLATOR = "Imperial Navy", "Lunar Class Cruiser", "Desolator Class Battleship"


def imported(*selections, **more):
    data = made_up.xml("roster", made_up.roster(*selections, **more)).encode()
    return [each for read in resolved(Source("f.ros", data)).units for each in Converter().convert(read)]


def bought(name, points, *inner, **more):
    return made_up.entry(name, points, selections=list(inner), **more)


def cruiser(*options, name="Heron"):
    return made_up.entry(name, 180, made_up.hull(), selections=list(options))


def flagship(faction, commander, ship_entry, fleet_list=""):
    return muster(faction, fleet_list, commander | {"aboard": "Flag"}, ship_entry | {"name": "Flag"})[0]


def test_an_imported_ship_gains_what_no_modifier_gave_it():
    lord = bought("Chaos Lord", 25, bought("Re-roll", 25))
    (found,) = imported(cruiser(lord, bought("Mark of Nurgle", 35), bought("Ldr  8", 0)), catalogue="Chaos")
    assert (found.points, found.hits, found.rerolls, found.leadership) == (265, 9, 1, 9)


def test_an_imported_ship_does_not_gain_a_modifier_twice():
    assert imported(cruiser(bought("Bakka Turret", 5)))[0].turrets == 2
    assert imported(cruiser(bought("Bakka Turret", 5), name="Retribution"))[0].turrets == 3


def test_an_imported_option_counts_each_time_it_is_taken():
    (found,) = imported(cruiser(bought("Reinforced Carapace", 30, number=3)), catalogue="Tyranid")
    assert (found.points, found.hits) == (210, 11)


def test_an_imported_warlord_is_charged_once():
    selections = cruiser(bought("Ork Warlord", 0)), bought("Validation Warlord", 40)
    (found,) = imported(*selections, catalogue="Orks", total=220)
    assert (found.points, found.warnings) == (220, ())
    assert "0 Validation Warlords" in imported(selections[0], catalogue="Orks")[0].warnings[0]


def test_what_an_imported_squadron_buys_goes_to_each_ship_for_one_price():
    escorts = made_up.entry("Brute", 75, made_up.ESCORT, number=3)
    (found,) = imported(bought("Escort Squadron", 0, escorts, bought("Evil Suns", 20)), catalogue="Orks")
    assert (found.points, {each.band.speed for each in found.ships}) == (95, {"35 cm"})


def test_an_imported_squadrons_own_price_is_paid_by_its_first_ship_alone():
    escorts = made_up.entry("Brute", 75, made_up.ESCORT, number=3)
    (found,) = imported(bought("Escort Squadron", 10, escorts), catalogue="Orks")
    assert [(each.points, len(each.taken)) for each in found.ships] == [(35, 1), (25, 0), (25, 0)]


def test_an_unknown_option_says_that_it_is_not_applied():
    assert "not include the effect of Warp Kettle" in printed(imported(cruiser(bought("Warp Kettle", 5)))[0])


def test_a_design_of_ones_own_has_only_the_effects_that_it_states():
    options = [{"name": "Mark of Nurgle", "fitted": True, "hits": 9}]
    assert ship({"options": options}).hits == 9
    plating = {"name": "Plating", "most": 2, "effects": [{"figure": "hits", "how": "add", "value": 1}]}
    assert ship({"options": [plating]}, options=["Plating", "Plating"]).hits == 10


def test_a_ship_may_have_a_negative_price():
    assert ship({"points": -20}).points == -20


def test_an_erratum_holds_only_while_the_catalogue_is_wrong():
    mended = [apply_errata(Option("Falchion", points), NAVY, "Falchion") for points in (40, 35, 45)]
    assert [(fit.points, bool(fit.errata)) for fit in mended] == [(35, True), (35, False), (45, False)]


@catalogue
@pytest.mark.parametrize(
    ("faction", "design", "options", "expected"),
    [
        (NAVY, "Fleet Commander", ["Admiral Ldr 9", "1 Extra Re-Roll"], (125, 9, 2)),
        (NAVY, "Fleet Commander", [], (50, 8, 1)),
        (NAVY, "Lord Admiral Rath", ["2 Extra Re-Rolls"], (275, 10, 4)),
        (NAVY, "Master of the Fleet", [], (50, 10, 1)),
        ("Chaos", "Chaos Incursion Warmaster", ["Leadership 9", "Mark of Tzeentch"], (130, 9, 2)),
        ("Chaos", "Chaos 13th Warmaster", ["Extra re-roll"], (125, 9, 2)),
        ("Eldar Corsairs", "Pirate Prince", ["3 re-rolls"], (200, 10, 3)),
        ("Tau", "Fleet Commander", ["Kor'O", "Aun'O"], (155, 9, 3)),
        ("Space Marines", "Master of the Fleet", ["Extra Re-Rolls"] * 3, (125, 10, 3)),
        ("Mechanicus", "Inquisitor Lord", ["Additional Re-Roll", "Ordo Hereticus"], (125, 10, 2)),
        ("Mechanicus", "Mechanicus Archmagos", ["Veneratus", "2 Re-Rolls"], (225, 9, 2)),
    ],
)
def test_a_commander_gives_his_flagship_leadership_and_rerolls(faction, design, options, expected):
    carrier = unit("Lantern Class Cruiser", leadership=8)
    commander, found = flagship(faction, unit(design, *options), carrier)
    assert (commander.points, found.leadership, found.rerolls) == expected
    assert found.condition.marks["rerolls"].size == expected[2]
    assert not commander.tracks


@catalogue
def test_a_fixed_leadership_replaces_a_better_roll_and_counts_in_victory_points():
    _, found = flagship(NAVY, unit("Fleet Commander"), unit(LUNAR, leadership=9))
    assert found.leadership == 8
    assert "gains 230 if it is destroyed" in printed(found)


@catalogue
def test_a_warmasters_mark_goes_to_his_flagship_unless_he_is_in_reserve():
    warmaster = unit("Chaos 13th Warmaster", "Mark of Nurgle")
    assert flagship("Chaos", warmaster, unit(DESOLATOR))[1].hits == 13
    assert flagship("Chaos", warmaster | {"status": "reserve"}, unit(DESOLATOR))[1].hits == 12


@catalogue
@pytest.mark.parametrize(("fleet_list", "points", "boarding"), [("Waaagh", 270, 2), ("Clanz", 230, 1)])
def test_a_warlord_is_free_in_the_clans(fleet_list, points, boarding):
    options = "Ork Warlord", "Extra Power Fields", "Warlord Extra Re-Rolls"
    found = fitted("Orks", "Ork Terror Ship", *options, fleet_list=fleet_list)
    assert (found.points, found.shields, found.rerolls, found.boarding_multiple) == (points, 2, 2, boarding)


@catalogue
def test_a_clan_is_paid_for_once_by_a_squadron():
    (found,), _ = muster("Orks", "", squadron(*["Brute Ram Ship"] * 3, options=["Evil Suns"]))
    assert (found.points, {each.band.speed for each in found.ships}) == (95, {"30 cm"})


@catalogue
@pytest.mark.parametrize(
    ("faction", "design", "options", "line", "strength"),
    [
        ("Chaos", "Devastation Class Cruiser", ["Thunderhawk Gunship"], "port launch", "1"),
        ("Tyranid", "Hive Ship", ["Prow Torpedoes"], "prow torpedoes", "8"),
        ("Tyranid", "Hive Ship", ["Launch Bay"], "starboard launch", "1"),
        ("Tyranid", "Hive Ship", ["Pyro-acid Battery"] * 2, "port pyro-acid", "8"),
        ("Orks", "Ork Kill Kroozer", ["Looted Lances"], "port looted lances", "2"),
        ("Space Marines", "Retribution Class Battleship", [], "prow torpedoes", "9"),
        ("Space Marines", "Emperor Class Battleship", [], "port launch", "2"),
        ("Space Marines", "Mars Class Battlecruiser", [], "prow nova", "1"),
        (NAVY, "Strike Cruiser", [], "prow launch", "2"),
        ("Dark Eldar", "Dark Eldar Corsair Class Escort", [], "prow weapons", "3"),
    ],
)
def test_armament(faction, design, options, line, strength):
    armament = fitted(faction, design, *options).armament
    assert [each.strength for each in armament if each.name.lower().startswith(line)] == [strength]


@catalogue
def test_the_card_says_what_was_corrected():
    assert "Catalogue corrected: speed 25 cm, not 20 cm" in printed(
        fitted(NAVY, "Mercury Class Battlecruiser")
    )
    assert fitted("Chaos", "Styx Class Heavy Cruiser", "Daemon Ship").points == 260 + 25
    assert fitted("Chaos", "Repulsive Class Grand Cruiser", "Daemon Ship").points == 230 + 30


@catalogue
def test_unlinked_escorts_and_other_games_are_found_under_a_forces_catalogue():
    found, _ = muster(NAVY, "", {"design": "Sword Frigate"}, {"design": "Petrel PTL-3"})
    assert (found[0].points, found[1].name) == (35, "Petrel PTL-3")
