import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from generator.model.errors import CardwrightError, Place
from generator.model.roster import Reference
from generator.pipeline.files.user_folders import cache_folder
from generator.pipeline.library import index, indexing, saved_folders, saved_index
from generator.pipeline.library.names import open_library
from generator.pipeline.library.search import NumberRange, search
from generator.pipeline.report import Report
from tests.support.design_files import mech, tank, write, write_zip
from tests.support.libraries import find, library_of, refusal
from tests.support.paths import MEGAMEK, SHARED
from tests.support.units import unit_at

DESIGNS = {
    "tanks/badger.blk": tank("Brock Tank", "Mk II", tons=40, year=3010),
    "tanks/badger3.blk": tank("Brock Tank", "Mk III", tons=45, year=3060),
    "tanks/accent.blk": tank("Mĕrlín", "M-8", tons=80),
    "tanks/old.blk": tank("Survivor"),
    "tanks/emplacement.blk": tank("Pillbox", unit_type="GunEmplacement"),
    "tanks/building.blk": tank("Pillbox", "Tower", unit_type="BuildingEntity"),
    "meks/new.mtf": mech("Tomcat", "Prime", "Night Lynx"),
    "meks/old.mtf": mech("Gadfly (Storm Wasp)", "A"),
    "name_changes.txt": "# old|new\nFirst|Second\nSecond|Brock Tank Mk II\nSurvivor|Brock Tank Mk II\n"
    "Hither|Thither\nThither|Hither\n",
}


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path / "designs", DESIGNS)


@pytest.fixture
def files_read(monkeypatch):
    names, real = [], indexing.entries_in
    monkeypatch.setattr(
        indexing, "entries_in", lambda source, full: names.append(source.name) or real(source, full)
    )
    return names


@pytest.mark.parametrize(
    ("asked", "found"),
    [
        ("Brock Tank Mk II", "Brock Tank Mk II"),
        ("  brock   TANK mkii ", "Brock Tank Mk II"),
        ("Mk II Brock Tank", "Brock Tank Mk II"),
        ("Merlin M-8", "Mĕrlín M-8"),
        ("Tomcat Prime", "Tomcat (Night Lynx) Prime"),
        ("Tomcat (Night Lynx) Prime", "Tomcat (Night Lynx) Prime"),
        ("Night Lynx Prime", "Tomcat (Night Lynx) Prime"),
        ("Gadfly A", "Gadfly (Storm Wasp) A"),
        ("Storm Wasp A", "Gadfly (Storm Wasp) A"),
        ("First", "Brock Tank Mk II"),
        ("Survivor", "Survivor"),
        ("petrel ptl-3", "Petrel PTL-3"),
        ("merlin m8", "Mĕrlín M-8"),
        ("Merlin M\N{MINUS SIGN}8", "Mĕrlín M-8"),
        ("Tomcat “Prime”", "Tomcat (Night Lynx) Prime"),
        ("Brock-Tank `Mk II`", "Brock Tank Mk II"),
        ("'First'", "Brock Tank Mk II"),
        ("petrel ptl3 (sample)", "Petrel PTL-3"),
    ],
)
def test_names_match_as_people_write_them(folder, asked, found):
    assert find(library_of(folder), asked) == found


def test_a_new_name_is_told_from_one_that_differs_only_in_spacing(tmp_path):
    files = {"a.blk": tank("Brock II", "C"), "b.blk": tank("Brock IIC"), "name_changes.txt": "Old|Brock IIC"}
    assert find(library_of(write(tmp_path / "designs", files)), "Old") == "Brock IIC"


def test_a_loop_of_name_changes_ends(folder):
    assert 'no design called "Hither"' in refusal(library_of(folder), "Hither")


@pytest.mark.parametrize("asked", ["Brok Tank Mk II", "Brock Tank"])
def test_an_unknown_name_suggests_the_nearest_and_is_not_guessed(folder, asked):
    assert 'Did you mean "Brock Tank Mk II" or "Brock Tank Mk III"?' in refusal(library_of(folder), asked)


