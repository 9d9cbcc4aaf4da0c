from pathlib import Path

import pytest

from generator.model.resources import TEMPLATES
from generator.render.colors import to_gray_level
from tests.support.cards import pdf_pages
from tests.support.counters import pictures, roster_text, sample, sheets_of, side_of
from tests.support.paths import DESIGNS

CAIRN, FLEET = sample("cairn-dropship"), DESIGNS / "gothic" / "fleet.yaml"
RESULT = Path("output/counters.pdf")


def roster(file, *units, **keys):
    Path(file).write_text(roster_text(*units, **keys), encoding="utf-8")
    return file


def printed(cardwright, *arguments):
    result = cardwright("counters", *arguments)
    assert result.code == 0, result.err
    return " ".join(pdf_pages(RESULT))


def test_each_roster_is_a_side_even_without_a_name_and_loose_designs_are_one_more(cardwright):
    loose = [CAIRN["design"], sample("tollgate-station")["design"]]
    text = printed(cardwright, roster("a.yaml", CAIRN, name="Blue"), *loose, roster("red.yaml", CAIRN))
    assert "Blue: solid · red: striped · Loose designs: dotted" in text


def test_eight_sides_differ_in_black_ink():
    def in_black(art):
        return tuple((shape.contours, shape.fill and to_gray_level(shape.fill)) for shape in art.shapes)

    sheets = sheets_of(*(side_of(CAIRN, name=f"Side {number}") for number in range(8)))
    # The nose of each unit, and the tail of each vector.
    assert len(set(map(in_black, pictures(sheets, "band")))) == 16


def test_a_ninth_side_is_refused(cardwright):
    result = cardwright("counters", *(roster(f"{number}.yaml", CAIRN) for number in range(9)))
    assert (result.code, RESULT.exists()) == (1, False)
    assert "There are 9 sides" in result.err


def test_destroyed_and_reserve_units_have_none(cardwright):
    units = [
        CAIRN | {"name": f"Ship-{status}", "status": status} for status in ("destroyed", "reserve", "active")
    ]
    text = printed(cardwright, roster("a.yaml", *units))
    assert [unit["name"] in text for unit in units] == [False, False, True]


@pytest.mark.parametrize(
    ("unit", "cause"),
    [
        (sample("aurochs", count=4), "Lance: no unit in play has counters (’Mech)."),
        (CAIRN | {"status": "reserve"}, "Lance: every unit is destroyed or in reserve"),
    ],
)
def test_a_side_without_counters_is_an_error_alone_and_a_warning_beside_another(cardwright, unit, cause):
    lance = roster("lance.yaml", unit, name="Lance")
    alone = cardwright("counters", lance)
    assert (alone.code, RESULT.exists()) == (1, False)
    assert f"error: {cause}" in alone.err
    beside = cardwright("counters", lance, CAIRN["design"])
    assert beside.code == 0
    assert f"warning: {cause}" in beside.err


def test_a_lone_fighter_is_told_which_rules_give_it_a_counter(cardwright):
    fighter = sample("petrel")["design"]
    assert "--rules override-space" in cardwright("counters", fighter).err
    assert "Petrel" in printed(cardwright, fighter, "--rules", "override-space")


def test_an_input_that_cannot_be_read_costs_only_itself(cardwright):
    result = cardwright("counters", "missing.yaml", CAIRN["design"])
    assert (result.code, result.err.count("error:"), RESULT.exists()) == (1, 1, True)


def test_each_game_has_sheets_of_its_own(cardwright):
    printed(cardwright, FLEET, CAIRN["design"], "--paper", "a4", "--mono")
    space, *gothic = pdf_pages(RESULT)
    assert "OVERRIDE SPACE" in space
    assert gothic
    assert all("BATTLEFLEET GOTHIC" in page for page in gothic)


def test_a_png_is_written(cardwright):
    assert cardwright("counters", CAIRN["design"], "-o", "hexes.png").code == 0
    assert Path("hexes.png").read_bytes().startswith(b"\x89PNG")


def test_a_name_is_printed_as_text_and_cut_short_only_after_two_lines(cardwright):
    names = ["{{ 7 * 7 }}", "Olympus Recharge Station", "Word " * 15]
    text = printed(cardwright, roster("a.yaml", *(CAIRN | {"name": name.strip()} for name in names)))
    assert all(name in text for name in names[:2])
    assert "Word…" in text


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("height: 27mm", "height: 32mm", ""),
        ("height: 27mm", "height: 0mm", "too small to cut out"),
        ("height: 27mm", "height: 300mm", "too large for the card"),
        ("scale:", "tonnage:", 'no place for "tonnage"'),
        ("- rows: counters.compass", "- copies: 9999999", "too many rows"),
    ],
)
def test_a_users_template_is_followed_or_its_fault_is_named(cardwright, old, new, said):
    own = Path("own/counters/override-space.yaml")
    own.parent.mkdir(parents=True)
    ours = (TEMPLATES / "counters" / own.name).read_text(encoding="utf-8")
    own.write_text(ours.replace(old, new), encoding="utf-8")
    result = cardwright("counters", CAIRN["design"], "--templates", "own")
    assert result.code == bool(said)
    assert said in result.err
