"""Override's reference sheet. Each expected figure is that of the rules of play."""

import re

import pytest

from generator.games.battletech.override.reference import reference_tables
from generator.games.battletech.space.tables.play import load_play_tables
from generator.model.house import NO_HOUSE_RULES, HouseRules
from generator.pipeline.printing.references import References
from tests.support.cards import LAYOUT, pdf_pages
from tests.support.override_designs import BASES, card, unit
from tests.support.units import profile_of

TABLES = reference_tables(NO_HOUSE_RULES)
PLAY = TABLES["play"]


def sheet_of(*profiles, house=NO_HOUSE_RULES):
    """Give the words of the sheet, without its labelled cards."""
    html = References(LAYOUT, house, profiles=profiles).html(["override"])
    body = html.partition("</h1>")[2].partition('<div class="key')[0]
    return " ".join(re.sub(r"<[^>]+>|&nbsp;", " ", body).split())


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.pango
def test_the_first_page_serves_for_a_turn(cardwright, paper):
    cardwright("reference", "override", "--paper", paper, "-o", "sheet.pdf")
    first, *rest = pdf_pages("sheet.pdf")
    for words in ("Initiative", "1″ 3″ 12″ 21″ more", "Actuator", "piloting check", "Vehicle destroyed"):
        assert words in first
    assert "Sniper" in " ".join(rest)


def test_a_packs_sheet_has_only_what_its_units_use():
    whole, own = sheet_of(), sheet_of(card("mech", weapons={"left_torso": ["LRM 20"]}, quirks=["cowl"]))
    for words in ("Gyro", "Deal it as hits", "Cowl", "T torso"):
        assert words in own
    for words in (
        "Stunned",
        "Bomb",
        "trooper",
        "DropShip",
        "Frenzy",
        "(RF)",
        "Sniper",
        "Regrouping",
        "TU turret",
    ):
        assert words in whole
        assert words not in own


@pytest.mark.parametrize("kind", BASES)
def test_a_sheet_for_one_kind_says_how_it_hits_and_is_destroyed(kind):
    sheet = sheet_of(profile_of(unit(kind), "override"))
    assert "Your Gunnery" in sheet
    assert re.search("destroys you|You are destroyed when", sheet)
    assert ("Gyro" in sheet) == (kind == "mech")


def test_a_topic_that_has_a_ruling_is_no_longer_a_gap():
    assert "terrain, cover, indirect" in sheet_of()
    assert "terrain, indirect" in sheet_of(house=HouseRules(rulings={"Cover": "Add 1."}))


def test_the_modifiers_to_hit():
    expected = {
        "immobile": "−2",
        "stood still": "−1",
        "jumped": "+2",
        "DropShip": "−2",
        "heat is 2 or more": "+1",
        "stunned": "+2",
        "Secondary": "+1",
        "rear arc": "+1",
        "anti-’Mech": "+1",
    }
    for term, (words, figure) in zip(PLAY["to_hit"][2:], expected.items(), strict=True):
        assert (words in term.text, term.figure) == (True, figure)
    assert "at least 2" in PLAY["to_hit_hint"]


def test_the_critical_tables():
    assert PLAY["criticals"] == {
        "Torso": [("Ammo, else weapon", 1), ("Weapon", 1), ("Gyro", 2), ("Engine", 2)],
        "Arm": [("Ammo, else weapon", 1), ("Weapon", 5)],
        "Leg": [("Ammo, else weapon", 1), ("Actuator", 5)],
        "Front, turret": [("Crew hit", 1), ("Stunned", 1), ("Weapon", 4)],
        "Side": [("Motive", 6)],
        "Rear": [("Ammo, else motive", 2), ("Motive", 4)],
    }
    assert ", ".join(map(" ".join, PLAY["fighter_criticals"].items())) == (
        "2 nose weapon, 3 avionics, 4 fuel, 5–6 right wing weapon, 7 engine, 8–9 left wing weapon, 10 ammo, "
        "11 bomb, 12 pilot hit"
    )


def test_a_dropships_criticals_are_those_of_the_space_rules():
    rolls = load_play_tables()["hit_locations"]["DropShips and Small Craft"]["rolls"]
    nose, aft, side = ([cell.partition(" / ")[2] for cell in column] for column in zip(*rolls, strict=True))
    assert list(PLAY["dropship_criticals"].values()) == [nose, side, aft]


