"""Each download is what the command of the same name writes."""

import gzip
import re
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.support.design_files import write
from tests.support.mekhq_campaigns import ROVERS
from tests.support.web_visitor import png, words

BLUE = """
kind: roster
name: Blue
budget: 9000
spare_pilots: [Spare Sam]
forces:
  - name: Lance
    units:
      - {design: Reeve RVE-4M, name: Old Nick, pilot: {name: Ana, gunnery: 3}, damage: {left_arm: 2}}
      - {design: Whippet WPT-2S, status: reserve}
  - name: Wing
    units: [{design: Petrel PTL-3, rules: override-space}]
"""
RED = "kind: roster\nname: Red\nunits: [Sleet Prime, {design: Petrel PTL-3, rules: override-space}]"


@pytest.fixture
def blue(visitor, tmp_path):
    write(tmp_path, {"Blue.yaml": BLUE, "Red.yaml": RED})
    visitor.drop("roster", {"Blue.yaml": BLUE, "Red.yaml": RED})
    return visitor


@pytest.fixture
def written(cardwright, tmp_path):
    def run(command, output):
        result = cardwright(*command.split(), "-o", output)
        assert result.code == 0, result.err
        return (tmp_path / output).read_bytes()

    return run


@pytest.mark.parametrize(
    ("settings", "query", "options"),
    [
        ({"size": "compact", "backs": "yes"}, "", "--size compact --backs"),
        ({"page_per_force": "yes", "bleed": "yes"}, "", "--page-per-force"),
        ({}, "?only=Wing", "--only Wing"),
    ],
)
def test_the_pack(blue, written, settings, query, options):
    for field, value in settings.items():
        blue.post("/roster/settings", field=field, value=value)
    assert blue.file(f"/roster.pdf{query}") == written(f"roster Blue.yaml --no-reference {options}", "p.pdf")


def test_a_bleed_gives_a_file_for_each_size_of_page(blue, written, tmp_path):
    for field, value in (("paper", "card"), ("bleed", "yes")):
        blue.post("/roster/settings", field=field, value=value)
    written("roster Blue.yaml --no-reference --paper card --bleed", "Blue.pdf")
    archive = ZipFile(BytesIO(blue.file("/roster.pdf")))
    assert {name: archive.read(name) for name in archive.namelist()} == {
        name: (tmp_path / name).read_bytes() for name in ("Blue.pdf", "Blue-sheets.pdf")
    }


def test_two_sides_and_their_counters(blue, written):
    page = blue.shelf("face", "Red")
    assert "Blue vs Red" in page.select_one("#pictures").get_text()
    assert blue.file("/roster.pdf") == written("roster Blue.yaml Red.yaml --no-reference", "p.pdf")
    assert blue.file("/roster/counters.pdf") == written("counters Blue.yaml Red.yaml", "c.pdf")


def test_just_the_cards_that_changed_since_a_copy(blue, written, tmp_path):
    blue.shelf("copy")
    blue.set("roster", "forces.0.units.0", "damage.head", "1")
    (tmp_path / "now.yaml").write_bytes(blue.file("/roster.yaml"))
    key = list(blue.state.store.load().shelf)[-1]
    expected = written("roster now.yaml --since Blue.yaml --no-reference", "p.pdf")
    assert blue.file(f"/roster.pdf?since={key}") == expected


def test_the_tablet_file(blue, written):
    def without_id(html):
        return re.sub(rb'"id": ?"[0-9a-f]{16}"|sha256-[^\']+|<!--.*?-->', b"", html).strip()

    assert without_id(blue.file("/roster.html")) == without_id(written("roster Blue.yaml", "t.html"))


@pytest.mark.parametrize(("ending", "lacks"), [("mul", "own name"), ("csv", "which boxes are crossed off")])
def test_an_export_and_what_it_cannot_hold(blue, written, ending, lacks):
    assert blue.file(f"/roster.{ending}") == written("roster Blue.yaml", f"out.{ending}")
    assert lacks in " ".join(words(blue.get("/roster"), "#said-files .warning"))


def test_every_design_embedded(blue, written, tmp_path):
    (tmp_path / "page.yaml").write_bytes(blue.file("/roster.yaml?embed"))
    assert b"kind: mech" in (tmp_path / "page.yaml").read_bytes()
    assert written("roster page.yaml --no-reference", "p.pdf") == blue.file("/roster.pdf")


def test_the_zip_of_a_roster_with_pictures(blue, written, tmp_path):
    blue.give_picture("forces.0.units.0", "mini.png", png("red"))
    blue.give_picture("forces.0", "badge.png", png("blue"))
    ZipFile(BytesIO(blue.file("/roster.zip"))).extractall(tmp_path / "sent")
    assert written("roster sent/Blue.yaml --no-reference", "p.pdf") == blue.file("/roster.pdf")


def test_a_campaign(visitor, written, tmp_path):
    campaign = gzip.compress(ROVERS.encode())
    (tmp_path / "rovers.cpnx.gz").write_bytes(campaign)
    visitor.drop("roster", {"rovers.cpnx.gz": campaign})
    assert visitor.file("/roster.pdf") == written("roster rovers.cpnx.gz --no-reference", "p.pdf")


def test_the_counters_say_nothing_of_a_units_own_warnings(visitor):
    ship = "{design: Tribune Light Cruiser, name: Encounter, warnings: [Mind the counterweight.]}"
    visitor.drop("roster", {"r.yaml": f"kind: roster\nunits: [{ship}]"})
    assert visitor.file("/roster/counters.pdf").startswith(b"%PDF")
    assert [notice.level for notice in visitor.state.notices] == ["done"]
