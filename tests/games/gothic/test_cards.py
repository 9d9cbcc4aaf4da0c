import json

import pytest

from generator.games.gothic.fleet import summary
from generator.games.gothic.profile import INTERNAL_FIELDS
from generator.model.errors import CardwrightError
from generator.pipeline.conversion.converter import view_of
from generator.render.marks import Box
from tests.support.cards import cards_of, pdf_pages
from tests.support.gothic_ships import BATTERY, BAYS, CRUISER, FRIGATE, TUBES, printed, roster, ship, squadron
from tests.support.paths import DESIGNS, ROOT
from tests.support.units import profile_of, unit_at


def dangers(profile):
    return {row.roll: row.danger for row in profile.criticals if row.danger}


def test_a_crippled_cruiser():
    assert ship().crippled == "Crippled at 4 left: speed 15 cm, shields 1, turrets 2."
    assert [line.crippled for line in ship().armament] == ["1", "1", "3", "3"]
    assert ship({"hits": 13}).hull[0].crippled == 6


def test_crippled_exceptions():
    assert [line.crippled for line in ship({"faction": "tyranids"}).armament] == ["none", "none", "3", "none"]
    assert ship({"faction": "tyranids"}).crippled == "Crippled at 4 left: speed 15 cm."
    assert ship({"armament": [TUBES | {"name": "Prow nova cannon"}]}).armament[0].crippled == "none"
    assert ship({"armament": [TUBES | {"strength": "D6+2"}]}).armament[0].crippled == "half"
    reserves = ship({"options": [{"name": "Emergency Energy Reserves", "fitted": True}]})
    assert [line.crippled for line in reserves.armament] == ["2", "2", "5", "5"]


def test_energy_reserves_keep_three_quarters_of_a_rolled_strength():
    options = [{"name": "Emergency Energy Reserves", "fitted": True}]
    hurt = ship({"armament": [TUBES | {"strength": "D6+2"}], "options": options}, damage={"hull": 4})
    assert hurt.armament[0].value == 6


@pytest.mark.parametrize("hits", [2, 13, 17, 40, 300])
def test_every_hit_has_a_box(hits):
    def boxes(hits):
        return sum(
            isinstance(mark, Box) and mark.fill == "tint"
            for c in cards_of(ship({"hits": hits}))
            for mark in c.marks
        )

    assert ship({"hits": hits}).hull[0].boxes == tuple(range(hits, 0, -1))
    assert boxes(hits) == hits // 2


@pytest.mark.parametrize(
    ("design", "effect"),
    [
        ({}, "Engine room"),
        ({"faction": "eldar"}, "Mainsail"),
        ({"faction": "dark_eldar"}, "Shadowfield lost"),
        ({"faction": "necrons"}, "Lightning arc cannot fire"),
        ({"faction": "tyranids"}, "Bleeding"),
        ({"type": "Defence"}, "Orbit decays"),
        ({"type": "Defence", "name": "Space Hulk"}, "D6, then D6"),
        ({"type": "Defence", "name": "Big Rok"}, "no critical table"),
        ({"type": "Defence", "name": "Haven"}, "Pulsars cannot fire"),
        ({"type": "Defence", "hits": "12 per quadrant"}, "Quadrant 4"),
    ],
)
def test_each_has_its_own_critical_table(design, effect):
    assert effect in printed(ship(design))
    assert ("Engine room" in printed(ship(design))) == (not design)


def test_state_is_on_the_card():
    damage = {
        "hull": 3,
        "criticals": {"fire": 3, "bridge": 1},
        "weapons": ["Prow torpedoes"],
        "notes": ["Leaks"],
    }
    hurt = ship(name="Зверь", pilot={"name": "Ana Weiß", "callsign": "Gaff"}, leadership=7, damage=damage)
    assert hurt.hull[0].crossed == 3
    assert {row.key: row.crossed for row in hurt.criticals if row.crossed} == {"fire": 2, "bridge": 1}
    assert [line.lost for line in hurt.armament] == [False, False, False, True]
    assert all(
        words in printed(hurt) for words in ("Зверь", "Heron", "Ana Weiß", "Gaff", "Leaks", "fire × 3")
    )


def test_special_torpedoes_before_and_after_the_roll():
    unrolled, vortex = ship(refits=["special_torpedoes"]), ship(torpedo_type=6)
    assert (unrolled.points, len(unrolled.fitted[0].types)) == (240, 6)
    assert (vortex.points, vortex.fitted[0].name) == (240, "Vortex torpedoes")
    assert dangers(vortex) == {"5": "Salvo aboard: D3 damage and a critical hit."}
    assert "Special salvo fired" in printed(vortex)
    assert "salvo fired" not in printed(ship(torpedo_type="Short Burn"))
    keel = ship({"faction": "eldar", "armament": [TUBES | {"name": "Keel torpedoes"}]}, torpedo_type="melta")
    assert (keel.points, list(dangers(keel))) == (260, ["3"])


