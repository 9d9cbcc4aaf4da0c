"""What a ship's sheet and a small craft's card print."""

from collections import Counter

import pytest

from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.space.tables.play import build_hit_table
from generator.pipeline.conversion.converter import view_of
from generator.render.layout.cards import Layout
from generator.render.marks import Box, Pips, keyed_boxes
from tests.support.cards import LAYOUT, cards_of, pips_on, text_of
from tests.support.space_ships import HULLS, house, ship

LASERS = ["NL35", "NL45", "NL55"]
SMALL_GUNS = ["PPC", "Large Laser", "Medium Laser"]


def rows_of(unit):
    return [row for arc in view_of(unit).guns.arcs for row in arc.rows]


def labels(slots):
    return [slot.label for slot in slots]


def test_mirrored_and_identical_bays_share_a_row_and_keep_their_boxes():
    (row,) = rows_of(ship(weapons={"broadsides": ["4x NL45", "4x NL45"]}))
    assert (labels(row.left), labels(row.right)) == (["1", "2"], ["3", "4"])


def test_a_bay_that_has_lost_a_weapon_leaves_its_twins_row():
    damage = {"weapons": [{"name": "NL45", "location": "left_broadside"}]}
    rows = rows_of(ship(state={"damage": damage}, weapons={"broadsides": ["4x NL45"]}))
    assert [(labels(r.left), labels(r.right), r.lines[0].damage) for r in rows] == [
        (["1"], [], "5"),
        ([], ["2"], "6"),
    ]


@pytest.mark.parametrize(("lost", "struck"), [([1], False), ([1, 2], True)])
def test_a_row_is_struck_with_its_last_bay(lost, struck):
    (row,) = rows_of(ship(state={"damage": {"bays": lost}}, weapons={"broadsides": ["4x NL45"]}))
    assert row.struck == struck


def test_a_drop_with_range_adds_a_line():
    text = text_of(cards_of(ship(weapons={"nose": [{"bay": ["NAC/35", "NAC/20"]}]})))
    assert "19 +0 7 +2 14 +4 21 +6 28 15" in text
    assert "past 28 hexes 7 +4 31 +6 42 6" in text


@pytest.mark.parametrize(
    ("weapons", "tally"),
    [
        ([{"name": "2x NAC/35", "shots": 20}], "/10"),
        ([{"name": "3x LRM-20", "shots": 40}], "/13+"),
        ([{"name": "2x Ultra AC/10", "shots": 40}], "/10"),
        ([{"name": "AC/20", "shots": 5}, {"name": "2x AC/5", "shots": 40}], "/5,20"),
        (["4x NL45"], ""),
    ],
)
def test_ammunition_is_counted_in_volleys(weapons, tally):
    (row,) = rows_of(ship(weapons={"nose": [{"bay": weapons}]}))
    assert row.left[0].tally == tally


@pytest.mark.parametrize(("kind", "tags"), [("warship", ["STD", ""]), ("dropship", ["", "CAP"])])
def test_each_figure_says_its_scale(kind, tags):
    rows = rows_of(ship(kind, weapons={"nose": ["Large Laser", "SCL/3"]}))
    assert [row.lines[0].tag for row in rows] == tags
    assert [row.lines[0].figures[-1] for row in rows] == ["8 / 1", "30 / 3"]


def test_the_heat_budget_gives_no_free_cooling():
    assert view_of(ship(heat_sinks=104, weapons={"nose": ["4x NL45"]})).guns.budget.figure == "20"


def test_no_arc_is_split_between_pages():
    bays = [f"{count}x {laser}" for count in range(1, 6) for laser in LASERS]
    unit = ship(weapons=dict.fromkeys(("nose", "fore_sides", "broadsides", "aft_sides", "aft"), bays))
    pages = {key: page for page, card in enumerate(cards_of(unit)) for key, _, _ in keyed_boxes(card)}
    on_pages = {(bay.arc, pages[f"bays.{bay.number}"]) for bay in unit.bays}
    assert len(on_pages) == 8
    assert len({page for _, page in on_pages}) > 1


def test_an_arc_that_no_page_could_hold_runs_on_with_every_box():
    unit = ship(weapons={"nose": [f"{count}x {laser}" for count in range(1, 26) for laser in SMALL_GUNS]})
    boxes = Counter(key for card in cards_of(unit) for key, _, _ in keyed_boxes(card))
    assert [boxes[f"bays.{number}"] for number in range(1, 76)] == [1] * 75


