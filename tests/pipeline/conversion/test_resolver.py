import json

import pytest
import yaml

from generator.model.errors import CardwrightError
from generator.model.source import Source
from generator.pipeline.conversion.resolver import Resolver
from generator.pipeline.files.paths import Disk, Uploads
from generator.pipeline.files.sources import files_at
from generator.pipeline.library.names import open_library
from generator.pipeline.report import Report
from tests.support.design_files import roster, tank, write, write_zip
from tests.support.paths import DESIGNS

PETREL = (DESIGNS / "ground" / "petrel.yaml").read_text(encoding="utf-8")


def no_library():
    raise AssertionError("The library was opened.")


def resolve(path, library=None):
    report = Report()
    resolver = Resolver(Disk(), library or (lambda: open_library((), report)), report)
    return resolver.load(files_at(path)[0]).units, [str(problem) for problem in report.problems]


def uploaded(files):
    report, uploads = Report(), Uploads(Source(name, text.encode()) for name, text in files.items())
    resolver = Resolver(uploads, lambda: open_library((), report).with_files(uploads.files), report)
    return resolver.load(uploads.files[0]).units, [str(problem) for problem in report.problems]


def names(units):
    return [unit.design.name for unit in units]


@pytest.mark.parametrize("path", ["../tanks/a.blk", r"..\tanks\a.blk", "../pack.zip/in/a.blk"])
def test_paths_start_from_the_roster_and_need_no_library(tmp_path, path):
    write(tmp_path, {"tanks/a.blk": tank("Brock"), "games/r.yaml": roster(path)})
    write_zip(tmp_path / "pack.zip", {"in/a.blk": tank("Brock")})
    units, problems = resolve(tmp_path / "games/r.yaml", no_library)
    assert (names(units), problems) == (["Brock"], [])


def test_a_roster_in_a_zip_finds_the_files_beside_it(tmp_path):
    archive = write_zip(
        tmp_path / "all.zip", {"a/r.yaml": roster("t.blk"), "a/t.blk": tank("Brock"), "t.blk": ""}
    )
    assert names(resolve(archive, no_library)[0]) == ["Brock"]
    assert [source.name for source in files_at(archive)[0].read().beside((".blk",))] == [f"{archive}/a/t.blk"]


def test_a_designs_own_stores_stand_unless_the_entry_gives_others(tmp_path):
    entries = "{design: p.yaml, pilot: Ana}", "{design: p.yaml, stores: {bomb: 2}}"
    write(tmp_path, {"p.yaml": PETREL + "stores: {harm: 1}\n", "r.yaml": roster(*entries)})
    units, _ = resolve(tmp_path / "r.yaml")
    assert [(unit.pilot.name, unit.stores) for unit in units] == [("Ana", {"harm": 1}), ("", {"bomb": 2})]


@pytest.mark.parametrize("design", ["p.yaml", "{inline}"])
def test_empty_stores_or_groups_clear_the_designs_own_and_are_saved(tmp_path, cardwright, design):
    armed = yaml.safe_load(PETREL) | {"stores": {"harm": 1}, "groups": [["Medium Laser"]]}
    design = design.format(inline=json.dumps(armed))
    entries = (f"{{design: {design}, {key}}}" for key in ("stores: {}", "groups: []", "stores: null"))
    write(tmp_path, {"p.yaml": json.dumps(armed), "r.yaml": roster(*entries)})
    assert cardwright("roster", "r.yaml", "-o", "saved.yaml").code == 0
    for name in ("r.yaml", "saved.yaml"):
        units, _ = resolve(tmp_path / name)
        assert [(unit.stores, len(unit.groups)) for unit in units] == [
            ({}, 1),
            ({"harm": 1}, 0),
            ({"harm": 1}, 1),
        ]


def test_files_that_name_one_another_are_refused(tmp_path):
    files = {"a.yaml": "kind: unit\ndesign: b.yaml", "b.yaml": "kind: unit\ndesign: a.yaml"}
    write(tmp_path, files | {"r.yaml": roster("a.yaml", "r.yaml", "Petrel PTL-3")})
    units, problems = resolve(tmp_path / "r.yaml")
    assert names(units) == ["Petrel PTL-3"]
    assert ["names itself" in problem for problem in problems] == [True, True]


