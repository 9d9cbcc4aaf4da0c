"""What saving a YAML roster keeps, and what `--embed` adds."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from generator.games.gothic.fitting.options import name_offers
from tests.support.cards import pdf_pages
from tests.support.design_files import roster, tank, write
from tests.support.gothic_fleets import CATALOGUES, units
from tests.support.paths import DESIGNS, MEGAMEK
from tests.support.units import read

TYPED = """\
# The company, after game 3.
kind: roster
Name: No            # a name, and not false
forces:
- name: 007
  units:
  # The captain.
  - design: Reeve RVE-4M
    pilot: &ana {name: 'Ana', callsign: 1e3, gunnery: 03, hits: 1}   # wounded
    damage:
        torso: 4

  # Her wingman.
  - {design: Petrel PTL-3, damage: {nose: 2}}  # scratched
  - Skipjack Hovertank   # bought
# The end.
"""
MENDED = """\
# The company, after game 3.
kind: roster
Name: No            # a name, and not false
forces:
- name: 007
  units:
  # The captain.
  - design: Reeve RVE-4M
    pilot: &ana {name: 'Ana', callsign: 1e3, gunnery: 03, hits: 1}   # wounded

  # Her wingman.
  - {design: Petrel PTL-3}                     # scratched
  - Skipjack Hovertank   # bought
# The end.
"""


@pytest.fixture
def save(cardwright, tmp_path):
    def run(text, *options, to="s.yaml", code=0):
        write(tmp_path, {"r.yaml": text})
        result = cardwright("roster", "r.yaml", *options, "-o", to)
        assert result.code == code, result.err
        return Path(to).read_bytes().decode(), result.err

    return run


def comments(text):
    return [line[line.index("#") :] for line in text.splitlines() if "#" in line]


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_only_what_changes_is_rewritten(save, ending):
    typed = TYPED.replace("\n", ending).encode()
    assert save(typed) == (typed.decode(), "")
    assert save(typed, "--repair", "armor", to="t.yaml") == (MENDED.replace("\n", ending), "")


@pytest.mark.parametrize("options", [["--embed"], ["--clean"], ["--embed", "--repair", "all"]])
def test_comments_stay_in_order(save, options):
    saved, said = save(TYPED, *options)
    assert (comments(saved), said) == (comments(TYPED), "")
    assert saved.index("# Her wingman") < saved.index("Petrel") < saved.index("# scratched")


def test_a_repair_does_not_reach_through_an_alias_or_a_merge(save):
    text = """kind: roster
units:
  - &first {design: Reeve RVE-4M, name: A, damage: &hit {torso: 2}}
  - {<<: *first, name: B}  # her twin
  - {design: Reeve RVE-4M, name: C, damage: *hit}
  - {<<: *first, name: D}
"""
    saved, said = save(text, "--repair", "all", "--only", "A", "--only", "D")
    assert [bool(unit.damage.marks) for unit in read(saved).units] == [False, True, True, False]
    assert (comments(saved), said) == (["# her twin"], "")


def test_comments_stay_with_their_lines_when_an_alias_is_repaired(save):
    untouched = """kind: roster
name: R
units:
  - &first   # the model
    design: Reeve RVE-4M
    pilot: &crew {gunnery: 3, hits: 2}  # wounded
    damage: &hit  # last week
      torso: 5   # a PPC
  # her twin
  - *first  # the same
"""
    text = untouched + "  - {<<: *first, name: B}\n  - {design: Bogle, name: C, pilot: *crew}\n"
    saved, said = save(text, "--repair", "all", "--only", "B", "--only", "C")
    assert (saved[: len(untouched)], said) == (untouched, "")
    assert [unit.pilot.hits for unit in read(saved).units] == [2, 2, 0, 0]


def test_a_squadrons_file_becomes_a_roster_and_loses_no_comment(save):
    saved, _ = save(
        "# Gold\nkind: squadron\nfighters: [{design: Petrel PTL-3, damage: {armor: 1}}]", "--clean"
    )
    assert "# Gold" in comments(saved)
    assert not read(saved).units[0].members[0].damage.marks


def test_saving_reports_the_slips_that_printing_would_and_keeps_them(save):
    text = "kind: roster\nname: R\nbudget: 1\nunits:\n  - {design: Reeve RVE-4M, damage: {left_arm: 99}}\n"
    saved, said = save(text, code=1)
    assert saved == text
    assert all(words in said for words in ("line 5", "cannot lose 99 boxes", "over its budget"))


@pytest.mark.parametrize(
    ("name", "kept"),
    [("Ana", ["# The captain.", "# wounded"]), ("Petrel PTL-3", ["# Her wingman.", "# scratched"])],
)
def test_a_picked_unit_keeps_its_comments_and_the_others_take_theirs_along(save, name, kept):
    saved, said = save(TYPED, "--only", name)
    assert (comments(saved), said) == ([*comments(TYPED)[:2], *kept, "# The end."], "")


def test_a_picked_unit_may_borrow_from_one_that_goes(save):
    text = """kind: roster