@pytest.mark.parametrize("asked", ["Sprite [Laser]", "sprite (laser)", "Laser Sprite"])
def test_a_name_with_words_missing_gets_suggestions(tmp_path, asked):
    models = ["[ER Laser](Sqd4)", "[Flamer](Sqd4)", "[Laser](Sqd4)"]
    files = {f"{number}.blk": tank("Sprite Battle Armor", model) for number, model in enumerate(models)}
    message = refusal(library_of(write(tmp_path / "d", files)), asked)
    assert 'Did you mean "Sprite Battle Armor [Laser](Sqd4)"' in message


def test_quote_marks_tell_two_names_apart(tmp_path):
    library = library_of(write(tmp_path / "d", {"a.blk": tank("Yak", "C"), "b.blk": tank("Yak", "'C'")}))
    found = [find(library, name) for name in ("Yak C", "Yak 'C'", 'Yak "C"', "Yak ‘C’")]
    assert found == ["Yak C", "Yak 'C'", "Yak 'C'", "Yak 'C'"]
    assert "could be" in refusal(library, "Yak-C")


def test_with_only_the_samples_an_unknown_name_says_how_to_add_designs():
    assert "cardwright library add" in refusal(library_of(), "Zzyzx ZZ-1")


def test_two_designs_of_one_name_are_listed(folder):
    write(folder, {"custom/mine.blk": tank("Survivor", tons=55)})
    message = refusal(library_of(folder), "Survivor")
    assert "mine.blk" in message
    assert "old.blk" in message


def test_two_copies_of_one_file_are_one_design(folder, tmp_path):
    library = library_of(folder, write_zip(tmp_path / "same.zip", DESIGNS))
    assert find(library, "Survivor") == "Survivor"
    assert len(search(library.entries, "survivor")) == 1


def test_a_name_typed_in_full_wins_over_another_spacing(tmp_path):
    library = library_of(write(tmp_path / "d", {"a.blk": tank("Sea Hawk"), "b.blk": tank("Seahawk")}))
    assert [find(library, name) for name in ("sea  hawk", "SEAHAWK")] == ["Sea Hawk", "Seahawk"]
    assert "could be" in refusal(library, "Se Ahawk")


def test_a_users_design_hides_a_sample(tmp_path):
    library = library_of(write(tmp_path / "d", {"mine.blk": tank("Petrel", "PTL-3")}))
    assert library.find(Reference("Petrel PTL-3"), Place()).kind == "vehicle"


def test_a_sample_never_stands_in_for_a_chassis_of_the_users(tmp_path):
    designs = {
        "a.mtf": mech("Stinger", "X-1"),
        "b.mtf": mech("Tomcat", "A", "Harrier"),
        "c.blk": tank("Foxglove"),
    }
    library = library_of(write(tmp_path / "d", designs))
    assert 'could be "Stinger (sample)", or "Stinger X-1". Give' in refusal(library, "stinger")
    assert '"Tomcat (Harrier) A"' in refusal(library, "Harrier")
    assert [find(library, name) for name in ("Stinger (Sample)", "Fox")] == ["Stinger", "Fox"]
    assert find(library_of(), "Stinger") == "Stinger"


def test_of_an_install_only_the_design_folders_are_searched(tmp_path):
    install = write(
        tmp_path / "MegaMek", {"data/mekfiles/name_changes.txt": "Old|Zipped", "docs/x.blk": tank("Doc")}
    )
    write_zip(install / "data/mekfiles/unit_files.zip", {"tanks/z.blk": tank("Zipped")})
    write(install, {"userdata/data/mekfiles/own.blk": tank("Own")})
    assert [entry.name for entry in index.index_folder(install).entries] == ["Zipped", "Own"]
    assert find(library_of(install), "Old") == "Zipped"
    assert find(library_of(install / "data/mekfiles/unit_files.zip"), "Old") == "Zipped"


def test_rosters_and_other_yaml_are_not_indexed(tmp_path):
    files = {"a.yaml": "kind: roster\nunits: [Survivor]", "b.yaml": "colour: red", "c.csv": "name\nSurvivor"}
    files |= dict.fromkeys(("d.cpnx", "e.cpnx.gz", "f.xlsx", "g.ods", "h.tsv", "i.txt", "j.mul"), "Survivor")
    files |= {"k.yaml": "kind: roster\nunits: [", "l.yaml": "name: Shopping\nitems: [glue]"}
    found = index.index_folder(write(tmp_path / "d", files))
    assert (found.entries, found.broken) == ([], [])


