"""No work and no field is lost."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from generator.model.document import Document
from generator.model.errors import CardwrightError
from generator.web.work.workspace import work_folder
from tests.support.paths import DESIGNS, SHARED
from tests.support.web_visitor import BAILIFF, TANK, Visitor, mul, words

ODD = """
Kind: Roster
Name: 3025
notes: [First, "Second: with a colon"]
forces:
  - name: No
    forces:
      - units:
          - Reeve RVE-4M
          - design: Reeve RVE-4M
            Pilot: &crew Remy Sato
            Damage: {Left Arm: 2, armor_left: {head: 3}, criticals: {gyro: 1}, notes: 武士 007}
            groups: [[Medium Laser]]
            warnings: [Borrowed]
          - {design: Nowhere NW-1, pilot: *crew, colour: red}
units:
  - {design: missing.blk, count: 02}
"""
TIDY = """
kind: roster
name: 3025
notes: [First, "Second: with a colon"]
forces:
  - name: No
    forces:
      - units:
          - design: Reeve RVE-4M
          - design: Reeve RVE-4M
            pilot: {name: Remy Sato}
            damage: {left_arm: 2, armor_left: {head: 3}, criticals: {gyro: 1}, notes: [武士 007]}
            groups: [[Medium Laser]]
            warnings: [Borrowed]
          - {design: Nowhere NW-1, pilot: {name: Remy Sato}, colour: red}
units:
  - {design: missing.blk, count: 2}
