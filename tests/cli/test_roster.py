import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from generator.pipeline.library.names import open_library
from generator.pipeline.printing.pack import build
from generator.pipeline.report import Report
from tests.support.cards import bookmarks, pdf_pages
from tests.support.design_files import roster, tank, write
from tests.support.paths import DESIGNS, MEGAMEK, SHARED

PETREL, PACK = "Petrel PTL-3", Path("output/r.pdf")
SHEET = "Name,Pilot,Gunnery,Piloting,Force\nReeve RVE-4M,Ana Weiß,3,4,Alpha\nPetrel PTL-3,José,4,5,Beta\n"
# Not `ru_maxrss`, which a child inherits from the tests' own process.
PEAK = """import atexit, pathlib
from generator.cli.app import main
status = pathlib.Path("/proc/self/status")
atexit.register(lambda: print(*(line for line in status.read_text("utf-8").splitlines() if "VmHWM" in line)))
main()"""
MUL = """<unit>
<entity chassis="Petrel" model="PTL-3"><pilot name="Ana Ruiz" gunnery="3" piloting="4"/>
<location index="0"><armor points="31"/></location></entity>
<entity chassis="Nonesuch" model="X-1"><pilot name="Bo Lind" gunnery="4" piloting="5"/>
<location index="0"><armor points="1"/></location></entity>
</unit>"""


@pytest.fixture
def pack(cardwright, tmp_path):
    def run(text, *options, name="r.yaml"):
        write(tmp_path, {name: text})
        return cardwright("roster", name, "--no-reference", *options)

    return run


def page_given(summary, label):
    """The last figure of a unit's row, for units with no skills or damage."""
    return int(re.search(rf"{re.escape(label)} \S+ (?:[\d/]+ )?– [\d,]+ [\d,]+ (\d+)", summary)[1])


def test_the_sample_campaign_prints_by_name_with_the_references_that_it_uses(cardwright):
    result = cardwright("roster", "campaign")
    assert result.code == 0
    summary, *pages = pdf_pages("output/campaign.pdf")
    for words in ("Marrow Reach", "Ilse Varga", "Gannet Squadron", "Long Odds", "Patient Creditor"):
        assert words in summary
    for words in ("Ilse Varga", "Ruth Adeyemi", "Józef Wrona", "Anselm Roy", "Priya Salazar", "Halvard Osei"):
        assert words in " ".join(pages)
    (reference,) = Path("output").glob("campaign-reference.*")
    text = " ".join(pdf_pages(reference)) if reference.suffix == ".pdf" else reference.read_text("utf-8")
    assert ("Fighter missiles" in text, "Gothic" in text) == (True, False)


def test_summary_bookmarks_and_pages_agree(pack):
    forces = (
        f"[{{name: 3025, units: [{PETREL}, Cairn (3015), {PETREL}]}}, {{name: No, units: [Reeve RVE-4M]}}]"
    )
    assert pack(f"kind: roster\nforces: {forces}").code == 0
    summary, *_ = pages = pdf_pages(PACK)
    marks = bookmarks(PACK)
    assert marks[:5] == [
        (0, "Summary", 1),
        (0, "3025", 2),
        (1, f"{PETREL} #1", 2),
        (1, f"{PETREL} #2", 2),
        (1, "Cairn (3015)", 3),
    ]
    for _, label, page in (mark for mark in marks if mark[0]):
        assert page_given(summary, label) == page
        assert label in pages[page - 1]
        assert f"PAGE {page}" in pages[page - 1]
    assert "3025 — 3 units · 4,300 tons" in summary
    assert list(PACK.parent.iterdir()) == [PACK]


def test_a_long_summary_counts_its_own_pages_and_cards_laid_out_twice_are_the_same(pack, monkeypatch):
    text = roster(f"{{design: {PETREL}, count: 70}}")
    pack(text)
    pages, kept = pdf_pages(PACK), PACK.read_bytes()
    assert len(pages) == 2 + 35
    assert page_given(pages[1], f"{PETREL} #70") == 37
    monkeypatch.setattr(build, "KEPT_CARDS", 4)
    pack(text)
    assert PACK.read_bytes() == kept