def test_a_broken_file_or_zip_costs_only_itself(folder):
    found = index.index_folder(write(folder, {"cut.blk": "<UnitType>", "bad.zip": "no zip"}))
    assert (found.size, len(found.broken)) == (6, 2)


def test_only_changed_files_are_read_again(folder, files_read):
    index.index_folder(folder)
    files_read.clear()
    write(folder, {"tanks/old.blk": tank("Renamed"), "more.blk": tank("Added")})
    (folder / "meks/old.mtf").unlink()
    names = {entry.name for entry in index.index_folder(folder).entries}
    assert sorted(Path(name).name for name in files_read) == ["more.blk", "old.blk"]
    assert {"Renamed", "Added", "Mĕrlín M-8"} <= names
    assert not {"Survivor", "Gadfly (Storm Wasp) A"} & names


def test_a_changed_zip_is_noticed(tmp_path):
    index.index_folder(write_zip(tmp_path / "d.zip", {"a.blk": tank("Before")}))
    changed = index.index_folder(write_zip(tmp_path / "d.zip", {"a.blk": tank("Behind")}))
    assert [entry.name for entry in changed.entries] == ["Behind"]


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:99], lambda data: data.replace(b"Survivor", b"Sunvivor")]
)
def test_a_damaged_index_is_made_again(folder, damage):
    before = index.index_folder(folder).entries
    (saved,) = cache_folder("index").iterdir()
    saved.write_bytes(damage(saved.read_bytes()))
    assert index.index_folder(folder).entries == before


@pytest.mark.parametrize(
    "changed",
    [
        "formats/mtf/slots.py",
        "formats/battlescribe/entries.py",
        "games/gothic/schema/designs.py",
        "model/limits.py",
        "games/battletech/battle_value/data/items.tsv",
    ],
)
def test_the_index_is_made_again_when_a_reader_or_table_changes(folder, files_read, monkeypatch, changed):
    package = write(folder.parent / "package", {changed: "before"})
    monkeypatch.setattr(saved_index, "bundled", lambda name: package)
    monkeypatch.setattr(saved_index, "_fingerprint_code", saved_index._fingerprint_code.__wrapped__)
    index.index_folder(folder)
    files_read.clear()
    write(package, {"formats/__pycache__/a.pyc": "compiled"})
    index.index_folder(folder)
    assert files_read == []
    write(package, {changed: "behind"})
    index.index_folder(folder)
    assert len(files_read) == 8


def test_a_catalogue_is_read_again_when_its_game_system_changes(tmp_path, files_read):
    folder = write(tmp_path / "d", {"a.cat": "<catalogue/>", "b.gst": "<gameSystem/>"})
    index.index_folder(folder)
    index.index_folder(folder)
    index.index_folder(write(folder, {"b.gst": "<gameSystem></gameSystem>"}))
    assert [Path(name).name for name in files_read] == ["a.cat", "a.cat"]


def test_headings_are_read_in_full_once_values_are_wanted_and_then_kept(folder, files_read):
    assert {entry.bv for entry in index.index_folder(folder).entries} == {None}
    valued = index.index_folder(folder, in_full=True).entries
    assert all(entry.bv for entry in valued if entry.kind)
    files_read.clear()
    assert index.index_folder(folder).entries == index.index_folder(folder, in_full=True).entries == valued
    assert files_read == []


def test_workers_make_the_index_that_one_process_does(folder, monkeypatch):
    write_zip(write(folder, {"cut.blk": "<UnitType>"}) / "more.zip", {"a.blk": tank("Zipped")})
    alone = index.index_folder(folder, in_full=True)
    monkeypatch.setattr(indexing, "FILES_PER_WORKER", 2)
    shared = indexing.index_files(list(alone.files.values()))
    shared = {name: each for name, each in shared.items() if name in alone.index}
    assert (shared, len(shared)) == (alone.index, 10)


