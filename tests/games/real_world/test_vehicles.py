"""Vehicle files, their cards, and their place in rosters."""

import json
from pathlib import Path

import pytest

from generator.model.errors import CardwrightError
from generator.model.source import Source
from generator.pipeline.conversion.converter import view_of
from generator.pipeline.conversion.house_rules import read_house_rules
from tests.support.cards import cards_of, pdf_pages, pips_on, text_of
from tests.support.paths import DESIGNS, ROOT
from tests.support.units import profile_of, unit_at, unit_of

TANK = """\
kind: real_world_vehicle
name: Badger
tons: 55
cruise: 5
armor: {front: 40, left: 25, right: 20, rear: 10, turret: 100}
weapons:
  - {name: Main gun, damage: 2/40, mount: turret}
"""
SAMPLES = [*sorted((DESIGNS / "real-world").iterdir()), ROOT / "templates/starters/real_world_vehicle.yaml"]


def house(section):
    return read_house_rules(
        Source("club.yaml", f"kind: house_rules\nname: Club\nreal-world: {section}".encode())
    )


def printed(text, **options):
    return text_of(cards_of(profile_of(unit_of(text), **options)))


def stats_of_entry(cardwright, state, *options):
    Path("roster.yaml").write_text(f"kind: roster\nunits:\n  - {{design: Talbot MBT, {state}}}\n")
    return cardwright("stats", "roster.yaml", "--json", *options)


def test_the_json_has_armor_and_the_roll_for_each_damage(cardwright):
    Path("tank.yaml").write_text(TANK)
    figures = json.loads(cardwright("stats", "tank.yaml", "--json").out)
    rolls = figures["penetration"]
    assert (figures["rules"], figures["armor"]["front"]) == ("real-world", 40)
    assert (rolls["front"]["5"], rolls["front"]["10"], rolls["left"]["7"]) == (13, 25, 28)
    assert (rolls["right"]["11"], rolls["rear"]["20"], rolls["turret"]["2"]) == (55, 96, 3)
    assert (figures["flank"], figures["structure"], figures["to_hit"]) == (8, 6, 1)


def test_the_json_has_a_roll_for_every_damage_until_none_needs_more():
    rolls = profile_of(unit_of(TANK.replace("turret: 100", "turret: 250"))).figures()["penetration"]
    assert list(rolls["rear"]) == [str(damage) for damage in range(1, 101)]
    assert (rolls["front"]["33"], rolls["turret"]["121"], rolls["turret"]["250"]) == (83, 49, 96)


def test_the_terminal_has_the_extra_rolls(cardwright):
    Path("tank.yaml").write_text(TANK)
    said = " ".join(cardwright("stats", "tank.yaml").out.split())
    # Penetration 40 earns one extra roll from armor 39 down, and two from 26.
    assert "20–26: 2 extra (at +1, +2) · 27–39: 1 extra (at +1) · 40+: none" in said
    assert "1–42: 89 (96)" in said


def test_both_cards_name_the_scale_that_they_look_up():
    for card in cards_of(profile_of(unit_of(TANK))):
        assert "Total Warfare" in text_of([card])


def test_the_grid_joins_equal_armor_and_ends_where_its_rolls_stop_changing():
    thin = TANK.replace(
        "40, left: 25, right: 20, rear: 10, turret: 100", "4, left: 2, right: 2, rear: 0, turret: 4"
    )
    damages, lines = view_of(profile_of(unit_of(thin))).incoming
    assert damages == ["1", "2", "3", "4+"]
    assert lines[:2] == [("Front, turret", 4, (25, 50, 75, 96)), ("Sides", 2, (50, 96, 96, 96))]
    assert view_of(profile_of(unit_of(TANK))).incoming.damages[-1] == "40"


@pytest.mark.parametrize(("typed", "read"), [("2/40", (2, 40)), ("2 / 40", (2, 40)), ("3", (3, 3))])
def test_damage_is_one_number_or_two(typed, read):
    (weapon,) = profile_of(unit_of(TANK.replace("2/40", typed))).weapons
    assert (weapon.damage, weapon.penetration, weapon.infantry_damage) == (*read, read[0])


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_each_sample_is_two_cards(path):
    profile = profile_of(unit_at(path))
    cards = cards_of(profile)
    assert len(cards) == 2
    assert pips_on(cards, square=True) == profile.structure * len(profile.armor)
    assert "our interpretation of their formula" in text_of(cards)


def test_armor_has_pips_only_where_it_wears_and_keeps_its_rolls():
    plain, worn = profile_of(unit_of(TANK)), profile_of(unit_of(TANK), house=house("{armor_wear: yes}"))
    assert (pips_on(cards_of(plain)), pips_on(cards_of(worn))) == (0, 195)
    assert worn.penetration == plain.penetration