def test_one_broken_and_one_unknown_of_twelve(pack, tmp_path):
    write(tmp_path, {"broken.blk": tank("Brock")[:80]})
    result = pack(roster(*[PETREL] * 5, "broken.blk", "Nonesuch X-1", *[PETREL] * 5))
    summary, *pages = pdf_pages(PACK)
    assert (result.code, " ".join(pages).count(PETREL)) == (1, 10)
    for said in (result.err, summary):
        assert "broken.blk" in said
        assert "line 10: There is no design called" in said
        assert "Nonesuch X-1" in said


def test_a_destroyed_unit_is_on_the_summary_only_until_clean(pack):
    text = roster(f"{{design: {PETREL}, damage: {{nose: 2}}}}", "{design: Reeve RVE-4M, status: destroyed}")
    assert pack(text).code == 0
    summary, cards = pdf_pages(PACK)
    assert all(words in summary for words in ("Reeve", "Destroyed", "Damaged; armor"))
    assert "Reeve" not in cards
    pack(text, "--clean")
    cleaned = PACK.read_bytes()
    pack(roster(PETREL, "Reeve RVE-4M"))
    assert PACK.read_bytes() == cleaned


def test_fatal_damage_destroys_a_unit_and_a_squadrons_member(pack):
    members = f"[{{design: {PETREL}, damage: {{si: 2}}}}, {PETREL}]"
    pack(
        roster(
            f"{{design: {PETREL}, name: Gone, damage: {{si: 2}}}}", f"{{squadron: Gold, fighters: {members}}}"
        )
    )
    summary, sheet = pdf_pages(PACK)
    assert "DESTROYED 2" in summary
    assert "1 of 2 destroyed" in summary
    assert "Gone" not in sheet


def test_the_pilot_is_on_every_kind_of_card(pack):
    one_of_each = {entry.kind: entry.name for entry in open_library((), Report()).entries}
    units = [f"{{design: '{name}', pilot: Ace of {kind}}}" for kind, name in one_of_each.items()]
    assert pack(roster(*units)).code == 0
    cards = " ".join(pdf_pages(PACK)[1:])
    assert len(one_of_each) >= 14
    assert [kind for kind in one_of_each if f"Ace of {kind}" not in cards] == []


def test_a_fleet_has_points_and_no_columns_of_another_game(cardwright):
    assert cardwright("roster", DESIGNS / "gothic" / "fleet.yaml", "--no-reference").code == 0
    summary = pdf_pages("output/fleet.pdf")[0]
    assert "Last Candle · Lantern Class Cruiser Cruiser" in summary
    # The battleship's 2 bays and the 6 of the carrier that lays no mines.
    assert "Attack craft limit: 8" in summary
    assert [head in summary for head in ("POINTS", "TONS", "BV", "SKILLS")] == [True, False, False, False]


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
@pytest.mark.parametrize("command", [["cards"], ["roster", "--no-reference"]])
def test_1000_cards_need_under_twice_the_memory_of_100(tmp_path, command):
    def peak(count):
        write(tmp_path, {"t.blk": tank("Brock"), "r.yaml": roster(f"{{design: t.blk, count: {count}}}")})
        run = subprocess.run(
            [sys.executable, "-c", PEAK, *command, "r.yaml"], check=True, capture_output=True
        )
        return int(run.stdout.split()[-2])

    assert peak(1000) < 2 * peak(100)


def test_a_page_per_force(pack):
    text = f"kind: roster\nforces: [{{name: A, units: [{PETREL}]}}, {{name: B, units: [{PETREL}]}}]"
    pack(text)
    assert len(pdf_pages(PACK)) == 2
    pack(text, "--page-per-force")
    assert len(pdf_pages(PACK)) == 3


def test_split_writes_the_summary_and_each_unit(pack):
    assert pack(roster(PETREL, PETREL), "--split").code == 0
    assert {path.stem for path in Path("output/r").iterdir()} == {"Summary", f"{PETREL} #1", f"{PETREL} #2"}


def test_letter_and_a4_say_the_same_and_names_stay_text(pack):
    name = 'Łódź Зверь 武士 <b>Tom & "Jerry"</b> {{ 7*7 }}'
    texts = []
    for paper in ("letter", "a4"):
        pack(roster(PETREL, "Cairn (3015)", name=f"'{name}'"), "--paper", paper, "--mono")
        texts.append(pdf_pages(PACK))
    assert texts[0] == texts[1]
    assert name in texts[0][0]