def test_the_hit_locations_and_the_scales():
    assert TABLES["rolls"] == ["2", "3, 4", "5", "6–8", "9", "10, 11", "12"]
    assert {unit: ", ".join(places) for unit, places in TABLES["hit_locations"].items()} == {
        "Biped": "–, R arm, R leg, torso, L leg, L arm, head",
        "Quad": "–, RF leg, RR leg, torso, LR leg, LF leg, head",
        "Vehicle": "–, right, right, front, left, left, –",
        "With turret": "–, right, turret, front, turret, left, –",
        "VTOL": "–, right, rotor, front, rotor, left, –",
        "Fighter": "aft, R wing, R wing, nose, L wing, L wing, aft",
    }
    assert TABLES["tmm_steps"] == ["0–2", "3–4", "5–6", "7–9", "10–17", "18+"]
    assert TABLES["condition_monitor"] == ["3+", "5+", "7+", "9+", "11+", "KIA"]
    figures = [re.findall(r"−?\d\+?", effect) for _, effect in TABLES["heat_scale"]]
    assert figures == [[], ["−2", "−1"], ["1"], ["8+"], ["8+"], []]


# The figures in each rule, in the order of its words, apart from those of its dice.
FIGURES = {
    "Move": "1",
    "Frenzy": "1",
    "Location": "1",
    "Small Craft destroyed": "6",
    "Destroyed": "6",
    "Narc, iNarc:": "1",
    "Standing still": "1",
    "Fallen ’Mech": "2",
    "Flight": "24",
    "Grounded": "2",
    "Punch, kick or melee weapon": "1",
    "Bomb limit": "1 45 2 70 3 100",
    "4+M4 (14)": "4 4 3 14 2",
    "1+C3": "1 3 1 3+",
    "’Mech hit from behind": "6 8",
    "Vehicle hit from behind": "6 8",
    "Limb lost": "1",
    "’Mech": "8+ 2",
    "Vehicle": "8+ 2 12",
    "Craft": "8+",
    "Ammo": "2",
    "Gyro": "2 1",
    "Engine": "1",
    "Actuator, motive": "2 1 1.5",
    "Pilot or crew hit": "1",
    "Stunned": "2",
    "Avionics": "2",
    "Fuel": "10+",
    "Heat": "1 1",
    "Heat scale": "5 5",
    "If shut down": "0 3",
    "’Mech piloting check": "10+ 2",
    "Piloting check": "10+ 2",
    "’Mech crippled": "4 8+ 1 1 1",
    "Vehicle crippled": "4 8+ 1 1 1",
    "’Mech destroyed": "6",
    "Vehicle destroyed": "6",
    "Fighter destroyed": "6",
    "Hardened Armor, Reinforced Structure:": "2",
    "Active Probe, Beagle Probe:": "21",
}


def test_every_figure_in_every_rule():
    rules = [rule for section in (*PLAY["turn"], "notation", "equipment") for rule in PLAY[section]]
    printed = {
        (rule.lead, " ".join(re.findall(r"\d+(?:\.\d)?\+?", re.sub(r"\dd6", "", rule.text))))
        for rule in rules
    }
    assert {(lead, figures) for lead, figures in printed if figures} == set(FIGURES.items())


def test_a_sheet_for_fighters_says_nothing_of_mechs_or_structure():
    sheet = sheet_of(card("fighter"))
    assert "then SI" in sheet
    assert [words for words in ("’Mech falls", "if you jumped", "then structure") if words in sheet] == []


def test_the_conversion():
    sheet = sheet_of().partition("Worked out as")[2].partition("Total Warfare movement")[0]
    assert re.findall(r"÷ (\d+)", sheet) == [
        "3",
        "5",
        "30",
        "15",
        "6",
        "7",
        "3",
        "3",
        "4",
        "3",
        "4",
        "3",
        "30",
        "4",
    ]
    assert TABLES["head_steps"] == ["0–2", "3–5", "6–7", "8+"]
    assert (TABLES["group_limits"]["load"], TABLES["group_limits"]["most_damage"]) == (5, 14)
