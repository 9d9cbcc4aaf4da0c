import json
from dataclasses import replace
from pathlib import Path

import pytest

from generator.model.damage import Damage
from generator.model.house import NO_HOUSE_RULES
from generator.model.source import Source
from generator.model.unit import Pilot
from generator.pipeline.conversion.converter import view_of
from generator.pipeline.conversion.house_rules import read_house_rules
from generator.pipeline.printing.options import PrintOptions
from generator.pipeline.printing.references import References
from generator.pipeline.printing.renderer import CardRenderer
from generator.pipeline.report import Report
from generator.render.marks import Box, keyed_boxes
from tests.support.cards import LAYOUT, cards_of, pdf_pages, text_of
from tests.support.missile_carriers import carrier, house, loadout, number_at
from tests.support.paths import DESIGNS, MEGAMEK
from tests.support.space_ships import reference_text
from tests.support.units import profile_of

SAMPLES = DESIGNS / "missiles"
MISSILES = ("dumb_fire", "heat_seeking", "image_recognition", "harm", "friend_or_foe", "torpedo")
SEQUENCE = (
    "Declare:",
    "Point defense:",
    "Chaff:",
    "Opposed roll:",
    "Target’s roll:",
    "Attack:",
    "Ground target:",
)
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
    assert "add to Gunnery" in text
    assert "Add – −2 −1 +1 +4 −2" in text
    assert "includes Gunnery 0" in text_of(cards_of(loadout(carrier(gunnery=0, harm=1))))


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
    ("rules", "words"),
    [(NO_HOUSE_RULES, "their own control roll"), (house("opposed_roll: margins"), "their own Piloting and")],
)
def test_card_and_reference_say_which_reading_holds(rules, words):
    assert words in text_of(cards_of(loadout(carrier(harm=1), rules)))
    assert words in References(LAYOUT, rules).html(["at2-missiles"])


@pytest.mark.parametrize("stores", [{"bomb": 20}, {"harm": 10}, {"torpedo": 2, "chaff_pod": 3}, EVERYTHING])
def test_a_box_for_each_store(stores):
    marks = [mark for card in cards_of(loadout(carrier(**stores))) for mark in card.marks]
    boxes = [m for m in marks if isinstance(m, Box) and m.tickable]
    assert len(boxes) == sum(stores.values())


@pytest.mark.parametrize("stores", [EVERYTHING, {}])
def test_every_store_fits_whole_on_two_cards(stores):
    cards = cards_of(loadout(carrier(**stores)))
    assert len(cards) == 2
    assert all(words in text_of(cards) for words in SEQUENCE)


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
        "Load 11–12 3 / 5 (TMM 2)",
        "You need – 2+ 4+ 6+ 10+ 2+",
        "DropShip 4+ 5+ 7+ 9+ 11+ 13+ 5+",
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


def test_a_loadout_card_follows_each_craft_but_no_squadron(cardwright):
    result = cardwright("cards", SAMPLES / "strike-wing.yaml", "--paper", "card", "-o", "wing.pdf")
    assert result.code == 0, result.err
    loadouts = ["Loadout ·" in page for page in pdf_pages("wing.pdf")]
    assert loadouts == [False, True, False, True, True, False]


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.pango
def test_the_reference_opens_with_one_page_that_serves_for_an_attack(cardwright, paper):
    cardwright("reference", "at2-missiles", "--paper", paper, "-o", "rules.pdf")
    first, second, _ = pdf_pages("rules.pdf")
    # A WarShip reads four columns to the left of a fighter.
    odds = "Fighter, Small Craft 90.4 85.5 79.4", "WarShip 99.0 98.0 96.4 93.9 90.4"
    assert all(words in first for words in (*SEQUENCE, *odds, "heat 3 or more", "Chaff pod:", "per 5 load"))
    assert second.startswith("LOADING A CRAFT")


def test_a_packs_reference_has_only_the_missiles_that_it_carries():
    text = reference_text(profile_of(carrier(torpedo=1), "override-space"), ruleset="at2-missiles")
    assert "Torpedo:" in text
    assert not any(words in text for words in ("Heat-seeking", "Opposed roll:", "Ground target:", "Slots"))


def test_counts_of_0_send_a_craft_up_clean(cardwright):
    Path("unit.yaml").write_text("kind: unit\ndesign: Skua SKA-4T\nstores: {torpedo: 0}")
    assert "stores" not in json.loads(cardwright("stats", "unit.yaml", "--json").out)


def card_text(unit, rules=NO_HOUSE_RULES):
    return text_of(cards_of(loadout(unit, rules)))


def test_damage_and_heat_are_in_the_terms_of_the_cards():
    text = card_text(carrier(torpedo=1, heat_seeking=1))
    for words in (
        "DAMAGE 27",
        "2 circles and 7 carry",
        "only 14 damage",
        "1 heat per missile",
        "at heat 3 or more",
    ):
        assert words in text
    assert "15+" not in text