@pytest.mark.parametrize(
    "saved",
    [
        SHEET.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        SHEET.replace(",", "\t").encode("utf-16"),
        f"Our force,,,,\n,,,,\n{SHEET.replace('Alpha', 'Alpha' + chr(10) + ',,,,')}\n".encode("utf-8-sig"),
        SHEET.replace("Name,Pilot", "NAME,pilot").replace("Reeve RVE-4M", "reeve  rve-4m"),
    ],
)
def test_a_roster_saved_by_a_spreadsheet_gives_the_same_pack(pack, saved):
    assert pack(SHEET, name="r.csv").code == 0
    clean = PACK.read_bytes()
    assert "Ana Weiß" in pdf_pages(clean)[1]
    assert pack(saved, name="r.csv").code == 0
    assert PACK.read_bytes() == clean


def test_the_same_roster_gives_the_same_bytes_in_another_process():
    for seed in "12":
        command = [
            sys.executable,
            "-m",
            "generator",
            "roster",
            "campaign",
            "--no-reference",
            "-o",
            f"{seed}.pdf",
        ]
        subprocess.run(command, env={**os.environ, "PYTHONHASHSEED": seed}, check=True, capture_output=True)
    assert Path("1.pdf").read_bytes() == Path("2.pdf").read_bytes()


@pytest.mark.parametrize(
    ("file", "words"), [("gone.mul", "no such file"), ("gone", "no such file"), (DESIGNS, "one roster")]
)
def test_file_must_be_one_roster(cardwright, file, words):
    result = cardwright("roster", file)
    assert (result.code, words in result.err) == (1, True)


def test_a_saved_roster_prints_the_same_pack_from_another_folder(pack, cardwright, tmp_path):
    write(tmp_path, {"tanks/t.blk": tank("Brock")})
    pack(roster("{design: tanks/t.blk, pilot: No, damage: {front: 2}}", f"{{design: {PETREL}, count: 2}}"))
    assert cardwright("roster", "r.yaml", "-o", "game 2/next.yaml").code == 0
    assert cardwright("roster", "game 2/next.yaml", "--no-reference").code == 0
    assert Path("output/next.pdf").read_bytes() == PACK.read_bytes()


def test_a_mul_prints_and_saves_its_damage_and_keeps_an_unknown_unit(pack, cardwright):
    result = pack(MUL, name="r.mul")
    before = pdf_pages(PACK)
    assert (result.code, "Damaged; armor 82%" in before[0], "Ana Ruiz" in before[1]) == (1, True, True)
    assert cardwright("roster", "r.mul", "-o", "r.yaml").code == 1
    saved = Path("r.yaml").read_text("utf-8")
    assert all(words in saved for words in ("nose: 31", "Nonesuch X-1", "Bo Lind"))


@pytest.mark.parametrize("target", ["r.yaml", "p.yaml"])
def test_saving_never_replaces_a_yaml_file(pack, tmp_path, target):
    files = {"r.yaml": roster("p.yaml"), "p.yaml": f"kind: unit\ndesign: {PETREL}"}
    write(tmp_path, files)
    result = pack(files["r.yaml"], "-o", target)
    assert (result.code, "exists already" in result.err, Path(target).read_text("utf-8")) == (
        1,
        True,
        files[target],
    )


@pytest.mark.catalogue
def test_both_real_rosters_print_against_the_catalogue_and_survive_saving(cardwright):
    for path in sorted((SHARED / "data" / "rosters").iterdir()):
        assert cardwright("roster", path, "--library", MEGAMEK, "--no-reference", "-o", "a.pdf").code == 0
        assert cardwright("roster", path, "--library", MEGAMEK, "-o", f"{path.stem}.yaml").code == 0
        cardwright("roster", f"{path.stem}.yaml", "--library", MEGAMEK, "--no-reference", "-o", "b.pdf")
        assert len(pdf_pages("a.pdf")) >= 3
        assert pdf_pages("a.pdf") == pdf_pages("b.pdf")


def test_a_pack_gives_one_count_of_its_units(cardwright):
    said = cardwright("roster", "campaign", "--no-reference").out
    assert len(re.findall(r"\d+ units", said)) == 1
    assert re.search(r"Wrote a summary and \d+ cards to ", said)