def test_a_scan_asks_the_system_about_no_file_or_folder_that_a_listing_describes(folder, monkeypatch):
    index.index_folder(folder)
    asked, real = [], os.stat
    monkeypatch.setattr(os, "stat", lambda path, **more: asked.append(path) or real(path, **more))
    assert index.index_folder(folder).size == 6
    monkeypatch.setattr(os, "stat", real)
    assert not set(map(Path, asked)) & set(folder.rglob("*"))


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_folder_that_links_lead_back_to_is_listed_once(folder):
    (folder / "tanks" / "up").symlink_to(folder)
    (folder / "again").symlink_to(folder / "tanks")
    assert index.index_folder(folder).size == 6


def test_the_library_works_where_the_index_cannot_be_saved(folder):
    write(cache_folder("index").parent, {"index": "a file in the way"})
    assert index.index_folder(folder).size == 6


def test_runs_at_once_leave_one_whole_index(folder, files_read):
    with ThreadPoolExecutor(4) as pool:
        assert {found.size for found in pool.map(index.index_folder, [folder] * 8)} == {6}
    files_read.clear()
    assert (index.index_folder(folder).size, files_read) == (6, [])
    assert len(list(cache_folder("index").iterdir())) == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [("{", "is damaged"), ("[]", "is damaged"), (json.dumps({"format": 2}), "newer cardwright")],
)
def test_settings_that_cannot_be_used_are_named(text, cause):
    write(saved_folders.settings_file().parent, {"library.json": text})
    with pytest.raises(CardwrightError, match=cause):
        saved_folders.saved_folders()


def test_a_saved_folder_that_has_gone_is_a_warning(tmp_path):
    saved_folders.save_folders([tmp_path / "unplugged"])
    report = Report()
    assert find(open_library((), report), "Petrel PTL-3")
    assert not report.problems
    assert "unplugged is left out" in next(iter(report.warnings))


@pytest.mark.parametrize(
    ("filters", "names"),
    [
        ({"text": "tank BROCK"}, ["Brock Tank Mk II", "Brock Tank Mk III"]),
        ({"text": "night lynx"}, ["Tomcat (Night Lynx) Prime"]),
        ({"text": "merlin"}, ["Mĕrlín M-8"]),
        ({"text": "m8"}, ["Mĕrlín M-8"]),
        ({"text": "brock", "tons": NumberRange(41, 60)}, ["Brock Tank Mk III"]),
        ({"text": "brock", "year": NumberRange(most=3025)}, ["Brock Tank Mk II"]),
        ({"text": "brock", "kinds": ["mech"]}, []),
        ({"text": "pillbox"}, []),
    ],
)
def test_search(folder, filters, names):
    assert [entry.name for entry in search(library_of(folder).entries, **filters)] == names


def test_search_puts_names_that_begin_with_the_text_first(tmp_path):
    library = library_of(write(tmp_path / "d", {"a.blk": tank("Armored Yak"), "b.blk": tank("Yak Carrier")}))
    assert [entry.name for entry in search(library.entries, "yak")] == ["Yak Carrier", "Armored Yak"]


@pytest.mark.catalogue
def test_a_catalogue_chooses_among_ships_of_one_name_even_in_a_zip(tmp_path):
    files = {f"bfg/{path.name}": path.read_bytes() for path in (SHARED / "data/bfg/catalogues").iterdir()}
    library, styx = library_of(write_zip(tmp_path / "bfg.zip", files)), "Styx Class Heavy Cruiser"
    assert f'"{styx} (Chaos)"' in refusal(library, styx)
    for reference in (Reference(styx, "chaos"), Reference(f"{styx} (Chaos)")):
        assert library.find(reference, Place()).file.endswith("bfg/Chaos.cat")
    with pytest.raises(CardwrightError, match="It is in: Chaos"):
        find(library, styx, "Orks")


@pytest.mark.catalogue
def test_the_catalogues_headings_agree_with_its_designs_and_each_is_found_by_name():
    library = library_of(MEGAMEK)
    entries = [entry for entry in library.tiers[0].entries if entry.kind]
    for entry in entries[::25]:
        design = unit_at(Path(entry.file)).design
        tons = design.tons and float(design.tons)
        assert (entry.kind, entry.tons, entry.year) == (design.kind, tons, design.year), entry.file
    for entry in entries:
        if entry.name != "Jackalope JLP-KA":
            assert find(library, entry.name) == entry.name
    assert "Shrapnel" in refusal(library, "Jackalope JLP-KA")
