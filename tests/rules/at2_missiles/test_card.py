import json
from dataclasses import replace
from pathlib import Path

import pytest

from generator.model.damage import Damage
from generator.model.house import NO_HOUSE_RULES
from generator.model.unit import Pilot
from generator.pipeline.references import References
from generator.render.marks import MM, Box
from tests.rules.at2_missiles.craft import carrier, house, loadout, number_at
from tests.support import DESIGNS, LAYOUT, MEGAMEK, cards_of, pdf_pages, text_of

SAMPLES = DESIGNS / "missiles"
MISSILES = ("dumb_fire", "heat_seeking", "image_recognition", "harm", "friend_or_foe", "torpedo")
EVERYTHING = dict.fromkeys((*MISSILES, "chaff_pod", "bomb"), 1)


@pytest.mark.parametrize(
    ("store", "from_0_hexes"),
    [
        ("dumb_fire", "- 6 6 6 6 6 6 8 8 8 8 8 8 10 10 10 10 10 10 14 14 14 14 14 14 -"),
        ("heat_seeking", "- - - 3 3 3 5 5 5 5 7 7 7 7 11 11 11 11 -"),
        ("image_recognition", "- - 2 2 2 2 3 3 3 3 5 5 5 5 8 8 8 8 -"),
        ("harm", "- - 3 3 3 3 5 5 5 5 5 7 7 7 7 7 11 11 11 11 11 -"),
        ("friend_or_foe", "- 5 5 5 5 5 5 5 5 5 5 5 5 5 5 -"),
        ("torpedo", "- 3 3 4 4 4 4 6 6 6 6 8 8 8 8 10 10 10 10 12 12 12 12 -"),
    ],
)
def test_target_numbers_at_gunnery_4(store, from_0_hexes):
    expected = from_0_hexes.split()
    assert [str(number_at(store, hexes) or "-") for hexes in range(len(expected))] == expected


def test_a_harm_depends_on_its_target():
    assert [number_at("harm", 2, target) for target in (None, "unarmed", "fighter")] == [3, 6, 8]


def test_without_a_pilot_the_card_says_what_to_add():
    assert number_at("image_recognition", 2, gunnery=None) == -2
    assert number_at("friend_or_foe", 2, gunnery=None) == 5
    text = text_of(cards_of(loadout(carrier(gunnery=None, image_recognition=1))))
    assert "ADD TO GUNNERY" in text
    assert "−2 2–5 hexes" in text
    assert "WITH GUNNERY 0" in text_of(cards_of(loadout(carrier(gunnery=0, harm=1))))


def test_damage_on_three_scales_and_cost():
    rows = loadout(carrier(**EVERYTHING)).carried
    assert [(row.damage, row.capital_damage, row.override_damage, row.cost) for row in rows[:7]] == [
        (40, 4, 14, 40_000),
        (25, 2, 9, 80_000),
        (20, 2, 7, 100_000),
        (10, 1, 4, 100_000),
        (15, 1, 5, 80_000),
        (80, 8, 27, 80_000),
        (None, None, None, 20_000),
    ]


def test_heat_is_printed_only_where_it_is_made_and_tracked():
    units = carrier(torpedo=1), carrier(chaff_pod=1), carrier(kind="conventional_fighter", harm=1)
    assert [loadout(unit).heat for unit in units] == [5, None, None]


def test_house_rules_move_the_bands():
    rules = house("dumb_fire_long_from: 15, extreme_range: 6")
    assert [number_at("dumb_fire", n, rules=rules) for n in (12, 13, 14, 15, 19)] == [8, None, None, 10, 12]
    assert number_at("image_recognition", 17, rules=rules) == 8


@pytest.mark.parametrize(
    ("rules", "on_card", "on_sheet"),
    [
        (NO_HOUSE_RULES, "ignores Piloting", "plays no part"),
        (house("opposed_roll: margins"), "counts Piloting", "and its Piloting skill"),
    ],
)
def test_card_and_reference_say_which_reading_holds(rules, on_card, on_sheet):
    assert on_card in text_of(cards_of(loadout(carrier(harm=1), rules)))
    assert on_sheet in References(LAYOUT.files, rules).html(["at2-missiles"])


