"""What Gothic fronts and backs print at each size, and the refits against their rules."""

import json

import pytest

from generator.games.gothic.battlescribe.contents import shorten_rule
from generator.games.gothic.counters import build_counter_sets
from generator.games.gothic.model.designs import NamedRule
from generator.pipeline.conversion.converter import view_of
from tests.support.cards import cards_of, pdf_pages
from tests.support.gothic_fleets import fitted
from tests.support.gothic_ships import BATTERY, BAYS, CRUISER, FRIGATE, TUBES, printed, roster, ship, squadron

SIZES = [[], ["--backs"], ["--size", "compact"], ["--size", "compact", "--backs"]]
QUADRANT = [
    {"name": "Quadrant weapons battery", "range": 60, "strength": 12},
    {"name": "Quadrant lance battery", "range": 60, "strength": 5},
    {"name": "Quadrant launch bays", "strength": 4},
    {"name": "Basilica torpedo silos", "range": 30, "strength": 9, "arc": "all round"},
]
FORT = {"type": "Defence", "hits": "12 per quadrant", "shields": 4, "turrets": 4, "armament": QUADRANT}
LANCES = {"name": "Dorsal lances", "range": 60, "strength": 4, "arc": "all round"}
PORT = {"name": "Port weapons battery", "range": 45, "strength": 12, "arc": "left"}
HULK = {"type": "Defence", "name": "Space Hulk", "hits": 40, "armament": [PORT, LANCES, *BAYS]}
EITHER = {"name": "Dorsal launch bays", "range": "Bombers: 20cm Torpedos: 30cm"}
TRADER = {"faction": "demiurg", "armament": [EITHER | {"strength": "2 Squadrons or 4 Torpedos"}]}


@pytest.fixture
def pages(cardwright, tmp_path):
    def print_pages(entry, options):
        (tmp_path / "fleet.yaml").write_text(roster(entry))
        result = cardwright("cards", "fleet.yaml", "--paper", "card", "-o", "cards.pdf", *options)
        assert result.code == 0, result.err
        return [" ".join(page.split()) for page in pdf_pages(tmp_path / "cards.pdf")]

    return print_pages


def counters(profile):
    return {piece.name: piece.copies for each in build_counter_sets([profile]) for piece in each.pieces}


@pytest.mark.parametrize("options", SIZES)
def test_a_crowded_card_drops_no_rule(pages, options):
    rules = {"Long": "Word. " * 300, "Last": "Xyzzy."}
    design = CRUISER | {"faction": "eldar", "shields": "Holofields", "special_rules": rules}
    text = " ".join(pages({"design": design, "torpedo_type": "vortex"}, options))
    assert all(words in text for words in ("Holofields:", "Vortex torpedoes:", "Self-detonation", "Xyzzy"))


@pytest.mark.parametrize("options", SIZES[1::2])
def test_the_back_has_all_six_torpedoes_and_the_front_their_risk(pages, options):
    front, back = pages({"design": CRUISER, "refits": "special_torpedoes"}, options)
    assert "Self-detonation" in front
    types = ("Short burn", "Guided", "Seeking", "Barrage bombs", "Melta", "Vortex")
    assert all(f"{roll} {name}:" in back for roll, name in enumerate(types, 1))
    assert "gravity" in back


@pytest.mark.parametrize("options", SIZES)
def test_a_squadron_has_its_victory_points(pages, options):
    front, *_ = pages({"squadron": "Gulls", "ships": [{"design": FRIGATE, "count": 3}]}, options)
    assert "105 if all are destroyed. If they disengage, it gains 11, or 27 if 2 or more were lost" in front


def test_the_orders_on_a_back_are_its_own_fleets():
    ahead, *_ = view_of(ship({"faction": "orks"})).back.orders
    assert ("4D6" in ahead.effect, "2D6" in ahead.effect) == (False, True)


def test_a_salvo_that_is_fired_is_no_risk():
    assert "detonation" not in printed(ship(torpedo_type="melta", damage={"special_salvo_fired": 1}))


