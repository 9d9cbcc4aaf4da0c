import json

import pytest

from generator.model.errors import CardwrightError
from generator.model.unit import Pilot
from generator.pipeline.library.index import index_folder
from tests.support.paths import MEGAMEK
from tests.support.units import asked

LINK = "https://mekbay.com/?gs=cbt&name=Two+Lances&units="


def listed(text):
    roster = asked(text, "list.txt")
    assert not roster.problems
    return list(roster.listed())


def outline(text):
    return [" / ".join((*force, entry.design.name)) for entry, force in listed(text)]


@pytest.mark.parametrize(
    "line",
    [
        *(
            f"{start}Dray DR-1 (3/4)"
            for start in ("", "- ", "* ", "•\t", "1. ", "12) ", "#1 ", "- [x] ", "> 1.")
        ),
        *(f"Dray DR-1{end}" for end in (" 3/4", " [3 / 4]", ", 3 / 4", " - G3/P4", "\t3/4", " (¾)", "(3/4)")),
        "Dray DR-1 (Gunnery 3, Piloting 4)",
        "Dray DR-1, Gunnery: 3, Piloting: 4",
        "**Dray DR-1** (3/4)",
        "```\n# For Friday\nDray\xa0DR-1 (3/4)\n-----\nTotal: 900 BV\n```",
    ],
)
def test_a_unit_with_its_skills(line):
    ((entry, force),) = listed(line)
    assert (entry.design.name, entry.count, entry.pilot, force) == ("Dray DR-1", 1, Pilot("", "", 3, 4), ())


@pytest.mark.parametrize(
    "line",
    [
        "Dray DR-1 (3/4) - Ida Roe",
        "Dray DR-1 (3/4) Ida Roe",
        "Dray DR-1\xa0-\xa0Ida Roe,\xa03/4",
        "```\nDesign,Pilot,Skills\nDray DR-1,Ida Roe,3/4\n```",
        "Dray DR-1 (Ida Roe, 3/4)",
        "Dray DR-1, Ida Roe, 3/4",
        "Dray DR-1 — Ida Roe (3/4)",
        "Dray DR-1 piloted by Ida Roe 3/4",
        "Dray DR-1 | Pilot: Ida Roe | 3/4",
        "Ida Roe: Dray DR-1 (3/4)",
        "Ida Roe (3/4) - Dray DR-1",
        "Dray DR-1\n  Pilot: Ida Roe\n  Skills: 3/4",
        "Design\tPilot\tSkills\nDray DR-1\tIda Roe\t3/4",
    ],
)
def test_a_pilots_name(line):
    ((entry, _),) = listed(line)
    assert (entry.design.name, entry.pilot) == ("Dray DR-1", Pilot("Ida Roe", "", 3, 4))


@pytest.mark.parametrize(
    "line", ["2x Dray DR-2X", "2 x Dray DR-2X", "1. 2× Dray DR-2X", "Dray DR-2X x2", "Dray DR-2X (4/5) (x2)"]
)
def test_a_count(line):
    ((entry, _),) = listed(line)
    assert (entry.design.name, entry.count, entry.pilot.name) == ("Dray DR-2X", 2, "")


def test_nothing_on_a_line_is_lost():
    ((entry, _),) = listed('Dray (AC/10) - Ida "Kit" Roe, 3/4, 1,850 BV, on loan\nNotes: slow')
    assert (entry.design.name, entry.points) == ("Dray (AC/10)", 1850)
    assert (entry.pilot, entry.damage.notes) == (Pilot("Ida Roe", "Kit", 3, 4), ("on loan; slow",))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Fire Lance|one|Lance Two|two", ["Fire Lance / one", "Lance Two / two"]),
        ("Hammer:|one|## Anvil|two|**Tongs**|three", ["Hammer / one", "Anvil / two", "Tongs / three"]),
        (
            "A Company|Fire Lance|one|B Company|Fire Lance (900 BV)|two",
            ["A Company / Fire Lance / one", "B Company / Fire Lance / two"],
        ),
        ("Guards:|Fire Lance|one|Scouts:|two", ["Guards / Fire Lance / one", "Guards / Scouts / two"]),
        ("Fire Lance: Dray DR-1, 2x Tern", ["Fire Lance / Dray DR-1", "Fire Lance / Tern"]),
        ('Star Heron|"Rifles - Fifth Company"', ["Star Heron", "Rifles - Fifth Company"]),
    ],
)
def test_forces(text, expected):
    assert outline(text.replace("|", "\n")) == expected