@pytest.mark.parametrize("stores", [{"bomb": 20}, {"harm": 10}, {"torpedo": 2, "chaff_pod": 3}, EVERYTHING])
def test_a_box_for_each_store(stores):
    marks = [mark for card in cards_of(loadout(carrier(**stores))) for mark in card.marks]
    boxes = [m for m in marks if isinstance(m, Box) and m.width == m.height and 3 * MM < m.width < 5 * MM]
    assert len(boxes) == sum(stores.values())


@pytest.mark.parametrize("stores", [EVERYTHING, {}])
def test_every_store_fits_whole_on_two_cards(stores):
    cards = cards_of(loadout(carrier(**stores)))
    assert len(cards) == 2
    assert "(CONTINUED)" not in text_of(cards)


def test_an_unloaded_craft_is_offered_what_would_fit():
    rows = loadout(carrier(100, kind="small_craft")).carried
    assert {row.store: row.boxes for row in rows} == dict.fromkeys((*MISSILES[:5], "chaff_pod"), 2)


def test_the_rosters_state_is_on_the_card():
    damage = Damage(marks={"left_wing": 2}, criticals={"sensors": 1}, notes=("Canopy cracked",))
    unit = replace(carrier(harm=1), pilot=Pilot("Imke Sarr", "Wick", 3, 4, hits=2), damage=damage)
    text = text_of(cards_of(loadout(unit)))
    for words in ("Imke Sarr", "Wick", "2 wounds", "sensors × 1", "armor 95%", "Canopy cracked"):
        assert words in text


def test_stats_gives_the_load_under_stores(cardwright):
    stores = json.loads(cardwright("stats", SAMPLES / "skua-torpedo-fighter.yaml", "--json").out)["stores"]
    assert [stores[key] for key in ("slots", "slots_used", "thrust", "cost")] == [6, 6, 3, 260_000]


def test_the_terminal_has_the_target_numbers_and_the_thrust_strip(cardwright):
    out = " ".join(cardwright("stats", SAMPLES / "strike-wing.yaml").out.split())
    for words in (
        "3 / 5 (Load 11–12)",
        "(0–2 hexes, no shot) · 2+ (3–5 hexes)",
        "5+ (7–10 hexes, DropShip 7+)",
    ):
        assert words in out


@pytest.mark.catalogue
@pytest.mark.parametrize("rules", ["at2-missiles", "override", "override-space"])
def test_a_unit_file_arms_a_blk_under_any_rules(cardwright, rules):
    design = next(MEGAMEK.rglob("Stuka STU-K5.blk"))
    Path("unit.yaml").write_text(f"kind: unit\ndesign: {design}\nstores: {{dumb_fire: 3, bomb: 5}}")
    stores = json.loads(cardwright("stats", "unit.yaml", "--json", "--rules", rules).out)["stores"]
    assert [stores[key] for key in ("slots", "slots_used", "thrust", "cost")] == [10, 3, 2, 120_000]


def test_explain_shows_the_working(cardwright):
    out = " ".join(cardwright("explain", SAMPLES / "skua-torpedo-fighter.yaml").out.split())
    for formula in ("60 / 10", "Thrust lost 12 / 5 = 3", "6 − 3 = 3", "80 / 3"):
        assert formula in out


def test_a_loadout_card_follows_each_craft_and_squadron_member(cardwright):
    result = cardwright("cards", SAMPLES / "strike-wing.yaml", "--paper", "card", "-o", "wing.pdf")
    assert result.code == 0, result.err
    loadouts = ["Loadout ·" in page for page in pdf_pages("wing.pdf")]
    assert loadouts[:5] == [False, True, False, True, True]
    assert loadouts[-3:] == [False, True, True]


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_reference_covers_the_rules_on_two_pages(cardwright, paper):
    cardwright("reference", "at2-missiles", "--paper", paper, "-o", "rules.pdf")
    pages = pdf_pages("rules.pdf")
    assert len(pages) == 2
    for words in (
        "Your 6 against their 8 gives +2",
        "40 (4 capital)",
        "rolls twice",
        "GROUND STRIKES",
        "90.4",
    ):
        assert words in " ".join(pages)


def test_counts_of_0_send_a_craft_up_clean(cardwright):
    Path("unit.yaml").write_text("kind: unit\ndesign: Skua SKA-4T\nstores: {torpedo: 0}")
    assert "stores" not in json.loads(cardwright("stats", "unit.yaml", "--json").out)