def test_house_rules_change_the_rolls_and_both_cards_say_so():
    profile = profile_of(unit_of(TANK), house=house("{formula: armor over damage, cap_real_armor: 89}"))
    assert (profile.penetration["front"][5], profile.penetration["rear"][20]) == (89, 50)
    assert all("House rules: Club" in text_of([card]) for card in cards_of(profile))


def test_the_ammunition_result_follows_the_vehicle():
    assert "the vehicle is destroyed" in printed(TANK)
    assert "rounds and 3 turret structure" in printed(TANK + "blow_out_panels: Yes")
    assert "Ammunition" not in printed(TANK.replace("Main gun", "12.7mm HMG"))
    assert "Ammunition" in printed(TANK.replace("Main gun", "MGM-51 launcher"))


def test_a_location_without_armor_has_no_rolls():
    text = TANK.replace("rear: 10", "rear: 0")
    assert profile_of(unit_of(text)).penetration["rear"] == {}
    assert "no armor left" in printed(text)


def test_every_weapon_of_a_huge_design_is_printed():
    guns = "".join(
        f"  - {{name: Gun {n}x, damage: 1/{n}, mount: exposed, rounds: 30}}\n" for n in range(1, 40)
    )
    cards = cards_of(profile_of(unit_of(TANK.replace("tons: 55", "tons: 400") + guns)))
    assert all(f"Gun {n}x · penetration {n}" in text_of(cards) for n in range(1, 40))
    assert (pips_on(cards), pips_on(cards, square=True)) == (39 * 30, 5 * 40)


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("2/40", "2/0", 7, "penetration runs from 1"),
        ("2/40", "2-40", 7, "as in 2/40"),
        ("mount: turret", "mount: turret, range: 9/6/3", 7, "each further"),
        (", turret: 100", "", 7, "no turret armor"),
        ("front", "frnt", 5, 'Did you mean "front"'),
        ("cruise: 5", "cruise: 5\nflank: 4", 5, "less than cruising"),
    ],
)
def test_faults_are_located(old, new, line, says):
    with pytest.raises(CardwrightError) as raised:
        unit_of(TANK.replace(old, new))
    assert any(says in str(problem) and problem.place.line == line for problem in raised.value.problems)


def test_a_rosters_state_is_on_the_card(cardwright):
    damage = (
        "{front: 2, rounds: 7, smoke_tubes: 2, weapons: machine gun, structure_left: {rear: 1},"
        " armor_left: {left: 5}, criticals: {sensors: 1, engine: 1}}"
    )
    figures = json.loads(stats_of_entry(cardwright, f"pilot: {{name: Oona, hits: 1}}, damage: {damage}").out)
    assert [zone["structure_lost"] for zone in figures["zones"]] == [2, 0, 0, 5, 0]
    assert [(w["rounds_spent"], w["destroyed"]) for w in figures["weapons"]] == [(7, 0), (0, 1), (0, 0)]
    assert {t["label"]: t["crossed"] for t in figures["tracks"] if t["crossed"]} == {
        "Smoke tubes": 2,
        "Sensors": 1,
    }
    assert sorted(figures["other_damage"]) == ["crew hits × 1", "engine × 1", "left armor down to 5"]
    assert cardwright("roster", "roster.yaml", "-o", "pack.pdf", "--no-reference").code == 0
    assert "Oona" in pdf_pages("pack.pdf")[1]


@pytest.mark.parametrize(
    ("damage", "says"),
    [("{front: 7}", "at most 6"), ("{nose: 1}", "no location"), ("{weapons: PPC}", "no working PPC")],
)
def test_impossible_damage_is_an_error(cardwright, damage, says):
    result = stats_of_entry(cardwright, f"damage: {damage}")
    assert result.code == 1
    assert says in result.err


def test_explain_shows_the_sums():
    profile = profile_of(unit_of(TANK))
    steps = {str(step) for part in profile.with_supplements() for step in part.working}
    assert {"Front, damage 5: 5 / 40 × 100 = 13", "Penetration 40, armor 26: 40 / 26 × 100 = 154"} <= steps


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.pango
def test_the_reference_opens_with_one_page_that_has_the_rules_figures(cardwright, paper):
    cardwright("reference", "real-world", "--paper", paper, "-o", "sheet.pdf")
    first, _values, _key = pdf_pages("sheet.pdf")
    for figures in (
        "Add 1 to the number needed, unless",
        "1–3 always penetrates. A roll over 96 never penetrates a modern vehicle. A roll over 89 never",
        "100 150 200 250 300 350 400 Extra rolls 0 1 2 3 4 5 6",
        "= 160, so it penetrates on 89 or lower, with 2 extra rolls. The armor drops to 23.",
        "On 8+, take 1; on 10+, take 2; on 12+, take 3.",
        "and 3 structure",
        "1 The vehicle explodes. 2–4 It may move next turn, but never after that. 5–6 It cannot move again.",
        "a patch of 7 hexes",
        "roll a D10 each turn. On a 1, the vehicle explodes",
        "0% 10% 19% 27%",
    ):
        assert figures in first
