import pytest

from tests.support.design_files import mech, tank, write, write_zip

BROKEN = [
    ("mine.yaml", "kind: fighter\nname: Petrel\nmodel: PTL-3\ntons: heavy\n"),
    ("mine.yaml", "kind: fighter\r\nname: 'Petrel'\r\nmodel: PTL-3  # mine\r\narmor: {nose: 3\r\n"),
    ("mine.yaml", "name: Petrel\nmodel: PTL-3\ntons: 30\n"),
    ("mine.yaml", "kind: figter\nname: Petrel\nmodel: PTL3\n"),
    ("mine.mtf", mech("Petrel", "PTL-3")[:200]),
    ("mine.mtf", mech("Petrel", "PTL-3").replace("mass:50", "mass:much")),
    ("mine.blk", tank("Petrel", "PTL-3", unit_type="Dragon")),
    ("Petrel PTL-3.mtf", "chassis:Petr\nmass:x"),
    ("petrel_ptl-3.blk", ""),
]


@pytest.mark.parametrize(("file", "text"), BROKEN)
def test_a_broken_design_is_named_and_no_sample_stands_in(cardwright, tmp_path, file, text):
    folder = write(tmp_path / "own", {file: text, "sound.blk": tank("Brock")})
    results = [cardwright("stats", "Petrel PTL-3", "--library", folder) for _ in range(2)]
    assert file in cardwright("library", "add", folder).err
    results.append(cardwright("stats", "Petrel PTL-3"))
    assert [(result.code, file in result.err, result.out) for result in results] == [(1, True, "")] * 3
    assert file in cardwright("library", "list").err
    assert file in cardwright("library", "search", "petrel").err
    assert cardwright("stats", "Petrel PTL-3 (sample)").code == 0
    (folder / file).unlink()
    assert cardwright("stats", "Petrel PTL-3").code == 0


def test_the_official_design_does_not_stand_in_for_a_broken_version(cardwright, tmp_path):
    write_zip(tmp_path / "mm/data/mekfiles/unit_files.zip", {"a.mtf": mech("Tomcat", "A", "Lynx")})
    write(
        tmp_path / "mm/userdata/data/mekfiles", {"mine.mtf": "chassis:Tomcat\nmodel:A\nclanname:Lynx\nmass:x"}
    )
    result = cardwright("stats", "Lynx A", "--library", "mm")
    assert (result.code, "mine.mtf" in result.err) == (1, True)


def test_a_zip_that_cannot_be_opened_is_named_whenever_the_library_is_used(cardwright, tmp_path):
    write(tmp_path / "own", {"designs.zip": "cut off"})
    assert (
        "designs.zip: This zip cannot be opened"
        in cardwright("stats", "Petrel PTL-3", "--library", "own").err
    )


def test_an_unknown_name_may_be_in_a_broken_catalogue(cardwright, tmp_path):
    write(tmp_path / "own", {"Navy.cat": "<catalogue"})
    assert "1 file that cannot be read" in cardwright("stats", "Zzyzx Cruiser", "--library", "own").err


def test_adding_accounts_for_every_file(cardwright, tmp_path):
    official = {"a.blk": tank("Brock"), "b.blk": tank("Tower", unit_type="BuildingEntity"), "c.blk": "<Unit"}
    write_zip(tmp_path / "mm/data/mekfiles/unit_files.zip", official)
    write(tmp_path / "mm/userdata/data/mekfiles", {"mine.blk": tank("Brock", tons=55)})
    out = cardwright("library", "add", "mm").out
    for words in ("Added 1 design", "replace 1 design.", "Skipped 1 ", "1 file could not be read."):
        assert words in out