def test_a_heading_without_units_is_named():
    (warning,) = asked("Dray\nNight Star", "list.txt").warnings
    assert '"Night Star"' in warning


def test_a_faulty_line_or_value_costs_only_itself():
    roster = asked("(3/4)\nDray (3/40)", "list.txt")
    assert [problem.place.line for problem in (*roster.problems, *roster.entries[0].problems)] == [1, 2]
    assert roster.entries[0].pilot == Pilot(gunnery=3)


@pytest.mark.catalogue
def test_a_published_name_stays_whole_unless_it_has_a_dash():
    names = [entry.name for entry in index_folder(MEGAMEK).entries]
    names = [" ".join(name.split()) for name in names if " - " not in name]
    read = listed("\n".join(f"{name} (3/4)" for name in names))
    assert [(entry.design.name, entry.count, force) for entry, force in read] == [
        (name, 1, ()) for name in names
    ]


def test_a_link_gives_its_groups_and_skills():
    text = f"{LINK}Able%3Bfire-lance~BMDray_DR1:3:4,CVTern|;battle-lance~BMHeron_H1:2:3:5:6"
    assert asked(text, "list.txt").name == "Two Lances"
    assert [(*force, e.design.name, e.pilot[2:4], *e.damage.notes) for e, force in listed(text)] == [
        ("Able", "mekbay:BMDray_DR1", (3, 4)),
        ("Able", "mekbay:CVTern", (4, 5)),
        ("Battle Lance", "mekbay:BMHeron_H1", (2, 3), "Other crew: 5/6"),
    ]


def test_a_link_by_numbers_for_alpha_strike():
    entries = [entry for entry, _ in listed("<https://mekbay.com/?mul_ids=7:3,8&gs=as>")]
    assert [(e.design.name, e.pilot[2:4]) for e in entries] == [("mul:7", (3, None)), ("mul:8", (4, None))]


@pytest.mark.parametrize(
    ("query", "words"), [("instance=1-2", "MekBay's server"), ("q=Dray", "holds no units")]
)
def test_a_link_without_units_is_refused(query, words):
    with pytest.raises(CardwrightError, match=words):
        asked(f"https://mekbay.com/?{query}", "list.txt")


def test_links_and_lists_as_inputs(cardwright, tmp_path):
    (tmp_path / "list.txt").write_text("Petrel PTL-3 (1/2)")
    result = cardwright("stats", "--json", f"{LINK}BMReeve_RVE4M:2:3", f"{LINK}BMAurochs_AUR3F", "list.txt")
    lines = [json.loads(line) for line in result.out.splitlines()]
    assert (result.code, [line["pilot"]["gunnery"] for line in lines]) == (0, [2, 4, 1])
    assert "no such file" in cardwright("stats", "absent.txt").err


@pytest.mark.parametrize(
    ("line", "designs"),
    [
        ("Dray DR-1, Some Tank", ["Dray DR-1", "Some Tank"]),
        ("Dray DR-1, Mule Heavy APC (LRM) 3/4", ["Dray DR-1", "Mule Heavy APC (LRM)"]),
        ("Dray DR-1, Ana Carrier", ["Dray DR-1"]),
        ('Dray DR-1, Ana "The Tank" Lind, good against infantry', ["Dray DR-1"]),
    ],
)
def test_a_machines_name_is_no_pilot(line, designs):
    assert outline(line) == designs


def test_a_pilot_who_is_also_a_design_is_warned_of(cardwright, tmp_path):
    (tmp_path / "list.txt").write_text("Reeve RVE-4M, Darter Gunship\nReeve RVE-4M, Levy Gun Battery")
    result = cardwright("stats", "list.txt", "--json")
    assert len(result.out.splitlines()) == 3
    assert '"Levy Gun Battery" is read as a pilot, but is also a design' in result.err


@pytest.mark.parametrize(("name", "head"), [("list.txt", ""), ("list.csv", "Design,Pilot\n")])
def test_a_heading_that_comes_again_starts_another_force(name, head):
    lines = ["Alpha Company", "Fire Lance", "Dray DR-1", "Alpha Company", "Fire Lance", "Dray DR-2"]
    (company,) = asked(head + "\n".join(lines), name).forces
    assert [(lance.name, len(lance.entries)) for lance in company.forces] == [("Fire Lance", 1)] * 2


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"Dray DR-1 {skills}"
            for skills in ("(P/G 5/3)", "(5/3 P/G)", "P5 G3", "- P5, G3", "Skills (P/G): 5/3")
        ),
        "Dray DR-1 (G/P 3/5)",
        "Dray DR-1 (Piloting 5, Gunnery 3)",
        "Fire Lance (P/G):\nDray DR-1 5/3",
        "Fire Lance (P/G):\nDray DR-1 G3 P5",
    ],
)
def test_labels_give_the_order_of_skills(text):
    ((entry, _),) = listed(text)
    assert (entry.design.name, entry.pilot) == ("Dray DR-1", Pilot("", "", 3, 5))