def test_house_divisors_of_the_crafts_own_ruleset_reach_its_stores():
    text = "kind: house_rules\noverride-space: {divisors: {damage: 4}}"
    rules = read_house_rules(Source("house.yaml", text.encode()))
    cards = (profile_of(carrier(torpedo=1), host, house=rules) for host in ("override", "override-space"))
    assert [card.supplements["stores"].carried[0].override_damage for card in cards] == [27, 20]


@pytest.mark.parametrize(("bombs", "thrust", "tmm"), [(5, 7, 4), (15, 5, 3), (20, 4, 2)])
def test_tmm_is_that_of_a_clean_fighter_with_the_loaded_thrust(bombs, thrust, tmm):
    profile = profile_of(carrier(thrust=8, bomb=bombs))
    assert profile_of(carrier(thrust=thrust)).tmm == str(tmm)
    assert (profile.supplements["stores"].thrust, profile.supplements["stores"].tmm) == (thrust, tmm)
    assert f"{thrust} 8 empty" in text_of(cards_of(profile))
    assert (view_of(profile).thrust, view_of(profile).front.tmm) == (thrust, str(tmm))


def test_a_space_card_has_its_loaded_thrust_over_its_empty_one():
    assert "5 / 8 8 / 12 empty" in text_of(cards_of(profile_of(carrier(thrust=8, bomb=15), "override-space")))


@pytest.mark.parametrize(("rules", "added"), [("override", 1), ("override-space", 3)])
def test_target_numbers_include_wounds_and_in_space_the_sensors(rules, added):
    whole = carrier(dumb_fire=1, friend_or_foe=1)
    hurt = replace(whole, pilot=Pilot(gunnery=4, hits=1), damage=Damage(criticals={"sensors": 2}))
    before, after = (profile_of(unit, rules).supplements["stores"].carried for unit in (whole, hurt))
    assert after[0].bands[1].number == 6 + added
    assert after[1].bands == before[1].bands


def test_there_is_no_tmm_in_space():
    stores = profile_of(carrier(torpedo=1), "override-space").supplements["stores"]
    assert "TMM" not in stores.cue + text_of(cards_of(stores))


def test_thrust_0_is_a_warning():
    assert "thrust 0" in card_text(carrier(thrust=4, bomb=16))
    assert not loadout(carrier(thrust=4, bomb=15)).warnings


@pytest.mark.parametrize("rules", [NO_HOUSE_RULES, house("opposed_roll: margins")])
def test_the_sequence_is_never_dropped(rules):
    text = card_text(carrier(torpedo=1, heat_seeking=2, chaff_pod=1), rules)
    assert all(words in text for words in SEQUENCE)


def test_a_harm_has_a_line_for_each_target_and_strikes_no_fighter():
    lines = (
        "Armed ship – 3+ 5+ 7+ 11+ 3+ Unarmed ship – 6+ 8+ 10+ 14+ 6+ Fighter, Small Craft – 8+ 10+ 12+ 16+ –"
    )
    assert lines in card_text(carrier(harm=1))


@pytest.mark.parametrize("backs", [False, True])
def test_a_compact_card_keeps_the_sequence_on_one_side_or_the_other(backs):
    renderer = CardRenderer(Report(), PrintOptions(size="compact", backs=backs))
    cards = renderer.lay_out(loadout(carrier(torpedo=1, heat_seeking=2, chaff_pod=1)))
    sides = [side for card in cards for side in (card, card.back) if side]
    assert {(side.width, side.height) for side in sides} == {(360, 252)}
    assert len(sides) == 2
    assert all(text_of(sides).count(words) == 1 for words in SEQUENCE)


def lay_out(profile, **options):
    return CardRenderer(Report(), PrintOptions(**options)).lay_out(profile)


def test_plain_bombs_are_on_a_space_card_with_their_damage_and_their_limit():
    (card,) = lay_out(profile_of(carrier(bomb=4, cluster_bomb=1), "override-space"))
    # Natively they do 10, and 5 in each of seven hexes; a fighter of 100 tons carries 20.
    for words in ("Deal 4 damage per hit", "Deal 2 damage in the hex hit, and 2 at 1 hex", "5 of at most 20"):
        assert words in text_of([card])
    assert [key for key, _, _ in keyed_boxes(card)].count("fired.bomb") == 4


@pytest.mark.parametrize(("stores", "has_sheet"), [({"bomb": 4}, False), ({"bomb": 4, "harm": 1}, True)])
def test_plain_bombs_bring_no_missile_reference(stores, has_sheet):
    references = References(LAYOUT, profiles=[profile_of(carrier(**stores), "override-space")])
    assert bool(references.html(["at2-missiles"])) == has_sheet


def test_a_template_with_no_boxes_for_bombs_is_followed_by_the_loadout_card(tmp_path):
    (tmp_path / "override-space").mkdir()
    (tmp_path / "override-space" / "fighter.yaml").write_text("blocks: [{text: {says: Ours}}]")
    assert len(lay_out(profile_of(carrier(bomb=4), "override-space"), templates=tmp_path)) == 2


def test_a_warning_about_plain_bombs_is_on_the_crafts_own_card():
    assert "thrust 0" in text_of(cards_of(profile_of(carrier(thrust=4, bomb=16), "override-space")))
