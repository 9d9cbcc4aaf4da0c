import pytest

from generator.games.battletech.generation.assignment_tables import TableReader, read_table
from generator.model.source import Source
from generator.pipeline.files.sources import read_file
from generator.pipeline.report import Report
from tests.support.design_files import write, write_zip

MAIN = "# A comment\nMain\nGnat G-1,1\n\nGnat G-1,2\nOx O-1,0\n@Other Table,1\n"
OTHER = "Other Table\nHeron H-1,10\nLevy (Rifle, Foot), 30\n"
SHARES = {"Gnat G-1": 0.75, "Heron H-1": 0.0625, "Levy (Rifle, Foot)": 0.1875}


def shares_of(path, *folders):
    report, shares = Report(), {}
    for name, share, _ in TableReader(read_table(read_file(path)), folders, report).list_designs():
        shares[name] = shares.get(name, 0) + share
    return shares, list(report.warnings)


@pytest.mark.parametrize("other", ["rat/a/Other Table.txt", "rat/a/misnamed.txt", "rat/b/c/misnamed.txt"])
def test_another_table_is_found_by_its_title_and_shares_the_weight_of_its_line(tmp_path, other):
    write(tmp_path, {"rat/a/main.txt": MAIN, other: OTHER})
    assert shares_of(tmp_path / "rat/a/main.txt") == (SHARES, [])


def test_another_table_may_be_zipped_in_an_install_of_the_library(tmp_path):
    write(tmp_path, {"main.txt": MAIN})
    write_zip(tmp_path / "mm/data/rat/default.zip", {"x/other.txt": OTHER})
    assert shares_of(tmp_path / "main.txt", tmp_path / "mm") == (SHARES, [])


@pytest.mark.parametrize(
    ("line", "said"),
    [("@Lost,5", 'no table called "Lost"'), ("@main,5", "leads back to itself"), ("Ox O-1", "is like")],
)
def test_a_line_that_leads_nowhere_is_a_warning(tmp_path, line, said):
    write(tmp_path, {"main.txt": f"Main\nGnat G-1,1\nHeron H-1,1\n{line}\n"})
    shares, (warning,) = shares_of(tmp_path / "main.txt")
    assert shares == {"Gnat G-1": 0.5, "Heron H-1": 0.5}
    assert "main.txt, line 4: " in warning
    assert said in warning


@pytest.mark.parametrize("text", ["", "Gnat G-1\nOx O-1\n", "Lance\nGnat G-1, BV 1,400\nOx O-1, Ana, 3/4\n"])
def test_a_typed_list_is_no_table(text):
    assert read_table(Source("list.txt", text.encode())) is None