@pytest.mark.parametrize(
    ("ending", "status"),
    [
        (" - destroyed", "destroyed"),
        (" (4/5) reserve", "reserve"),
        (" reserve", "reserve"),
        (" (KIA)", "destroyed"),
    ],
)
def test_a_status_is_no_pilot(ending, status):
    ((entry, _),) = listed(f"Dray DR-1{ending}")
    assert (entry.design.name, entry.pilot.name, entry.status) == ("Dray DR-1", "", status)


@pytest.mark.parametrize(
    "word",
    ["6", "55 tons", "Ld 8", "P/G", "#2", "2 hits", "1.2k", "cost 900", "4,500,000 C-bills", "out of action"],
)
def test_a_figure_or_a_label_is_no_pilot(word):
    ((entry, _),) = listed(f"Dray DR-1, {word}, Ida Roe")
    assert (entry.pilot.name, entry.damage.notes) == ("Ida Roe", (word,))
    assert word in entry.warnings[0]


@pytest.mark.parametrize(
    ("line", "design", "points"),
    [
        ("Dray (4/5) 1 250 BV", "Dray", 1250),
        ("Dray, BV 1 250", "Dray", 1250),
        ("Dray 2 950 BV", "Dray 2", 950),
    ],
)
def test_a_space_may_stand_between_thousands(line, design, points):
    ((entry, _),) = listed(line)
    assert (entry.design.name, entry.points, entry.pilot.name) == (design, points, "")


def test_an_assignment_table_is_said_to_be_one():
    with pytest.raises(CardwrightError, match="random assignment table"):
        asked("# Ours\nBorder Militia\nDray DR-1,6\nTern (3, late),1\n", "list.txt")


@pytest.mark.parametrize(
    "text",
    [
        *(f"Dray DR-1 - {skills}" for skills in ("Gun 3 Pil 5", "PS 5 GS 3", "Pilot/Gunner 5/3", "5P/3G")),
        *(f"Dray DR-1, {label} 5, Gunnery 3" for label in ("PSR", "Driving", "Anti-Mech")),
        *(f"{line}\nDray DR-1 5/3" for line in ("Fire Lance - P/G", "Skills (P/G)", "Skills are P/G.")),
    ],
)
def test_any_usual_label_of_a_skill_counts(text):
    ((entry, _),) = listed(text)
    assert (entry.design.name, entry.pilot, entry.damage.notes) == ("Dray DR-1", Pilot("", "", 3, 5), ())


@pytest.mark.parametrize(
    ("ending", "pilot", "status", "notes"),
    [
        (" - Ida Roe (KIA)", "Ida Roe", "destroyed", ()),
        (" (3/4) Ida Roe in reserve", "Ida Roe", "reserve", ()),
        (" - Ida Roe (wounded)", "Ida Roe", "active", ("wounded",)),
        (" - Status: Destroyed", "", "destroyed", ()),
        (" - Ida Roe\n  Status: in reserves", "Ida Roe", "reserve", ()),
        (" (destroyed in turn 3)", "", "destroyed", ("destroyed in turn 3",)),
        (" - badly damaged", "", "active", ("badly damaged",)),
        (" - no pilot", "", "active", ("no pilot",)),
        *((f" - {name}", name, "active", ()) for name in ("Johnny Bench", "2nd Lt. Roe", "Pilot 2", "Red 5")),
    ],
)
def test_a_name_and_a_state_are_told_apart(ending, pilot, status, notes):
    ((entry, _),) = listed(f"Dray DR-1{ending}")
    assert (entry.design.name, entry.pilot.name, entry.status) == ("Dray DR-1", pilot, status)
    assert (entry.damage.notes, entry.warnings) == (notes, ())


@pytest.mark.parametrize("text", ["Destroyed:\nDray DR-1", "Reserves\nDray DR-1", "~~Dray DR-1~~"])
def test_a_unit_that_only_looks_out_of_play_is_warned_of(text):
    (warning,) = asked(text, "list.txt").warnings
    assert "does not play" in warning
