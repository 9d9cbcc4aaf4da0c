import datetime
import io
import zipfile

import pytest

from generator.formats.spreadsheet.workbook import WORKBOOK_UNPACKED_BYTES
from generator.model.errors import CardwrightError
from generator.model.unit import Pilot
from tests.support.units import asked
from tests.support.workbooks import HIDDEN, WRITERS, ods, ods_cell, xls, xlsx

ROWS = [
    ["My force"],
    [""],
    ["Design", "Pilot", "Gunnery", "Piloting", "BV"],
    ["Dray T-1", "Zoë", 3, 4.0, 900],
]
ONE = {"Able": ROWS}
each_format = pytest.mark.parametrize("suffix", WRITERS)


def book(sheets, suffix=".xlsx"):
    return asked(WRITERS[suffix](sheets), f"force{suffix}")


@each_format
def test_one_sheet_is_the_roster(suffix):
    roster = book({**ONE, "Sheet2": []}, suffix)
    ((entry, force),) = roster.listed()
    assert (entry.design.name, entry.pilot, entry.points) == ("Dray T-1", Pilot("Zoë", "", 3, 4), 900)
    assert (str(entry.place), force, roster.warnings) == (f"force{suffix}, line 4", (), ())


@each_format
def test_a_date_for_skills_is_named(suffix):
    (entry,) = book({"A": [["Design", "Skills"], ["Dray", datetime.date(2026, 3, 4)]]}, suffix).entries
    assert "made a date" in entry.problems[0].cause


def test_several_sheets_are_forces_and_the_others_are_named():
    others = {"Costs": [["Ammo", 3]], "Pilots": [["Name", "Gunnery"], ["Al", 3]], HIDDEN: ROWS}
    roster = book({**others, **ONE, "Baker": ROWS, "Sheet3": ROWS})
    assert [(entry.place.file, *force) for entry, force in roster.listed()] == [
        *(("force.xlsx [Able]", "Able"), ("force.xlsx [Baker]", "Baker"), ("force.xlsx [Sheet3]",))
    ]
    hidden, unread = roster.warnings
    assert f'"{HIDDEN}"' in hidden and '"Costs", "Pilots"' in unread


def test_a_formula_that_failed_is_an_error():
    failed = '<row r="5"><c r="A5" t="str"><v>Tern</v></c><c r="C5" t="e"><v>#N/A</v></c></row>'
    assert '"#N/A"' in asked(xlsx(ONE, failed), "a.xlsx").entries[1].problems[0].cause


def far_off(cell, line):
    return xlsx(ONE, f'<row r="{line}"><c r="{cell}{line}"><v>1</v></c></row>')


def repeated(rows, columns):
    cell = ods_cell("x").replace(" ", f' table:number-columns-repeated="{columns}" ', 1)
    return ods(ONE, f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>')


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("corner.xlsx", far_off("XFD", 1_048_576), "too large"),
        ("wide.xlsx", far_off("ALL", 50_000), "stray cell"),
        ("low.xlsx", far_off("C", 1_048_576), "stray cell"),
        ("corner.xls", xls(ONE, far_off=(65_535, 255)), "stray cell"),
        ("repeats.ods", repeated(5_000, 10_000), "stray cell"),
        ("far.ods", repeated(1_000_000, 16_000), "stray cell"),
        ("cut.xlsx", xlsx(ONE)[:300], "damaged"),
        ("page.xls", b"<html></html>", "not a workbook"),
        ("sums.xlsx", xlsx({"A": [["Ammo", 3]]}), "No sheet has units"),
        ("force.numbers", b"PK", "as .xlsx"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(name, data, words):
    with pytest.raises(CardwrightError, match=words):
        asked(data, name)


def test_a_compressed_bomb_is_refused_unopened():
    data = io.BytesIO(xlsx(ONE))
    with (
        zipfile.ZipFile(data, "a", zipfile.ZIP_DEFLATED) as archive,
        archive.open("xl/sharedStrings.xml", "w") as file,
    ):
        for _ in range(101):
            file.write(bytes(WORKBOOK_UNPACKED_BYTES // 100))
    with pytest.raises(CardwrightError, match="once unpacked"):
        asked(data.getvalue(), "bomb.xlsx")


def test_a_folder_gives_its_workbooks_but_no_lock_file_and_no_list(cardwright, tmp_path):
    (tmp_path / "force.xlsx").write_bytes(xlsx({"A": [["Design"], ["Reeve RVE-4M"]]}))
    (tmp_path / "~$force.xlsx").write_bytes(b"Al")
    (tmp_path / "readme.txt").write_text("Aurochs AUR-3F")
    result = cardwright("stats", "--json", tmp_path)
    assert (result.code, result.err, result.out.count("\n")) == (0, "", 1)
    assert "Reeve" in result.out
