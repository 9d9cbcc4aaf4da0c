"""Printing a job again removes its cards that are out of date, and nothing else."""

import shutil
from pathlib import Path

import pytest

from generator.pipeline.files.user_folders import cache_folder
from tests.support.design_files import roster, tank, write

LOST_VOLE = "{design: Vole.blk, status: destroyed}"


@pytest.fixture
def split(cardwright, tmp_path):
    write(tmp_path, {f"{name}.blk": tank(name) for name in ("Brock", "Vole", "Stoat")})

    def run(*units, file="r.yaml", command="roster", output="out"):
        write(tmp_path, {file: roster(*units)})
        options = ["--no-reference"] if command == "roster" else []
        return cardwright(command, file, "--split", "-o", output, *options)

    return run


def cards():
    return {path.stem for path in Path("out").iterdir()} - {"Summary"}


@pytest.mark.parametrize("command", ["roster", "cards"])
@pytest.mark.parametrize("later", [["Brock.blk", LOST_VOLE], ["Brock.blk"]], ids=["destroyed", "sold"])
def test_a_unit_that_is_gone_loses_its_card(split, command, later):
    split("Brock.blk", "Vole.blk", command=command)
    code, out, _ = split(*later, command=command)
    assert (code, cards()) == (0, {"Brock"})
    assert f"Removed {Path('out/Vole.pdf')}, which is out of date." in out


def test_renumbered_units_and_pictures(split):
    split("Brock.blk", "Brock.blk", command="cards", output="out/x.png")
    assert cards() == {"x - Brock #1", "x - Brock #2"}
    split("Brock.blk", command="cards", output="out/x.png")
    assert cards() == {"x"}


def test_a_job_is_the_same_from_another_folder(split, cardwright, monkeypatch, tmp_path):
    split("Brock.blk", "Vole.blk")
    write(tmp_path, {"r.yaml": roster("Stoat.blk")})
    with monkeypatch.context() as patch:
        patch.chdir("out")
        cardwright("cards", "../r.yaml", "--split", "-o", ".")
    assert cards() == {"Stoat"}


@pytest.mark.parametrize("command", ["roster", "cards"])
def test_a_roster_saved_under_a_new_name_loses_its_destroyed_units_card(split, command):
    split("Brock.blk", "Vole.blk", file="before.yaml", command=command)
    split("Brock.blk", LOST_VOLE, file="after.yaml", command=command)
    assert cards() == {"Brock"}


def test_so_does_one_whose_earlier_run_left_no_note(split):
    split("Brock.blk", "Vole.blk")
    shutil.rmtree(cache_folder("results"))
    split("Brock.blk", LOST_VOLE)
    assert cards() == {"Brock"}


def test_another_jobs_cards_stay_even_where_names_are_shared(split):
    split("../Vole.blk", "../Stoat.blk", file="red/r.yaml")
    for _ in range(2):
        split("../Brock.blk", "{design: ../Vole.blk, status: destroyed}", file="blue/r.yaml")
    assert cards() == {"Brock", "Vole", "Stoat"}


def test_the_users_files_stay_and_so_do_copied_and_annotated_cards(split, tmp_path):
    split("Brock.blk", "Vole.blk", "Stoat.blk")
    shutil.copy("out/Vole.pdf", "out/Vole in May.pdf")
    write(tmp_path, {"out/Vole.pdf": Path("out/Vole.pdf").read_bytes() + b"a note", "out/Stoat.pdf": "mine"})
    split("Brock.blk", LOST_VOLE)
    assert cards() == {"Brock", "Vole", "Vole in May", "Stoat"}


def test_a_failed_units_card_is_kept_and_named_until_a_run_succeeds(split, tmp_path):
    split("Brock.blk", "Vole.blk", "Stoat.blk")
    write(tmp_path, {"Stoat.blk": ""})
    code, _, err = split("Brock.blk", LOST_VOLE, "Stoat.blk")
    assert (code, cards()) == (1, {"Brock", "Stoat"})
    assert f"warning: {Path('out/Stoat.pdf')}: This is from an earlier run. It is kept" in err
    split("Brock.blk")
    assert cards() == {"Brock"}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (roster("Vole.blk"), roster("Brock.blk", LOST_VOLE)),
        (
            "kind: roster\nname: Red\nunits: [Brock.blk, Vole.blk]",
            f"kind: roster\nname: Blue\nunits: [Brock.blk, {LOST_VOLE}]",
        ),
    ],
    ids=["other units", "another name"],
)
def test_another_rosters_only_further_card_stays(split, cardwright, tmp_path, first, second):
    write(tmp_path, {"a.yaml": first, "b.yaml": second})
    cardwright("cards", "a.yaml", "--split", "-o", "out")
    _, _, err = cardwright("cards", "b.yaml", "--split", "-o", "out")
    assert cards() == {"Brock", "Vole"}
    assert "printed from another roster" in err