forces:
  # First lance.
  - name: One
    units:
      - {design: Reeve RVE-4M, name: A, damage: &hit {torso: 2}}
  - name: Two
    units:
      - {design: Reeve RVE-4M, name: B, damage: *hit}  # hers
"""
    saved, _ = save(text, "--only", "B")
    assert [(unit.name, unit.damage.marks) for unit in read(saved).units] == [("B", {"torso": "2"})]
    assert "# hers" in comments(saved)
    assert comments(save(text, "--only", "A", to="t.yaml")[0]) == ["# First lance."]


def test_only_without_a_repair_saves_just_those_units(save):
    saved, _ = save(TYPED, "--only", "Ana", "--only", "Skipjack Hovertank")
    assert [(unit.design.chassis, unit.force) for unit in read(saved).units] == [
        ("Reeve", ("007",)),
        ("Skipjack Hovertank", ("007",)),
    ]


def test_an_embedded_roster_prints_the_same_without_its_files_or_library(cardwright, tmp_path, save):
    unit = "kind: unit\ndesign: ../library/mule.blk\nname: Old Mule\npicture: mule.png"
    write(tmp_path, {"library/mule.blk": tank("Mule"), "own/unit.yaml": unit, "own/ox.blk": tank("Ox")})
    text = (DESIGNS / "campaign.yaml").read_text("utf-8") + "  - units: [Mule, own/ox.blk, own/unit.yaml]\n"
    saved, said = save(text, "--embed", "--library", "library")
    assert 'Pictures are not embedded, and print only if they are sent along: "own/mule.png"' in said
    assert "design: Reeve" not in saved
    Path("s.yaml").write_text(saved.replace("picture: own/mule.png", ""))
    write(tmp_path, {"own/unit.yaml": unit.replace("picture: mule.png", "")})
    cardwright("roster", "r.yaml", "--library", "library", "--no-reference")
    for path in ("library/mule.blk", "own/unit.yaml", "own/ox.blk"):
        Path(path).unlink()
    assert cardwright("roster", "s.yaml", "--no-reference").code == 0
    assert pdf_pages("output/s.pdf") == pdf_pages("output/r.pdf")


def test_a_design_that_is_not_found_is_named_and_kept(save):
    saved, said = save(roster("Nonesuch X-1", "Reeve RVE-4M"), "--embed", code=1)
    assert "Nonesuch X-1" in saved
    assert 'could not be embedded, and are still given by name: "Nonesuch X-1"' in said


@pytest.mark.catalogue
def test_megameks_text_is_embedded_in_an_entry_in_braces(save):
    path = MEGAMEK / "meks" / "3039u" / "Atlas AS7-D.mtf"
    saved, said = save(
        f"kind: roster\nunits: [{{design: {path}, count: 2}}]  # twins\n# The end.\n", "--embed"
    )
    assert (comments(saved)[-2:], said) == (["# twins", "# The end."], "")
    assert [unit.design.name for unit in read(saved).units] == ["Atlas AS7-D"] * 2


def fleet_with_options(catalogue, step):
    """List a catalogue's ships and commanders, each with the last option that it is offered."""
    entries = []
    for unit in units(catalogue)[::step]:
        options = [name for name, _ in name_offers(unit.design.fit)][-1:]
        entries.append({"design": unit.design.name, "catalogue": unit.design.catalogue, "options": options})
    return json.dumps({"kind": "roster", "name": catalogue, "units": entries})


def assert_fleet_prints_the_same_once_embedded(cardwright, save, catalogue, step):
    save(fleet_with_options(catalogue, step), "--embed", "--library", CATALOGUES)
    assert cardwright("cards", "r.yaml", "--library", CATALOGUES, "-o", "r.pdf").code == 0
    assert cardwright("cards", "s.yaml", "-o", "s.pdf").code == 0
    assert pdf_pages("s.pdf") == pdf_pages("r.pdf")


@pytest.mark.catalogue
def test_gothic_ships_keep_their_options_when_embedded(cardwright, save):
    """This catalogue has broken links, of which the cards warn."""
    assert_fleet_prints_the_same_once_embedded(cardwright, save, "Imperial Heresy Era", step=5)


def test_printing_does_not_load_ruamel():
    modules = "generator.pipeline.printing.pack.build, generator.cli.roster_saving"
    code = f"import sys, {modules}; print('ruamel' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