def test_a_danger_that_no_row_carries_is_still_printed():
    layer = ship({"armament": [{"name": "Launch bays", "strength": 2}]}, refits=["orbital_mines"])
    assert (dangers(layer), layer.critical_note) == (
        {},
        "A critical hit on the bays also causes D3 extra damage.",
    )
    assert ship(refits=["orbital_mines"]).critical_note == ""


def test_a_crowded_eldar_card_still_says_what_causes_a_critical():
    assert "For each 4+, roll 2D6" in printed(
        ship({"faction": "eldar", "special_rules": ["Long story. " * 80]})
    )


def test_a_planetary_defence_has_fixed_leadership_and_no_movement_orders():
    platform = ship({"type": "Defence", "speed": 0})
    assert (platform.leadership, view_of(platform).order_boxes) == (7, ["Lock", "Reload", "Brace"])
    assert ship({"type": "Defence", "speed": 10}).leadership is None


@pytest.mark.parametrize("words", ["may not use", "cannot employ", "cannot be given"])
def test_a_special_rule_can_bar_come_to_new_heading(words):
    assert "Turn" in view_of(ship()).order_boxes
    assert "Turn" not in view_of(ship({"special_rules": [f"It {words} Come to New Heading."]})).order_boxes


@pytest.mark.parametrize(("points", "strength"), [(0, 6), (20, 12)])
def test_a_weapon_listed_again_in_a_free_option_counts_once(points, strength):
    option = {"name": "Tubes", "points": points, "fitted": True, "armament": [TUBES]}
    assert ship({"options": [option]}).torpedoes == strength


def test_the_campaign_price_counts_options_but_not_the_commander_or_other_refits():
    options = [{"name": "Ram", "points": 5}, {"name": "Lord", "points": 50, "commander": True}]
    asked = {"options": ["Ram", "Lord"], "refits": ["torpedo_bombers", "special_torpedoes"], "campaign": True}
    refitted = ship({"options": options}, **asked)
    assert refitted.unit.points == 220 + 5 + 50 + 23 + 40
    assert "10% of 225" in printed(refitted)


def test_bombers_are_added_and_mines_replace():
    assert ship(refits="torpedo_bombers").craft == "Furies 30 cm · Starhawks 20 cm · Torpedo bombers 20 cm"
    layer = ship(refits=["orbital_mines"])
    assert (layer.craft, layer.points, list(dangers(layer))) == ("Orbital mines 10 cm", 240, ["3", "4"])
    assert "grand cruiser" in ship({"type": "Grand Cruiser"}, refits=["orbital_mines"]).fitted[0].rules


@pytest.mark.parametrize(
    ("design", "entry", "message"),
    [
        ({"type": "Battleship"}, {"refits": ["orbital_mines"]}, "only cruisers may"),
        ({}, {"refits": ["orbital_mines", "torpedo_bombers"]}, "mines replace all attack craft"),
        ({"faction": "orks"}, {"refits": ["special_torpedoes"]}, "Looted Torpedoes"),
        ({"faction": "space_marines"}, {"refits": ["torpedo_bombers"]}, "only Thunderhawks"),
        ({"faction": "tyranids"}, {"refits": ["torpedo_bombers"]}, "Tyranids have none"),
        ({"options": [{"name": "Melta torpedoes", "fitted": True}]}, {"torpedo_type": 1}, "more than one"),
        ({}, {"torpedo_type": "vortx"}, 'Did you mean "vortex"'),
        ({}, {"damage": {"hull": 9}}, "cannot lose 9"),
        ({}, {"corrections": {"remove": "Keel lance"}}, "Its weapons are: Port launch bays"),
    ],
)
def test_a_slip_gives_its_reason(design, entry, message):
    (error,) = ship(design, **entry).errors
    assert message in error


@pytest.mark.parametrize(
    ("design", "message"), [({"faction": "elder"}, 'Did you mean "eldar"'), ({"hits": 9999}, "Too many hits")]
)
def test_a_faulty_design_is_refused(design, message):
    with pytest.raises(CardwrightError, match=message):
        ship(design)


def test_sides_stay_separate_and_any_figure_can_be_corrected():
    armament = {"port launch bays": {"strength": 3}}
    corrections = {
        "turrets": 4,
        "points": 200,
        "armament": armament,
        "remove": "Prow torpedoes",
        "add": [BATTERY],
    }
    fixed = ship(corrections=corrections, refits=["torpedo_bombers"])
    assert [line.strength for line in fixed.armament] == ["3", "2", "6", "6"]
    assert (fixed.turrets, fixed.points) == (4, 250)
    assert "Corrected in the roster" in printed(fixed)


