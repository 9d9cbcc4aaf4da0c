import json
import subprocess
import sys
from pathlib import Path

import pytest

from generator.api import CardwrightError, convert, load, render
from tests.support.cards import pdf_pages
from tests.support.paths import DESIGNS, ROOT

PETREL, REEVE = DESIGNS / "ground" / "petrel.yaml", DESIGNS / "ground" / "reeve.yaml"
FIGHTER = "kind: fighter\nname: Tern\ntons: 50\nthrust: 6\nheat_sinks: 10\n"
FIGHTER += "armor: {nose: 40, wings: 30, aft: 20}\n"


def saved(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def test_it_prints_the_same_bytes_as_the_command(cardwright):
    cardwright("cards", "campaign", REEVE, "--paper", "a4", "--mono", "-o", "command.pdf")
    written = render(convert(load("campaign", REEVE)), "api.pdf", paper="A4", mono=True)
    assert written == [Path("api.pdf")]
    assert written[0].read_bytes() == Path("command.pdf").read_bytes()


def test_it_gives_the_same_figures_as_the_command(cardwright):
    house = saved("ours.yaml", "kind: house_rules\nname: Ours\noverride-space: {divisors: {armor: 2}}")
    shown = cardwright("stats", PETREL, "--json", "--rules", "override-space", "--house-rules", house)
    (profile,) = convert(load(PETREL), rules="Override-Space", house_rules=house)
    assert profile.figures() == json.loads(shown.out)
    assert (profile.rules, profile.house_rules) == ("override-space", "Ours")


@pytest.mark.parametrize("library", ["shelf", [Path("shelf")]])
def test_names_are_found_in_the_folders_given(library):
    saved("shelf/a.yaml", FIGHTER)
    (loaded,) = load("Tern", library=library)
    assert [unit.design.tons for unit in loaded.roster.units] == [50]


def test_repeats_in_a_roster_are_numbered():
    roster = saved("roster.yaml", "kind: roster\nunits: [{design: Petrel PTL-3, count: 2}]")
    assert [profile.label for profile in convert(load(roster))] == ["Petrel PTL-3 #1", "Petrel PTL-3 #2"]


def test_load_raises_every_problem_together():
    with pytest.raises(CardwrightError) as raised:
        load("missing.yaml", PETREL, saved("bad.yaml", FIGHTER + "colour: red"))
    assert [(p.place.file, p.place.line) for p in raised.value.problems] == [
        ("missing.yaml", None),
        ("bad.yaml", 7),
    ]


def test_one_faulty_entry_of_a_roster_is_never_dropped_unsaid():
    roster = saved("roster.yaml", "kind: roster\nunits:\n- Petrel PTL-3\n- Zeppelin ZZ-9\n")
    with pytest.raises(CardwrightError, match="line 4"):
        load(roster)
    problems = []
    assert [p.name for p in convert(load(roster, on_problem=problems.append))] == ["Petrel PTL-3"]
    assert [problem.place.line for problem in problems] == [4]


def test_a_unit_that_the_rules_refuse_raises_or_is_handed_over():
    loaded, problems = load(REEVE, PETREL), []
    with pytest.raises(CardwrightError, match="Reeve"):
        convert(loaded, rules="override-space")
    profiles = convert(loaded, rules="override-space", on_problem=problems.append)
    assert [profile.name for profile in profiles] == ["Petrel PTL-3"]
    assert [problem.place.file for problem in problems] == [str(REEVE)]


def test_a_card_that_fails_stops_the_file_unless_it_is_handed_over():
    profiles, problems = convert(load(DESIGNS / "ground" / "levy-rifle-platoon.yaml", PETREL)), []
    saved(f"ours/{profiles[0].template}", "[")
    with pytest.raises(CardwrightError, match="not valid YAML"):
        render(profiles, "cards.pdf", templates="ours")
    assert not Path("cards.pdf").exists()
    render(profiles, "cards.pdf", templates="ours", on_problem=problems.append)
    (page,) = pdf_pages("cards.pdf")
    assert "petrel" in page.lower() and "levy" not in page.lower()
    assert len(problems) == 1


def test_a_destroyed_unit_is_left_out_with_a_warning_unless_clean(caplog):
    loaded = load(saved("wreck.yaml", "kind: unit\ndesign: Petrel PTL-3\nstatus: destroyed"))
    assert convert(loaded) == []
    assert [(r.name, "destroyed" in r.message) for r in caplog.records] == [("cardwright", True)]
    assert len(convert(loaded, clean=True)) == 1


def test_split_files_and_images():
    profiles = convert(load(PETREL, REEVE))
    names = [path.name for path in render(profiles, "out/game.pdf", split=True)]
    assert names == ["game - Petrel PTL-3.pdf", "game - Reeve RVE-4M.pdf"]
    (image,) = render(profiles[:1], Path("petrel.png"))
    assert image.read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: convert([], rules="overide", on_problem=print), 'Did you mean "override"'),
        (lambda: convert([], house_rules="missing.yaml", on_problem=print), "cannot be read"),
        (lambda: render([], "design.yaml", on_problem=print), "End it in .pdf or .png"),
        (lambda: render([], "cards.pdf", paper="a9", on_problem=print), "no paper"),
        (lambda: render([], "cards.pdf"), "no units"),
        (lambda: render(convert(load(PETREL)), saved("file", "") + "/cards.pdf"), "cannot be written"),
    ],
)
def test_what_cannot_be_done_is_our_own_error(call, cause):
    with pytest.raises(CardwrightError, match=cause):
        call()


def test_the_command_line_starts_without_the_api_or_the_json_schema():
    code = "import sys, generator.cli.commands; print({'generator.api', 'pydantic'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == "set()"