def test_torpedoes_have_a_speed_and_batteries_their_dice():
    arms = view_of(ship({"armament": [BATTERY, TUBES]})).arms
    assert [row.dice for row in arms.guns] == [(5, 4, 3, 2, 1)]
    assert [row.short_reach for row in arms.launchers] == ["speed 30"]
    assert "RANGE" not in printed(ship({"armament": [TUBES]}))


def test_a_star_fort_pays_for_the_bays_of_every_quadrant():
    fort = ship(FORT, refits="torpedo_bombers")
    assert (fort.launch_bays, fort.points, counters(fort)["Torpedo bomber"]) == (16, 220 + 160, 16)


def test_a_bay_that_fires_torpedoes_may_take_special_ones():
    trader = ship(TRADER, torpedo_type="melta")
    assert (trader.torpedoes, trader.points, counters(trader)["Melta"]) == (4, 240, 1)
    assert [row.key for row in trader.criticals if row.danger] == ["dorsal"]
    assert ship(TRADER, damage={"hull": 4}).torpedoes == 2


def test_a_mine_layer_gives_up_its_craft_and_their_rules():
    rules = {"Phoenix Bombers / Eagles": "Re-roll.", "Thunderhawk Gunship": "Tough.", "Old hull": "Creaks."}
    layer = ship(TRADER | {"special_rules": rules}, refits="orbital_mines")
    assert [rule.name for rule in layer.special_rules] == ["Old hull"]
    assert "stem at the end of the Movement Phase" in layer.fitted[0].rules
    assert (layer.craft_limit, "Bombers:" in printed(layer)) == (0, False)
    pieces = counters(layer)
    assert (pieces["Orbital mine"], pieces["Torpedoes"], "Bomber" in pieces) == (4, 2, False)


def test_a_star_forts_criticals_change_the_quadrant_that_was_struck():
    struck = ["lances", "batteries", "ordnance", "reactors", "command"]
    fort = ship(FORT, damage={"quadrant_2_criticals": struck, "criticals": {"basilica": 1}})
    assert (fort.errors, fort.launch_bays, fort.craft_limit, fort.torpedoes) == ((), 12, 12, 0)
    now = "shields 2, turrets 2, Ld −2, weapons battery 6, lance battery out, launch bays out."
    assert fort.particulars == (NamedRule("Quadrant 2 now:", now),)


def test_a_hulks_criticals_weaken_its_lines():
    weakened = {"port_weapons_battery": 2, "port_launch_bays": 1}
    hulk = ship(HULK, damage={"criticals": {"lance": 1}, "weakened": weakened})
    assert (hulk.errors, hulk.warnings) == ((), ())
    assert [line.strength for line in hulk.armament] == ["8", "1", "2", "3"]


@pytest.mark.parametrize(("design", "result"), [(FORT, "lances"), (HULK, "firepower")])
def test_a_result_that_is_recorded_without_its_place_is_a_warning(design, result):
    (warning,) = ship(design, damage={"criticals": {result: 1}}).warnings
    assert warning.startswith(f'"{result}" names no')


def test_lances_out_silences_warp_cannons():
    fortress = {"type": "Defence", "armament": [LANCES | {"name": "Warp cannons"}]}
    assert ship(fortress, damage={"criticals": {"lances": 1}}).armament[0].lost


def test_a_commander_may_be_aboard_one_ship_of_a_squadron(cardwright, tmp_path):
    admiral = {"kind": "bfg_commander", "name": "Admiral", "faction": "chaos", "points": 50, "leadership": 9}
    line = {"squadron": "Line", "ships": [{"design": CRUISER, "name": name} for name in ("Van", "Rear")]}
    (tmp_path / "fleet.yaml").write_text(roster({"design": admiral, "aboard": "rear"}, line))
    lines = [json.loads(line) for line in cardwright("stats", "--json", "fleet.yaml").out.splitlines()]
    assert [line.get("leadership") for line in lines[1:]] == [None, 9]
    assert (lines[0]["carrier"], lines[2]["victory_points"]) == ("Rear", 270)


