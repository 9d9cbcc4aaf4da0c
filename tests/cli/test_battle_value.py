"""Battle Value as players meet it: in the JSON, on cards and on the summary."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from generator.rules.arithmetic import round_half_up
from tests.support.cards import pdf_pages
from tests.support.web_visitor import TANK as BLK
from tests.support.web_visitor import Visitor, words

# Defense: (40 × 2.5 + 4 × 2 × 1.5) × 0.9 × 1.2 for a run of 5 = 120.96.
# Offense: (46 + 10) × 1.00 = 56.
TANK = {
    "kind": "vehicle",
    "name": "Proof",
    "tons": 20,
    "motive": "tracked",
    "cruise": 3,
    "armor": {"front": 16, "sides": 8, "rear": 8},
    "weapons": {"front": ["Medium Laser"]},
}
VALUE = 177
LINKED = TANK | {"equipment": {"body": ["C3i Computer"]}}
VETERAN, VETERAN_FACTOR = {"gunnery": 3, "piloting": 4}, Fraction("1.32")


def write(*units, **keys):
    Path("side.yaml").write_text(json.dumps({"kind": "roster", "name": "Side", "units": units, **keys}))
    return "side.yaml"


@pytest.fixture
def lines(cardwright):
    return lambda *units: [
        json.loads(line) for line in cardwright("stats", write(*units), "--json").out.splitlines()
    ]


@pytest.fixture
def pack(cardwright):
    def run(*units, **keys):
        result = cardwright("roster", write(*units, **keys), "--no-reference", "-o", "pack.pdf")
        return result, pdf_pages(Path("pack.pdf"))

    return run


def test_the_json_has_the_designs_value_and_the_crews(lines):
    plain, veteran = lines({"design": TANK}, {"design": TANK, "pilot": VETERAN})
    assert (plain["bv"], plain["bv_adjusted"]) == (VALUE, VALUE)
    assert (veteran["bv"], veteran["bv_adjusted"]) == (VALUE, 234)
    assert not {"bv_left", "bv_given", "bv_short"} & plain.keys()


@pytest.mark.parametrize("damage", [{"front": 2}, {"armor_left": {"front": 8}}])
def test_boxes_and_points_cost_the_same_value(lines, damage):
    # Half of the front's 4 pips are 8 points: 120.96 − 8 × 2.5 × 1.08 + 56.
    (tank,) = lines({"design": TANK, "damage": damage})
    assert (tank["bv"], tank["bv_adjusted"], tank["bv_left"]) == (VALUE, VALUE, 155)


def test_a_motive_hit_and_a_lost_weapon_cost_value(lines):
    # At cruise 1 the run is 2: 112 × 0.9 + 10 × 0.65.
    (tank,) = lines({"design": TANK, "damage": {"motive": 1, "weapons": ["Medium Laser"]}})
    assert tank["bv_left"] == 107


def test_a_destroyed_unit_keeps_its_designs_value_and_has_none_left(lines):
    (tank,) = lines({"design": TANK, "status": "destroyed"})
    assert (tank["bv"], tank["bv_left"]) == (VALUE, 0)


def test_a_network_counts_only_its_survivors(lines):
    member = {"design": LINKED, "network": "Alpha"}
    first, _, lost, outsider = lines(member, member, member | {"status": "destroyed"}, {"design": LINKED})
    # 5% of 2 × 177.
    assert [each["bv_adjusted"] for each in (first, lost, outsider)] == [VALUE + 18, VALUE, VALUE]


def test_a_network_without_equipment_is_a_warning(cardwright):
    assert "has no C3 equipment" in cardwright("stats", write({"design": TANK, "network": "Alpha"})).err


def test_bombs_count_until_they_are_dropped_and_a_refused_load_never(lines):
    loads = [{"stores": {"bomb": 5}, "damage": {"fired": {"bomb": 2}}}, {"stores": {"bomb": 99}}]
    loaded, refused = lines(*({"design": "Petrel PTL-3", **load} for load in loads))
    assert (loaded["bv_adjusted"], loaded["bv_left"]) == (loaded["bv"] + 60, loaded["bv"] + 36)
    assert refused["bv_adjusted"] == refused["bv"]


def test_a_squadron_is_the_sum_of_its_surviving_fighters(lines):
    petrel = {"design": "Petrel PTL-3"}
    fighters = [petrel, petrel | {"pilot": VETERAN}, petrel | {"status": "destroyed"}]
    alone, squadron = lines(petrel, {"squadron": "Red", "fighters": fighters})
    assert squadron["bv"] == 2 * alone["bv"]
    assert squadron["bv_adjusted"] == alone["bv"] + round_half_up(alone["bv"] * VETERAN_FACTOR)


def test_other_games_have_no_battle_value(lines):
    assert not any(
        "bv" in line for line in lines({"design": "Lantern Class Cruiser"}, {"design": "Talbot MBT"})
    )


def test_the_card_and_the_summary_agree(pack):
    _, (summary, cards) = pack({"design": TANK, "pilot": VETERAN, "damage": {"front": 2}}, {"design": TANK})
    # 155 × 1.32 is left of the first.
    assert "BATTLE VALUE 411 BV AFTER DAMAGE 382" in summary
    assert "234 205" in summary
    for said in ("BATTLE VALUE 234 at 3 / 4 · base 177", "BV now 205", "BATTLE VALUE 177 base"):
        assert said in cards


def test_the_rosters_own_figure_wins_and_is_marked(pack, lines):
    entry = {"design": TANK, "points": 1000, "damage": {"front": 2}}
    _, (summary, card) = pack(entry)
    # 1,000 × 155 / 177.
    for said in ("BATTLE VALUE 1,000", "† 1,000 876", "† As given"):
        assert said in summary
    assert "BATTLE VALUE 1,000 given · base 177" in card
    assert (lines(entry)[0]["bv"], lines(entry)[0]["bv_given"]) == (VALUE, 1000)


def test_a_value_that_rests_on_unknown_equipment_is_marked(pack, lines):
    entry = {"design": {"blk": BLK + "\n<Rear Equipment>\nWidget\n</Rear Equipment>\n"}}
    (line,) = lines(entry)
    assert line["bv_short"] == ["Widget"]
    summary, card = pack(entry)[1]
    assert f"BATTLE VALUE {line['bv']}+" in summary
    assert f"BATTLE VALUE {line['bv']}+" in card


@pytest.mark.parametrize(
    ("budget", "said", "warned"), [(400, "46 under", False), (354, "met", False), (300, "54 over", True)]
)
def test_a_budget_is_set_against_the_undamaged_survivors(pack, budget, said, warned):
    units = [
        {"design": TANK, "damage": {"front": 2}},
        {"design": TANK},
        {"design": TANK, "status": "destroyed"},
    ]
    result, (summary, *_) = pack(*units, budget=budget)
    assert f"BUDGET {budget} {said}" in summary
    assert (result.code, "The roster is 54 over its budget of 300." in result.err) == (0, warned)


def test_a_forces_budget_covers_the_forces_within_it(pack):
    lance = {"name": "Lance", "budget": 200, "units": [{"design": TANK}]}
    company = {"name": "Company", "budget": 300, "units": [{"design": TANK}], "forces": [lance]}
    result, (summary, *_) = pack(forces=[company])
    assert "177 BV · budget 200, 23 under" in summary
    assert "Company, in all: 2 units · 40 tons · 354 BV · budget 300, 54 over" in summary
    assert "Company is 54 over" in result.err


def test_explain_ends_at_the_value_on_the_card(cardwright):
    member = {"design": LINKED, "network": "Alpha", "pilot": VETERAN}
    out = " ".join(cardwright("explain", write(member, member)).out.split())
    # (177 + 18) × 1.32.
    assert "(Battle Value)" in out
    assert "= 257" in out


def test_the_web_page_shows_the_same_totals():
    visitor, member = Visitor(), {"design": LINKED, "network": "Alpha", "count": 2}
    visitor.drop("roster", {"r.yaml": Path(write(member)).read_text("utf-8")})
    page = visitor.set("roster", "", "budget", "400")
    assert "390 BV · budget 400, 10 under" in words(page, "#list h2")[0]
    assert "195 BV" in words(page, "#list .row")[0]
    assert "Battle Value" in words(visitor.get("/roster", at="units.0"), "#working caption")[-1]


def test_a_protomech_has_a_value_and_a_row_and_a_card(cardwright, pack):
    cardwright("new", "protomech", "-o", "proto.yaml")
    result = cardwright("stats", "proto.yaml", "--json")
    value = json.loads(result.out)["bv"]
    assert (result.code, value > 0) == (0, True)
    assert f"Battle Value {value}" in cardwright("stats", "proto.yaml").out
    printed, (summary, *cards) = pack("proto.yaml", {"design": TANK})
    assert (printed.code, "ProtoMech, house conversion" in cards[0]) == (0, True)
    assert f"BATTLE VALUE {value + VALUE}" in summary
