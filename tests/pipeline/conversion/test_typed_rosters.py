"""What only the designs can tell about a typed list or a spreadsheet."""

import json
from pathlib import Path

import pytest

from tests.support.design_files import tank, write
from tests.support.gothic_ships import CRUISER
from tests.support.sample_entries import fresh
from tests.support.units import asked, read
from tests.support.workbooks import ods, xlsx

REEVE = "Reeve RVE-4M"


@pytest.mark.parametrize(
    ("heading", "extra", "is_kept"),
    [
        ("BV", 0, False),
        ("Battle Value", 2, False),
        ("Base BV", 99, False),
        ("BV", 99, True),
        ("Points", 0, True),
    ],
)
def test_a_base_battle_value_gives_way_to_the_one_for_the_pilots_skills(heading, extra, is_kept):
    figure = fresh("mech").valuation.base + extra
    (unit,) = read(f"Design,Skills,{heading}\n{REEVE},3/4,{figure}", "r.csv").units
    assert unit.points == (figure if is_kept else None)


def test_a_value_from_another_source_is_a_base_value_like_the_rest_of_its_column():
    base = fresh("mech").valuation.base
    rows = "".join(f"{REEVE},3/4,{figure}\n" for figure in (base, base, base, 1300, 1700))
    # Gunnery 3 and Piloting 4 cost 32% more.
    units = read(f"Design,Skills,BV\n{rows}", "r.csv").units
    assert [unit.points for unit in units] == [None, None, None, 1716, 1700]


def test_a_ships_option_is_no_commander(cardwright, tmp_path):
    ship = CRUISER | {"name": "Proof Cruiser", "options": [{"name": "Power Ram", "points": 5}]}
    write(
        tmp_path,
        {
            "own/ship.yaml": json.dumps(ship),
            "r.txt": "Proof Cruiser, power ram\nProof Cruiser, Hale, Ram, old",
        },
    )
    assert cardwright("roster", "r.txt", "--library", "own", "-o", "r.yaml").code == 0
    entries = asked(Path("r.yaml").read_text("utf-8")).entries
    assert [(each.pilot.name, each.choices["options"], each.damage.notes) for each in entries] == [
        ("", ["power ram"], ()),
        ("Hale", ["Ram"], ("old",)),
    ]


@pytest.mark.parametrize(
    ("words", "pilot", "options"),
    [
        *((f"Power Ram {price}", "", ["Power Ram"]) for price in ("(+5)", "+5 pts", "(5 pts)")),
        ("with a Power Ram and Gilded Prow", "", ["Power Ram", "Gilded Prow"]),
        ("Power Ram, Captain Hale", "Captain Hale", ["Power Ram"]),
        ("Gilded Prows", "", ["Gilded Prows"]),
    ],
)
def test_options_are_known_however_they_are_typed(cardwright, tmp_path, words, pilot, options):
    offered = [{"name": "Power Ram", "points": 5}, {"name": "Heavy Gilded Prow", "points": 10}]
    ship = CRUISER | {"name": "Proof Cruiser", "options": offered}
    write(tmp_path, {"own/ship.yaml": json.dumps(ship), "r.txt": f"Proof Cruiser, {words}"})
    cardwright("roster", "r.txt", "--library", "own", "-o", "r.yaml")
    (entry,) = asked(Path("r.yaml").read_text("utf-8")).entries
    assert (entry.pilot.name, entry.choices["options"], entry.points) == (pilot, options, None)


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("r.txt", "Lantern Class Cruiser\nGimlet", 1),
        ("r.yaml", "kind: roster\nunits: [Lantern Class Cruiser, Gimlet]", 0),
    ],
)
def test_a_short_name_from_another_game_is_questioned(cardwright, tmp_path, name, text, code):
    write(tmp_path, {"own/gimlet.blk": tank("Gimlet", ""), name: text})
    result = cardwright("stats", name, "--library", "own", "--json")
    assert (result.code, '"Gimlet Class Destroyer"' in result.err) == (code, True)


def test_a_design_with_a_dash_in_its_name_stays_whole(cardwright, tmp_path):
    designs = {"own/a.blk": tank("Dray", ""), "own/b.blk": tank("Dray - Late", "")}
    write(tmp_path, designs | {"r.txt": "Dray - Late - Ida Roe\nDray - Early"})
    assert cardwright("roster", "r.txt", "--library", "own", "-o", "r.yaml").code == 0
    entries = asked(Path("r.yaml").read_text("utf-8")).entries
    assert [(each.design.name, each.pilot.name) for each in entries] == [
        ("Dray - Late", "Ida Roe"),
        ("Dray", "Early"),
    ]


ROWS = {"Sheet1": [["Design", "Gunnery"], [REEVE, 3]]}
XLSX_ROW = f'<row r="3"><c r="A3" t="inlineStr"><is><t>{REEVE}</t></is></c><c r="B3"{{}}</c></row>'
ODS_ROW = (
    f'<table:table-row><table:table-cell office:value-type="string"><text:p>{REEVE}</text:p>'
    '</table:table-cell><table:table-cell table:formula="of:=1+2"/></table:table-row>'
)


@pytest.mark.parametrize(
    ("name", "data", "lines"),
    [
        ("r.xlsx", xlsx(ROWS, XLSX_ROW.format("><f>1+2</f><v></v>")), [3]),
        ("r.xlsx", xlsx(ROWS, XLSX_ROW.format("><f>1+2</f>")), [3]),
        ("r.xlsx", xlsx(ROWS, XLSX_ROW.format(' t="str"><f>""</f><v></v>')), []),
        ("r.xlsx", xlsx(ROWS, XLSX_ROW.format("><f>1+2</f><v>3</v>")), []),
        ("r.ods", ods(ROWS, ODS_ROW), [3]),
    ],
    ids=["empty value", "no value", "empty text", "a value", "ods"],
)
def test_a_formula_with_no_result_is_an_error_and_not_a_blank(name, data, lines):
    roster = asked(data, name)
    assert len(roster.entries) == 2
    assert [problem.place.line for problem in roster.problems if "formula" in problem.cause] == lines


@pytest.mark.parametrize("name", ["Proof Cruiser", "Prof Cruiser", "Proof"])
def test_options_are_saved_as_options_while_the_ships_name_is_in_doubt(cardwright, tmp_path, name):
    ship = CRUISER | {"name": "Proof Cruiser", "options": [{"name": "Power Ram", "points": 5}]}
    namesakes = {"own/a.yaml": json.dumps(ship | {"options": []}), "own/b.yaml": json.dumps(ship)}
    write(tmp_path, namesakes | {"r.txt": f"{name}, Power Ram (5 pts), Hale"})
    assert cardwright("roster", "r.txt", "--library", "own", "-o", "r.yaml").code == 1
    (entry,) = asked(Path("r.yaml").read_text("utf-8")).entries
    assert (entry.pilot.name, entry.choices, entry.points) == ("Hale", {"options": ["Power Ram"]}, None)
