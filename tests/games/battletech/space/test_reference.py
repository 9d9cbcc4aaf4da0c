from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
import yaml

from generator.games.battletech.space.reference import (
    find_side_struck,
    is_in_arc,
    list_hexes_within,
    reference_tables,
)
from generator.model.house import NO_HOUSE_RULES
from generator.model.source import Source
from generator.pipeline.conversion.house_rules import read_house_rules
from generator.pipeline.printing.card_key import build_key
from tests.support.cards import LAYOUT, pdf_pages
from tests.support.space_ships import back_text, reference_text, ship
from tests.support.squadrons import fighter, squadron

TABLES = reference_tables(NO_HOUSE_RULES)


def test_m_dice_odds_agree_with_rolling_every_combination():
    for row in TABLES["odds"][:4]:
        totals = [sum(die for die in roll if die < 4) for roll in product(range(1, 7), repeat=row.dice)]
        assert row.mean == Fraction(sum(totals), len(totals))
        for least, printed in zip(TABLES["totals"], row.at_least, strict=True):
            chance = 100 * sum(total >= least for total in totals) / len(totals)
            assert abs(float(printed) - chance) <= 0.05001 if chance else printed == ""


def test_a_tiny_chance_is_not_rounded_up():
    assert TABLES["odds"][4].at_least[14] == "<0.1"


def test_each_hit_table_has_every_roll_from_every_side():
    fighters, landers, ships = TABLES["hit_locations"].values()
    for table in (fighters, landers, ships):
        assert [len(cells) for cells in table["rolls"].values()] == [len(table["from"])] * 11
    assert (fighters["rolls"][7][0], ships["rolls"][12][1]) == (["nose", "control"], ["aft", "K-F drive"])


def test_capital_missiles_come_from_the_equipment_table():
    salvos = {name: str(salvo) for name, _, salvo in TABLES["capital_missiles"]}
    assert len(salvos) == 10
    assert (salvos["Killer Whale"], salvos["Kraken"]) == ("0+M1 (2)", "0+M2 (4)")


def test_arcs_are_as_wide_as_the_rules_say():
    def widths(arc):
        inside = Counter(place.distance for place in list_hexes_within(4) if is_in_arc(place, arc))
        return [inside[distance] for distance in (1, 2, 3, 4)]

    assert widths("nose") == widths("aft") == [1, 3, 5, 7]
    assert widths("left_broadside") == [2, 3, 4, 5]
    assert widths("right_wing") == widths("left_wing_rear") == [1, 2, 3, 4]


@pytest.mark.parametrize("side", ["nose", "aft"])
def test_the_nose_and_aft_zones_widen_every_second_hex(side):
    zone = Counter(place.distance for place in list_hexes_within(6) if find_side_struck(place) == side)
    assert [zone[distance] for distance in range(1, 7)] == [1, 1, 3, 3, 5, 5]


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.pango
def test_the_reference_opens_with_one_page_that_serves_for_a_turn(cardwright, tmp_path, paper):
    assert cardwright("reference", "override-space", "--paper", paper, "-o", "space.pdf").code == 0
    first, second, *_ = pdf_pages(tmp_path / "space.pdf")
    for words in ("Initiative:", "Rotate:", "End-over:", "Control roll:", "ordinary missiles", "Crew hit:"):
        assert words in first
    assert second.startswith("MOVING: AN EXAMPLE")


def test_a_packs_reference_has_only_what_its_units_use():
    fighter_only = reference_text(ship("fighter", weapons={"nose": ["PPC"]}))
    fleet = reference_text(ship(weapons={"nose": ["2x NL45"]}), squadron(fighter()))
    for words in ("Bracket:", "Carry:", "Missiles in a fatal check:", "K-F drive hit:"):
        assert (words in fighter_only, words in fleet, words in reference_text()) == (False, True, True), (
            words
        )
    for words in ("JumpShip thrust:", "Naval comm-scanner", "Contact log"):
        assert (words in fleet, words in reference_text()) == (False, True), words


def test_a_ruling_takes_the_place_of_an_open_question_on_backs_and_in_the_reference():
    text = "kind: house_rules\nrulings: {missile criticals: Check once for the whole salvo.}"
    rules = read_house_rules(Source("house.yaml", text.encode()))
    for printed in (back_text(ship(options={"house": rules})), reference_text(house=rules)):
        assert "Check once for the whole salvo." in printed
        assert "its own critical checks?" not in printed
    assert back_text(ship()).count("its own critical checks? No source says") == 1


@pytest.mark.parametrize("ruleset", ["override-space", "at2-missiles"])
def test_every_label_of_the_key_finds_its_part(ruleset):
    described = yaml.safe_load(LAYOUT.files.find(f"{ruleset}/key.yaml").read_text("utf-8"))["cards"]
    for card, entry in zip(build_key(ruleset, None, LAYOUT, mono=False).cards, described, strict=True):
        assert [label.name for label in card.labels] == [label["name"] for label in entry["labels"]]