"""
GOTHIC = {path.name: path.read_bytes() for path in (DESIGNS / "gothic").glob("*.yaml")}


def elsewhere(monkeypatch, tmp_path):
    monkeypatch.setenv("CARDWRIGHT_HOME", str(tmp_path / "another machine"))
    return Visitor()


def test_opening_then_saving_loses_no_field_of_the_sample(visitor):
    text = (DESIGNS / "campaign.yaml").read_text(encoding="utf-8")
    visitor.drop("roster", {"r.yaml": text})
    assert visitor.saved() == Document(text, "r.yaml").data


def test_saving_tidies_the_spelling_and_keeps_what_is_wrong(visitor):
    visitor.drop("roster", {"r.yaml": ODD})
    assert visitor.saved() == Document(TIDY, "").data


def test_an_edit_changes_its_own_key_alone(visitor):
    visitor.drop("roster", {"r.yaml": ODD})
    visitor.set("roster", "forces.0.forces.0.units.0", "pilot.hits", "1")
    visitor.set("roster", "forces.0.forces.0.units.1", "pilot.gunnery", "3")
    visitor.set("roster", "forces.0.forces.0.units.1", "damage.left_arm", "4")
    expected = Document(TIDY, "").data
    units = expected["forces"][0]["forces"][0]["units"]
    units[0]["pilot"] = {"hits": "1"}
    units[1]["pilot"]["gunnery"] = "3"
    units[1]["damage"]["left_arm"] = "4"
    assert visitor.saved() == expected


def test_keys_without_a_field_are_listed(visitor):
    visitor.drop("roster", {"r.yaml": ODD})
    page = visitor.get("/roster", at="forces.0.forces.0.units.1")
    assert words(page, "#kept span") == ["criticals ×", "warnings ×"]


@pytest.mark.parametrize(
    "files",
    [
        GOTHIC,
        {"r.yaml": "kind: roster\nunits: [Tumbril T1, units/b.yaml]", "t.blk": TANK, "b.yaml": BAILIFF},
        {"r.csv": "Design,Pilot\nTumbril T1,Ana\n", "t.blk": TANK.replace("\n", "\r\n").encode("utf-16")},
        {
            "r.yaml": "kind: roster\nunits: [{design: u.yaml, pilot: B}, {design: s.yaml, count: 2}, u.yaml]",
            "u.yaml": "kind: unit\ndesign: b.yaml\nname: Old Reliable\npilot: Al",
            "s.yaml": "kind: squadron\nname: Red\nfighters: [{design: Petrel PTL-3, count: 2}]",
            "b.yaml": BAILIFF,
        },
    ],
    ids=["paths", "names", "spreadsheet", "unit and squadron files"],
)
def test_a_saved_roster_needs_none_of_its_uploads(visitor, files, cardwright, monkeypatch, tmp_path):
    shown = visitor.drop("roster", files)
    assert not words(shown, "main .error")
    saved, pack = visitor.file("/roster.yaml"), visitor.file("/roster.pdf")

    other = elsewhere(monkeypatch, tmp_path)
    reopened = other.drop("roster", {"saved.yaml": saved})
    assert not words(reopened, "main .error")
    assert words(reopened, "#own-side span") == words(shown, "#own-side span")
    assert other.file("/roster.pdf") == pack
    (tmp_path / "Unnamed roster.yaml").write_bytes(saved)
    assert cardwright("roster", "Unnamed roster.yaml", "-o", "pack.pdf", "--no-reference").code == 0
    assert (tmp_path / "pack.pdf").read_bytes() == pack


@pytest.mark.catalogue
def test_a_ship_from_an_uploaded_catalogue_is_saved_whole(visitor, monkeypatch, tmp_path):
    folder = SHARED / "data" / "bfg" / "catalogues"
    files = [*folder.glob("*.gst"), next(path for path in sorted(folder.iterdir()) if "Chaos" in path.name)]
    visitor.drop("roster", {path.name: path.read_bytes() for path in files})
    entries = "[Styx Class Heavy Cruiser, {design: Desolator Class Battleship, options: [Mark of Khorne]}]"
    shown = visitor.drop("roster", {"r.yaml": f"kind: roster\nunits: {entries}"})
    saved, other = visitor.file("/roster.yaml"), elsewhere(monkeypatch, tmp_path)
    reopened = other.drop("roster", {"saved.yaml": saved})
    assert not words(reopened, "main .error")
    assert words(reopened, "#list .row") == words(shown, "#list .row")
    assert "launch bays" in other.printed().lower()


def test_a_design_dropped_later_mends_the_entry_that_names_it(visitor):
    assert words(visitor.drop("roster", {"r.yaml": "kind: roster\nunits: [Tumbril T1]"}), "#list .error")
    page = visitor.drop("roster", {"tank.blk": TANK})
    assert not words(page, "#list .error")
    assert words(page, "#list .row b") == ["Tumbril T1"]


def test_a_zip_of_a_roster_and_its_designs_opens(visitor):
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in GOTHIC.items():
            archive.writestr(f"fleet/{name}", data)
    assert not words(visitor.drop("roster", {"fleet.zip": packed.getvalue()}), "main .error")
    assert "Light Unbidden" in visitor.printed()


def test_a_broken_file_does_not_replace_a_sound_one(visitor):
    visitor.drop("cards", {"tank.blk": TANK})
    assert words(visitor.drop("cards", {"tank.blk": TANK[:20]}), "#said-files .error")
    assert "Tumbril" in visitor.printed("cards")


def test_a_squadron_is_saved_as_a_squadron_file(visitor):
    visitor.edit("squadron", "add", design="Petrel PTL-3")
    assert visitor.saved("squadron") == {"kind": "squadron", "fighters": [{"design": "Petrel PTL-3"}]}


def test_work_and_uploads_outlive_the_server(visitor):
    visitor.drop("roster", {"tank.blk": TANK})
    visitor.set("roster", "units.0", "pilot.name", "Ana")
    (row,) = words(Visitor().get("/roster"), "#list .row")
    assert row.startswith("Tumbril T1 Ana")


@pytest.mark.parametrize(
    ("stored", "said"),
    [('{"format": 3}', "A newer cardwright"), ('{"form', "cannot be read"), ("[]", "cannot be read")],
)
def test_stored_work_that_cannot_be_used_is_left_alone(stored, said):
    path = work_folder() / "work.json"
    path.parent.mkdir(parents=True)
    path.write_text(stored)
    with pytest.raises(CardwrightError, match=said):
        Visitor()
    assert path.read_text("utf-8") == stored


@pytest.mark.parametrize("found_by", ["drop", "library"])
def test_imported_damage_waits_on_the_page_until_its_design_is_found(visitor, tmp_path, found_by):
    hurt = '<pilot name="Al" hits="2"/><location index="1"><armor points="1"/></location>'
    visitor.drop("roster", {"game.mul": mul(("Tumbril T1", hurt))})
    visitor.set("roster", "units.0", "name", "Old Ox")
    if found_by == "drop":
        visitor.drop("roster", {"tumbril.blk": TANK})
    else:
        (tmp_path / "own").mkdir()
        (tmp_path / "own" / "tumbril.blk").write_text(TANK)
        visitor = Visitor((tmp_path / "own",))
        visitor.set("roster", "units.0", "pilot.gunnery", "3")
    (entry,) = visitor.saved()["units"]
    assert (entry["name"], entry["damage"]) == ("Old Ox", {"armor_left": {"front": "1"}})
