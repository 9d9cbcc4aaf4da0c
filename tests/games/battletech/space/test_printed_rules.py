"""Each figure that a space sheet or reference prints, against the rules.

The sentences' figures are from Strategic Operations as MegaMek plays it, and from the playtest rules.
"""

import re
from functools import cache

import pytest

from generator.games.battletech.space.reference import reference_tables
from generator.games.battletech.space.tables.squadron import load_squadron_rules
from generator.model.house import NO_HOUSE_RULES
from generator.pipeline.conversion.converter import view_of
from tests.support.cards import cards_of, text_of
from tests.support.paths import SHARED
from tests.support.space_ships import HULLS, back_text, reference_text, ship
from tests.support.squadrons import fighter, squadron

whole_reference = cache(reference_text)
AMS = {"name": "2x Anti-Missile System", "shots": 24}


@pytest.mark.parametrize(
    "words",
    [
        "Pay 1 thrust per 60°, or 2 to face backward",
        "Pay 2 thrust to flip nose over tail",
        "Pay 1 thrust to go upside down",
        "Burn 1 per thrust point up to safe thrust, and 2 per point beyond",
        "cannot spend thrust, and need 2 more to hit",
        "Add 1 if you exceeded safe thrust",
        "collide on 11+, or on 10+ in a DropShip",
        "aft / nose / side +0 / +1 / +2 The target’s velocity is 0 −2",
        "safe thrust +2 You are out of control +2 You fire into or out of a screen’s hex +2",
        "Capital gun, target under 500 tons +5 Sub-capital gun, target under 500 tons +3",
        "squadron +3 The target evades: Small Craft or DropShip +2 The target evades: JumpShip or WarShip +1",
        "Standard weapons, screens 1–6 7–12 13–20 21–25 Capital and sub-capital 1–12 13–24 25–40 41–50",
        "number needed +0 +2 +4 +6",
        "−2 for a bay of Barracudas, and +2 for a mass driver",
        "−1 −2 −3 Share of the AV that is dealt 80% 60% 40% Weapons needed in the bay 2 3 4",
        "2 less to hit a target under 500 tons, and 1 more to hit a larger one",
        "ignoring any over 3. Deal their total + 2, at most 9. Split that into 2-point hits",
        "AV by 3, rounding up, to get your maximum damage. Roll one die per 3 points",
        "divide your defense by 10, round up",
        "A bay with fewer than 2 weapons",
        "At 10, erase them and cross off 1 circle",
        "(10 per capital point)",
        "the roll to hit was 12. Each 8+",
        "On 10+ the craft explodes",
        "Lose 1 heat sink, or 10 if a capital weapon",
        "you need 3, 5, 7, 10 and 11",
        "Avionics All +1 +2 +5",
        "Sensors All +1 +2 +5",
        "FCS Aerospace Fighter, Small Craft, DropShip +2 +4 D",
        "DropShip, JumpShip, WarShip −1 −2 −3 −4 −5 D",
        "Launch up to 2 fighters or Small Craft per working door",
        "its shortfall by 10 and divide by 3",
        "A total of 2 destroys the door",
        "2 landing slots. A craft that lands uses one, which then stays closed for 5 turns",
        "1 more per 15 excess heat",
        "after the slash is over 2",
        "adding 1 per full 2 over. 10+ destroys the fighter",
        "Make a control roll, needing 1 more",
        "Divide capital armor by 4. Round up, to at least 2",
        "at most 6 fighters",
        "Divide each facing by 4",
        "Divide native armor by 10",
        "Barracuda 2 0+M1 (1) 10 20 11+ White Shark 3 0+M1 (1) 15 30 9+ Killer Whale 4 0+M1 (2) 20 40 10+",
        "Kraken 10 0+M2 (4) 50 100 8+ Piranha 3 0+M1 (1) 9 30 – Stingray 3.5 0+M1 (2) 9 35 12+",
        "Swordfish 4 0+M1 (2) 15 40 11+ Manta Ray 5 0+M1 (2) 21 50 10+",
        "Your own attacks need 2 more, except with capital missiles",
        "Divide the rest by 3, rounding up",
        "Add 2 to the number needed for any attack into or out of a screen",
        "need 1 less to hit, while at least half",
        "by 1 for every 5 cooling lost",
        "Divide the rest by 10, rounding up, for its new threshold",
        "less 1 per crossed Sensors or FCS box",
        "For each 8+, roll 2d6",
        "standard AV by 10, halves up",
        "within 60° of ahead, and aft guns within 60° of astern",
        "Santa Anna (nuclear) 100 0+M12 (34) 15 30 9+ Peacemaker (nuclear) 1,000 0+M112 (334) 20 40 8+",
        "SI squares Divide by 3",
        "bay’s AV, divide by 3, and round up",
        "bay’s heat, divide by 5, and round to the nearest",
        "armor by 10 for its capital armor, then by 4 for circles",
        "Add 1 to the number needed per Sensors hit",
        "electronic warfare gear: You need 2 less",
        "Small Craft 555 55 Optical, thermal fighters, Small Craft 139 14 Radar large craft 5,555 555",
        "large craft 1,388 139 ESM military large craft 5,555 never",
        "range by 2, and you need 1 less. With a large one, multiply by 3, and you need 2 less",
    ],
)
def test_the_reference_prints_the_rules_figures(words):
    assert words in whole_reference()