def test_a_hull_that_no_page_could_hold_keeps_all_its_pips():
    unit = ship(armor=dict.fromkeys(("nose", "fore_sides", "aft_sides", "aft"), 3000))
    assert pips_on(cards_of(unit)) == 6 * 750 + 16 + 5


@pytest.mark.parametrize("kind", HULLS)
def test_nothing_to_mark_overlaps_or_is_too_small(kind):
    (card,) = cards_of(ship(kind, weapons={"nose": ["2x PPC"], "aft": ["Large Laser"]}))
    pips = [mark for mark in card.marks if isinstance(mark, Pips)]
    assert min(mark.size for mark in pips) >= 2.5 * 72 / 25.4
    areas = [(mark.x, mark.y, mark.size * mark.number, mark.size) for mark in pips]
    areas += [mark[:4] for mark in card.marks if isinstance(mark, Box) and mark.tickable]
    for index, (x, y, width, height) in enumerate(areas):
        for left, top, wide, tall in areas[:index]:
            assert x + width <= left or left + wide <= x or y + height <= top or top + tall <= y


@pytest.mark.parametrize(
    ("kind", "keys", "wedges"),
    [
        (
            "warship",
            {"weapons": {"nose": ["PPC"], "fore_sides": ["PPC"], "broadsides": ["PPC"]}},
            [["nose", "fore right"], ["fore right", "broadside"], []],
        ),
        ("fighter", {"weapons": {"wings": ["PPC", "PPC (R)"]}}, [["right wing"], [], ["right rear"]]),
    ],
)
def test_each_wedge_names_the_arcs_that_bear_on_it(kind, keys, wedges):
    assert view_of(ship(kind, **keys)).wedges[:3] == wedges


@pytest.mark.parametrize(
    ("kind", "side", "roll", "result"),
    [
        (BattleTechKind.WARSHIP, "Side", 7, ("Aft side", "broadside bay")),
        (BattleTechKind.JUMPSHIP, "Side", 7, ("Aft side", "weapon")),
        (BattleTechKind.STATION, "Nose", 12, ("Nose", "nothing")),
        (BattleTechKind.DROPSHIP, "Aft", 8, ("Aft", "collar")),
        (BattleTechKind.FIGHTER, "Side", 6, ("Wing", "weapon")),
    ],
)
def test_the_hit_table_is_that_of_the_kind_of_craft(kind, side, roll, result):
    assert {row.label: row.results for row in build_hit_table(kind).sides}[side][roll - 2] == result


@pytest.mark.parametrize("kind", ["warship", "fighter", "small_craft"])
def test_the_native_record_is_on_the_back_or_where_house_rules_need_it(kind):
    def faces(unit, backs):
        scope = {"unit": view_of(unit), "backs": backs}
        cards = (LAYOUT.two_sided if backs else LAYOUT.cards)(unit.template, scope)
        sides = (cards, [card.back for card in cards if card.back])
        return ["NATIVE ARMOR" in text_of(side) for side in sides]

    usual, variable = ship(kind), ship(kind, options=house("{variable_thresholds: true}"))
    assert faces(usual, backs=False) == [False, False]
    assert faces(variable, backs=False) == [True, False]
    assert faces(usual, backs=True) == faces(variable, backs=True) == [False, True]


def test_a_variable_threshold_follows_the_native_armor_left():
    state = {"damage": {"armor_left": {"nose": 41}}}
    assert ship(state=state).thresholds["nose"] == 13
    assert ship(state=state, options=house("{variable_thresholds: true}")).thresholds["nose"] == 5


def test_a_card_in_space_has_no_target_movement_modifier():
    assert "TMM" not in text_of(cards_of(ship("fighter", weapons={"nose": ["PPC"]})))


def test_a_turn_costs_1_thrust_at_any_velocity_also_in_a_template_copied_earlier(tmp_path):
    assert "Rotate: Pay 1 thrust per 60°, or 2 to face backward (yaw)." in text_of(cards_of(ship()))
    (tmp_path / "override-space").mkdir()
    strip = "{above: At velocity, below: a turn costs, pairs: unit.flight.turn_costs}"
    (tmp_path / "override-space" / "turn-costs.yaml").write_text(f"blocks: [{{cost_strip: {strip}}}]")
    cards = Layout(tmp_path).cards(ship().template, {"unit": view_of(ship())})
    assert "At velocity a turn costs any 1 A" in text_of(cards)