def test_an_unknown_name_is_reported_once_however_many_ask_for_it(tmp_path):
    write(tmp_path, {"r.yaml": roster("{design: Nonesuch, count: 5000}")})
    assert len(resolve(tmp_path / "r.yaml")[1]) == 1


def test_units_in_named_files_count_towards_the_limit(tmp_path):
    squadron = "kind: squadron\nfighters: [{design: p.yaml, count: 200}]"
    write(tmp_path, {"p.yaml": PETREL, "s.yaml": squadron, "r.yaml": roster("{design: s.yaml, count: 200}")})
    with pytest.raises(CardwrightError, match="Too many units"):
        resolve(tmp_path / "r.yaml")


def test_one_unfound_fighter_costs_that_fighter_only(tmp_path):
    write(tmp_path, {"r.yaml": roster("{squadron: Gold, fighters: [Petrel PTL-3, Nonesuch, Petrel PTL-3]}")})
    (unit,), (problem,) = resolve(tmp_path / "r.yaml")
    assert names(unit.members) == ["Petrel PTL-3"] * 2
    assert 'line 4: There is no design called "Nonesuch"' in problem
    assert unit.warnings == ("It is printed without 1 unit that could not be found or used.",)


def test_a_roster_may_name_a_squadron_file(tmp_path):
    squadron = "kind: squadron\nname: Gold\nfighters: [p.yaml, p.yaml]"
    write(tmp_path, {"air/p.yaml": PETREL, "air/gold.yaml": squadron, "r.yaml": roster("air/gold.yaml")})
    (unit,), _ = resolve(tmp_path / "r.yaml", no_library)
    assert (unit.design.name, names(unit.members)) == ("Gold", ["Petrel PTL-3"] * 2)


def test_squadron_files_that_name_each_other_keep_their_own_fighters(tmp_path):
    files = {
        f"{own}.yaml": f"kind: squadron\nfighters: [p.yaml, {other}.yaml]" for own, other in ("ab", "ba")
    }
    write(tmp_path, files | {"p.yaml": PETREL, "r.yaml": roster("a.yaml", "b.yaml")})
    units, problems = resolve(tmp_path / "r.yaml", no_library)
    assert [names(unit.members) for unit in units] == [["Petrel PTL-3"]] * 2
    assert ["cannot join another" in problem for problem in problems] == [True, True]


def test_a_broken_design_is_named_with_both_files(tmp_path):
    write(tmp_path, {"t.blk": tank("Brock", tons="heavy"), "r.yaml": roster("t.blk")})
    _, (problem,) = resolve(tmp_path / "r.yaml")
    assert "r.yaml, line 4" in problem
    assert "t.blk, line 32" in problem


def test_a_broken_yaml_design_in_the_library_says_what_is_wrong_with_it(tmp_path):
    broken = PETREL.replace("Petrel", "Fulmar").replace("fuel:", "feul:")
    write(tmp_path, {"mine/x.yaml": broken, "r.yaml": roster("Fulmar PTL-3")})
    _, problems = resolve(tmp_path / "r.yaml", lambda: open_library([tmp_path / "mine"], Report()))
    assert any('Unknown key "feul"' in problem for problem in problems)


def test_uploads_are_found_by_path_and_by_name():
    units, problems = uploaded(
        {"r.yaml": roster("tanks/t.blk", "brock", "Petrel PTL-3"), "t.blk": tank("Brock")}
    )
    assert (names(units), problems) == (["Brock", "Brock", "Petrel PTL-3"], [])


def test_an_uploaded_roster_never_reaches_the_disk(tmp_path):
    write(tmp_path, {"t.blk": tank("Brock")})
    units, problems = uploaded({"r.yaml": roster("t.blk", tmp_path / "t.blk")})
    assert not units
    assert ["There is no file" in problem for problem in problems] == [True, True]