@pytest.mark.parametrize(
    ("kind", "penalty"), [("fighter", 3), ("small_craft", 2), ("dropship", 2), ("warship", 1)]
)
def test_a_craft_says_what_its_own_evading_does(kind, penalty):
    assert f"Pay 2 thrust. This turn, attackers need {penalty} more" in text_of(cards_of(ship(kind)))


def test_point_defense_has_a_rule_for_each_sort_of_missile():
    text = text_of(cards_of(ship(weapons={"nose": [AMS]})))
    assert "defense 6" in text
    assert "ordinary missiles: Subtract your defense from the attack’s AV" in text
    assert "capital missile: If your defense equals or beats" in text


def test_a_thrust_limit_is_printed_only_where_it_can_be_passed():
    slow, fast = (ship("dropship", thrust=thrust, structural_integrity=8) for thrust in (5, 6))
    assert "make a control roll" not in text_of(cards_of(slow))
    assert "If you spend over 8 thrust, make a control roll." in text_of(cards_of(fast))


@pytest.mark.parametrize("kind", HULLS)
def test_a_crowded_front_has_the_same_rules_as_a_bare_one(kind):
    guns = ["PPC", "Large Laser", "Medium Laser", "Small Laser", "ER PPC", "ER Large Laser"]
    bare, crowded = ship(kind), ship(kind, weapons={"nose": guns, "aft": guns})
    view, printed = view_of(bare), text_of(cards_of(crowded))
    rules = [*view.steering, *view.move_notes, *view.hit_notes]
    assert "Critical check:" in [rule.lead for rule in rules]
    assert all(f"{rule.lead} {rule.text}" in printed for rule in rules)


@pytest.mark.parametrize("kind", [*HULLS, "squadron"])
def test_a_packs_reference_has_every_rule_of_a_back(kind):
    profile = squadron(fighter()) if kind == "squadron" else ship(kind, weapons={"nose": ["PPC", AMS]})
    view, reference = view_of(profile), reference_text(profile)
    sections = (
        view.back_sections if kind == "squadron" else [*view.back_columns.left, *view.back_columns.right]
    )
    assert [rule.text for section in sections for rule in section.rules if rule.text not in reference] == []


def test_native_heat_is_on_the_back_of_a_ship_that_cannot_fire_everything():
    hot = ship(heat_sinks=300, weapons={"broadsides": ["4x NL45"]})
    assert "280" not in text_of(cards_of(hot))
    assert "Your native cooling is 300. Bays 1–2: 280." in back_text(hot)


def test_bays_are_listed_in_the_order_of_their_numbers():
    (arc,) = view_of(ship(weapons={"nose": ["PPC", {"name": "Barracuda", "shots": 5}, "NL45"]})).guns.arcs
    assert [row.left[0].label for row in arc.rows] == ["1", "2", "3"]


def read_rows(heading):
    """The cells of the first table after a heading on the rules' page, but for its heads."""
    text = (SHARED / "rules" / "strategic-operations.md").read_text("utf-8").partition(heading)[2]
    table = re.search(r"(?m)(^\|.*\n)+", text)[0].splitlines()[2:]
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in table]


@pytest.mark.catalogue
@pytest.mark.parametrize(
    "craft", ["Fighters", "DropShips and Small Craft", "JumpShips, WarShips and stations"]
)
def test_the_hit_tables_are_those_of_the_rules_page(craft):
    rolls = reference_tables(NO_HOUSE_RULES)["hit_locations"][craft]["rolls"]
    printed = [[str(roll), *map(" / ".join, cells)] for roll, cells in rolls.items()]
    shorten = {"right wing": "R wing", "left wing": "L wing"}
    rows = read_rows(f"**{craft}**")
    assert printed == [
        [re.sub("|".join(shorten), lambda m: shorten[m[0]], cell) for cell in row] for row in rows
    ]


@pytest.mark.catalogue
def test_the_cluster_table_is_that_of_the_rules_page():
    rows = {int(size): list(map(int, hits)) for size, *hits in read_rows("## 14. Cluster table")}
    assert load_squadron_rules().cluster == rows