def test_an_option_that_was_saved_without_its_effect_says_so():
    options = [{"name": name, "fitted": True, "points": 35} for name in ("Mark of Nurgle", "Figurehead")]
    (warning,) = ship({"faction": "chaos", "options": options}).warnings
    assert (
        warning == "The figures do not include the effect of Mark of Nurgle, which cardwright does not know."
    )


def test_a_rule_that_a_catalogue_has_rewritten_stays_in_full():
    rule = NamedRule("Portal", "Portals are more precise, and now reach 20 cm.")
    assert shorten_rule(rule) == [rule]


def test_a_squadron_has_dice_for_all_its_firepower():
    (card,) = squadron({"design": FRIGATE, "count": 6})
    assert "6 24 22 17 12 8 5" in printed(card)


@pytest.mark.catalogue
@pytest.mark.parametrize(
    ("catalogue", "name", "options"),
    [
        ("Tau", "Custodian (Or'es El'leath) Class Battleship", []),
        ("Orks", "Dethdeala Ork Battleship", ["Extra Power Fields"]),
    ],
)
def test_the_wordiest_battleships_fit_one_card(catalogue, name, options):
    assert len(cards_of(fitted(catalogue, name, *options))) == 1


def totals(*armament, **entry):
    rows = view_of(ship({"armament": list(armament)}, **entry)).arms.totals
    return [(row.label, row.firepower, row.dice) for row in rows]


def test_batteries_add_their_firepower_for_each_arc_before_finding_dice():
    sides = [PORT | {"strength": 6}, PORT | {"name": "Starboard battery", "strength": 6, "arc": "right"}]
    turrets = [
        BATTERY | {"name": f"{mount} battery", "range": 45, "strength": 5} for mount in ("Dorsal", "Prow")
    ]
    assert totals(*sides, *turrets) == [
        ("Left or right", 16, (14, 11, 8, 6, 3)),
        ("Front", 10, (9, 7, 5, 4, 2)),
    ]
    damaged = totals(*sides, *turrets, damage={"hull": 4, "criticals": {"port": 1}})
    assert [row[:2] for row in damaged] == [("Left or front", 3 + 3), ("Right", 3 + 3 + 3)]


def test_a_total_counts_only_what_reaches_and_only_one_sort_of_weapon():
    short, cannon = (
        PORT | {"range": 30, "strength": 6},
        PORT | {"name": "Port bombardment cannon", "strength": 3},
    )
    assert [row[:2] for row in totals(PORT, short, cannon)] == [
        ("Left, up to 30 cm", 18),
        ("Left, up to 45 cm", 12),
        ("Bombardment: left", 3),
    ]
    assert totals(PORT, PORT | {"strength": "D6"}) == []


def test_only_a_ship_with_rerolls_loses_them_with_its_bridge():
    rerolls = {"effects": [{"figure": "rerolls", "how": "add", "value": 1}]}
    assert ["lose re-rolls" in printed(ship(design)) for design in ({}, rerolls)] == [False, True]


def test_a_back_has_the_radius_of_an_explosion_and_the_tables_rulings(pages, tmp_path):
    (tmp_path / "house.yaml").write_text("kind: house_rules\nrulings: {Terrain: Rocks block all fire.}\n")
    _, back = pages({"design": CRUISER}, ["--backs", "--house-rules", "house.yaml"])
    assert "9–11: It explodes into 4 blast markers. Roll 4 dice against each ship within 3D6 cm;" in back
    assert "Terrain: Rocks block all fire." in back


def test_a_front_has_the_same_rules_however_much_room_is_left():
    crowded = ship({"special_rules": {"Long": "Word. " * 120}}, damage={"criticals": {"dorsal": 1}})
    for text in map(printed, (ship(), crowded)):
        assert all(rule in text for rule in ("A die hits if", "Use Closing if", "For each 6, roll 2D6"))
        assert "Repair:" not in text