def test_an_odd_figure_prints_as_written_with_a_warning():
    odd = ship(
        {"hits": "lots", "speed": "brisk", "turns": "14", "armament": [BAYS[0] | {"strength": "some"}]}
    )
    assert [word for word in ("lots", "brisk", "some", "14") if any(word in w for w in odd.warnings)] == [
        "lots",
        "brisk",
        "some",
    ]
    assert (odd.band.type, odd.band.speed, odd.band.turns) == ("Cruiser / lots", "brisk", "14")


def test_a_squadron_has_a_box_for_each_ship_and_dice_for_its_survivors():
    (card,) = squadron(
        {"design": FRIGATE, "count": 5}, {"design": FRIGATE, "status": "destroyed"}, leadership=8
    )
    assert (card.unit.points, card.leadership, len(cards_of(card))) == (210, 8, 1)
    assert [(len(track.boxes), track.crossed) for track in card.hull] == [(6, 1)]
    assert [volley.dice[1] for volley in card.gunnery.volleys] == [3, 6, 8, 11, 14]


def test_a_mixed_squadron_shares_a_card_but_a_cruiser_keeps_its_own():
    tern = {"design": FRIGATE | {"name": "Tern", "armament": [TUBES]}, "name": "Bodkin", "pilot": "Ana"}
    cruiser, card = squadron({"design": FRIGATE, "count": 6}, tern, {"design": CRUISER})
    assert (cruiser.name, cruiser.unit.force) == ("Heron", ("Gulls",))
    assert all(words in printed(card) for words in ("Wren", "Bodkin (Tern)", "Ana", "Prow torpedoes"))
    assert card.warnings == ("A squadron has at most 6 escorts; this has 7.",)


def test_mine_layers_add_nothing_to_the_attack_craft_limit():
    ships = [ship(), ship(refits=["orbital_mines"]), ship({"faction": "tyranids"})]
    assert summary.compute_fleet_totals(ships) == {"Attack craft limit": 4 + 8}


def test_each_quadrant_of_a_star_fort_adds_to_the_attack_craft_limit():
    bays = [{"name": "Quadrant launch bays", "strength": 4}]
    fort = ship({"type": "Defence", "hits": "12 per quadrant", "armament": bays})
    assert summary.compute_fleet_totals([fort]) == {"Attack craft limit": 16}


@pytest.mark.parametrize(("layers", "warned"), [(2, False), (3, True)])
def test_a_third_mine_layer_is_a_warning(cardwright, tmp_path, layers, warned):
    (tmp_path / "fleet.yaml").write_text(
        roster({"design": CRUISER, "refits": ["orbital_mines"], "count": layers})
    )
    result = cardwright("roster", "fleet.yaml", "-o", "fleet.pdf", "--no-reference")
    summary = pdf_pages(tmp_path / "fleet.pdf")[0]
    assert (result.code, "orbital mines" in result.err, "orbital mines" in summary) == (0, warned, warned)
    assert str(240 * layers) in summary


def test_the_sample_fleet(cardwright):
    result = cardwright("stats", "--json", DESIGNS / "gothic" / "fleet.yaml")
    lines = [json.loads(line) for line in result.out.splitlines()]
    assert [line["points"] for line in lines] == [100, 400, 209, 220, 295, 265, 140, 140]
    assert lines[3]["refits"] == {"special_torpedoes": None, "torpedo_bombers": None, "orbital_mines": None}


@pytest.mark.parametrize("kind", ["bfg_ship", "bfg_commander"])
def test_the_starters_print(kind):
    profile = profile_of(unit_at(ROOT / "templates" / "starters" / f"{kind}.yaml"))
    assert (len(cards_of(profile)), profile.warnings) == (1, ())


def test_the_reference_sheet(cardwright, tmp_path):
    assert cardwright("reference", "bfg", "-o", "bfg.html").code == 0
    page = (tmp_path / "bfg.html").read_text(encoding="utf-8")
    assert all(
        word in page for word in ("Gunnery", "Burn Retros", "Infinity circuit", "Dreadclaws", "Vortex")
    )


def test_six_classes_still_share_one_card():
    ships = [{"design": FRIGATE | {"name": f"Wren {n}", "armament": [BATTERY, TUBES]}} for n in "ABCDEF"]
    (card,) = squadron(*ships)
    assert (len(card.hull), len(cards_of(card))) == (6, 1)


def test_the_json_of_a_ship_and_of_a_squadron_has_no_internal_field():
    (escorts,) = squadron({"design": FRIGATE | {"armament": BAYS}, "refits": ["torpedo_bombers"]})
    assert escorts.fitted
    for profile in (ship(torpedo_type="guided"), escorts):
        assert [name for name in INTERNAL_FIELDS if f'"{name}":' in profile.json()] == []
