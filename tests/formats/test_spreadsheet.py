from dataclasses import replace

import pytest

from generator.model import limits
from generator.model.damage import NO_DAMAGE
from generator.model.errors import Place
from generator.model.unit import Pilot
from tests.support.megamek_files import refusal
from tests.support.paths import SHARED
from tests.support.units import asked

CLEAN = """\
Lance,Design,Pilot,Gunnery,Piloting,BV
Able,Bailiff T-1,Zoë Weiß,3,4,2179
Able,Tern T-1,No,4,5,900
3025,Dray T-1,,,,
"""
MEKBAY = """\ufeffgroup,chassis,model,pilot,gunnery,piloting,wounds,BV,totalBV,armorDamage,internalDamage,\
destroyed,mul_id,type,components
Fire Lance - Fire Lance,Bailiff,T-1,"Roe, Jo",3,5,2,1800,2160,31,4,FALSE,1,Mek,"2xER PPC:RA, 1xLRM 10:LT"
Able - Fire Lance,Dray,,,4,5,0,700,700,0,0,TRUE,2,Tank,
"""


def sheet(text):
    return asked(text, "force.csv")


def placeless(roster):
    entries = [(replace(entry, place=Place()), force) for entry, force in roster.listed()]
    return entries, roster.notes, roster.problems


def test_a_hand_made_sheet():
    assert [
        (force, e.design.name, e.pilot, e.points, e.place.line) for e, force in sheet(CLEAN).listed()
    ] == [
        (("Able",), "Bailiff T-1", Pilot("Zoë Weiß", "", 3, 4), 2179, 2),
        (("Able",), "Tern T-1", Pilot("No", "", 4, 5), 900, 3),
        (("3025",), "Dray T-1", Pilot(), None, 4),
    ]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode("utf-8-sig"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "My force, 3025;;;\nUnit\n;;;\n" + CLEAN.replace(",", ";").replace("\n", ";;\n;;;;\n\n"),
        CLEAN.replace("Lance,Design,Pilot,Gunnery", "GROUP, 'Mech ,pilot_name,Gunnery Skill"),
        CLEAN.replace("Design", "Name"),
        CLEAN.replace("Pilot,", "Name,"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("2179", '"2,179.00"'),
        CLEAN.replace(",", ";").replace("2179", "2.179").replace(";3;", ";3,0;"),
        CLEAN.replace(",,,,", ",,-,N/A,") + "Total,,,,,3079\n",
        CLEAN.replace("3025,", CLEAN.splitlines()[0] + "\n3025,"),
        CLEAN.replace("Able,B", "Able\n,B").replace("Able,T", ",T"),
        CLEAN.replace("Gunnery,Piloting", "G/P").replace("3,4", "3/4").replace("4,5", "4 / 5"),
        "".join(f",{line}\n" for line in CLEAN.splitlines()),
    ],
)
def test_however_it_is_saved_the_roster_is_the_same(saved):
    assert placeless(sheet(saved)) == placeless(sheet(CLEAN))


def test_mekbays_export():
    roster = sheet(MEKBAY)
    (hurt, hurt_force), (lost, lost_force) = roster.listed()
    assert (hurt.design.name, hurt_force, hurt.points) == ("Bailiff T-1", ("Fire Lance",), None)
    assert hurt.pilot == Pilot("Roe, Jo", "", 3, 5, 2)
    assert hurt.damage.other == ("Damage to mark, in Total Warfare points: 31 armor and 4 structure",)
    assert (lost.design.name, lost_force, lost.status) == ("Dray", ("Able - Fire Lance",), "destroyed")
    assert (lost.damage, roster.notes) == (NO_DAMAGE, ())


def test_forces_counts_and_squadrons():
    text = (
        "Lance,Company,Unit,Qty,Squadron,Status\nA,X,one,2\nB,X,two,,Red\nA,X,three\nB,X,four,,red,In Bay\n"
    )
    listed = list(sheet(text).listed())
    assert [(entry.design.name, entry.count, *force) for entry, force in listed] == [
        *(("one", 2, "X", "A"), ("three", 1, "X", "A"), ("Red", 1, "X", "B"))
    ]
    squadron, _ = listed[-1]
    assert [member.status for member in squadron.members] == ["active", "in_bay"]


def test_a_column_that_is_not_used_is_named():
    assert sheet("Design,Gunery\nDray,3\n").notes == ("Columns that are not printed: Gunery.",)


def test_faulty_rows_are_named_by_line_and_the_rest_is_kept():
    roster = sheet("Design,Pilot,Gunnery\n\nDray,Al,good\n,Bo,3\nDray,Roe, Jo,3\nTern,Cy,3.5\nTern,Di,2\n")
    assert [entry.pilot for entry in roster.entries] == [Pilot("Al"), Pilot("Cy"), Pilot("Di", gunnery=2)]
    rejections = [problem for entry in roster.entries for problem in entry.problems]
    assert [(problem.place.line, problem.cause[:14]) for problem in (*roster.problems, *rejections)] == [
        *((4, "This row names"), (5, "Dray: This row"), (3, 'Gunnery is "go'), (6, "Gunnery is 3.5"))
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Dray,Al\nTern,Bo\n", "No column is headed"),
        ("Design,Pilot\n", "no units"),
        ("Design,Pilot,pilot\nDray,Al,Bo\n", "Two columns"),
        ('Design,Pilot\nDray,"Al\nTern,Bo\n', "line 2: A quotation mark"),
        (f"Design,Count\nDray,{limits.UNITS}\nTern\n", "line 3: Too many units"),
    ],
)
def test_a_sheet_is_refused_by_its_cause(text, words):
    assert words in str(refusal(text, "force.csv"))


@pytest.mark.catalogue
def test_a_real_export():
    roster = sheet((SHARED / "data/rosters/mekbay-force.csv").read_bytes())
    assert [(unit.design.name, unit.pilot.gunnery, unit.points) for unit, _ in roster.listed()] == [
        *(("Longbow LGB-7V", 3, None), ("Rifleman RFL-8D", 3, None)),
        *(("Wolverine WVR-7K", 4, None), ("Victor VTR-10D", 3, None)),
    ]
    assert (roster.problems, roster.notes, roster.warnings) == ((), (), ())


def test_a_skill_may_be_written_as_a_target_number():
    (unit,) = sheet("Design,Skills\nHeron,3+/4+\n").entries
    assert (unit.pilot.gunnery, unit.pilot.piloting) == (3, 4)


def outline(text):
    roster = sheet(text)
    assert not roster.problems
    return [" / ".join((*force, entry.design.name)) for entry, force in roster.listed()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Lance,Design|A,one|,two|B,three|,four", ["A / one", "A / two", "B / three", "B / four"]),
        ("Lance,Design|A,one|A,two|,three", ["A / one", "A / two", "three"]),
        ("Lance,Design|A,one|-,two|,three", ["A / one", "two", "three"]),
        ("Company,Lance,Design|X,,|,A,|,,one|Y,,|,A,|,,two", ["X / A / one", "Y / A / two"]),
        ("Company,Lance,Design|X,,|,A,one|,A,two|,B,three", ["X / A / one", "X / A / two", "X / B / three"]),
        (
            "Company,Lance,Design|X,A,one|,,two|,B,three|Y,,four",
            ["X / A / one", "X / A / two", "X / B / three", "Y / four"],
        ),
        ("Company,Lance,Design|X,A,one|X,,two", ["X / A / one", "X / A / two"]),
        ("Design,Pilot|Fire Lance|one,Al|Recon Lance:|two", ["Fire Lance / one", "Recon Lance / two"]),
        ("Group,Design|Able - Able (Invalid Formation),one", ["Able / one"]),
        ("No,Design|# 1,one|# B,two|3,three|4,|# a remark", ["one", "two", "three"]),
        ("Design,BV|one,5|# two,6|,11|Lance total,11", ["one"]),
        ("Mech,Pilot,,Vehicle,Crew|one,Al,,three,Bo|two,Cy", ["one", "two", "three"]),
        ("Mech,Pilot,Mech,Pilot|one,Al,two,Bo|,,three,Cy", ["one", "two", "three"]),
        (
            "Mech,Pilot,,Mech,Pilot|one,Al,,two,Bo|Crew,Vehicle,,four|Cy,three",
            ["one", "two", "four", "three"],
        ),
        ("Design,Type,Role|one,Mech,Commander|two,Vehicle,Pilot", ["one", "two"]),
        ("Design,,Name,Gunnery|one,,Al,3", ["one"]),
        ("Mech,Pilot|one,Al||Crew,Gunnery,Vehicle|Bo,3,two", ["one", "two"]),
        ("Mech|one|Vehicle,Crew|two,Bo", ["one", "two"]),
        ("Unit:,The Guards|Mech,Pilot|one,Al", ["one"]),
        ("Red|Mech,Pilot|one,Al||Blue|Mech,Pilot|two,Bo", ["Red / one", "Blue / two"]),
        ("Red,,,Blue|Mech,Pilot,,Mech,Pilot|one,Al,,two,Bo", ["Red / one", "Blue / two"]),
        ("Mech,Pilot|one,Al|two|Mech,Pilot|three", ["one", "two", "three"]),
    ],
)
def test_every_unit_is_found_in_its_force(text, expected):
    assert outline(text.replace("|", "\n")) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Mech,Name,Gunnery,Pilot\nDray,Ida Roe,3,4",
        "Mech,Pilot,Gunnery,Pilot\nDray,Ida Roe,3,4",
        "Mech,Warrior,Gunner,Driver\nDray,Ida Roe,3,4",
        "Mech,Name,Pilot\nDray,Ida Roe,3/4",
        "Mech,Pilot,Gunnery Skill (G),Pilot Skill\nDray,Ida Roe,3,4",
        "Mech,Pilot (name),Skill (Gunnery),Piloting [P]\nDray,Ida Roe,3,4",
        "Mech,Pilot\nDray,Ida Roe (3/4)",
        *(
            f"Mech;Pilot;Skills\nDray;Ida Roe;{pair}"
            for pair in ("3-4", "03/04", "3,4", "3 4", "G3/P4", "G3P4", "¾")
        ),
    ],
)
def test_skills_under_any_heading(text):
    roster = sheet(text)
    assert (roster.entries[0].pilot, roster.warnings) == (Pilot("Ida Roe", "", 3, 4), ())


@pytest.mark.parametrize("date", ["04-Mar", "Mar-04", "4. Mär", "3/4/2026", "04.03.", "2026-03-04", "46085"])
def test_skills_that_became_a_date_are_named_as_one(date):
    (entry,) = sheet(f"Design,Pilot,Skills\nDray,Al,{date}").entries
    (problem,) = entry.problems
    assert entry.pilot == Pilot("Al")
    assert date in problem.cause and "date" in problem.cause


@pytest.mark.parametrize(
    ("heading", "wounds"), [("Hits", 0), ("Pilot Hits", 4), ("Hits (crew)", 4), ("Wounds", 4)]
)
def test_hits_are_wounds_only_where_the_heading_says_whose(heading, wounds):
    roster = sheet(f"Ship,Name,{heading}\nHeron,Patience,4")
    assert (roster.entries[0].name, roster.entries[0].pilot) == ("Patience", Pilot(hits=wounds))
    assert bool(roster.warnings) == (not wounds)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Design,,Pilot\nDray,red,Al", '"B (no heading)"'),
        ("Design,Pilot,\nDray,Al,red", '"C (no heading)"'),
        ("Able,Al\nDesign,Pilot\nTern,Bo", '"Able, Al"'),
        ("Design,G,P,Skill\nDray,3,4,04-Mar", '"Skill"'),
        ("Vehicle,Crew\nDray,4", '"Crew"'),
        ("Design,Skill\nDray,4", "read as Gunnery"),
        ("Design,Count,Total BV\nDray,2,900", "multiplied"),
        ("Squadron,Design\nRed,Tern\n,Tern", '"Red" has one unit'),
        (MEKBAY.replace("components", "paint"), '"paint"'),
    ],
)
def test_what_is_left_out_or_assumed_is_a_warning(text, words):
    (warning,) = sheet(text).warnings
    assert words in warning


@pytest.mark.parametrize("command", ["stats", "cards", "explain", "roster -o saved.yaml"])
def test_every_command_names_an_unused_column(cardwright, tmp_path, command):
    (tmp_path / "force.tsv").write_text("Design\tPaint\nReeve RVE-4M\tred")
    result = cardwright(*command.split(), "force.tsv")
    assert result.code == 0
    assert 'force.tsv: These columns are not used: "Paint".' in result.err


def test_abilities_edge_and_networks():
    (entry,) = sheet('Design,SPA,Edge,Network,Name\nDray,"Hot Dog, Sniper",2,Alpha,\'=Al').entries
    assert (entry.pilot, entry.network) == (Pilot("=Al", abilities=("hot_dog", "sniper"), edge=2), "Alpha")


def test_a_sheet_of_ones_own_keeps_its_figure():
    assert sheet("Chassis,MUL ID,BV\nDray,7,900").entries[0].points == 900
    assert sheet("Design,Qty,BV,Total BV\nDray,2,900,1800").entries[0].points == 900


def test_alpha_strike_damage_is_called_that():
    text = (
        "group,chassis,model,skill,adjustedPV,armorDamage,structureDamage,mul_id,SZ\n,Dray,T-1,3,41,2,1,7,3"
    )
    (entry,) = sheet(text).entries
    assert entry.damage.other == ("Damage to mark, in Alpha Strike points: 2 armor and 1 structure",)
    assert (entry.pilot.gunnery, entry.points) == (3, 41)


def test_experience_kills_reserves_and_carriers():
    (entry,) = sheet("Design,Experience,Kills,Status,Aboard\nReeve RVE-4M,14,0,Reserve,Ark\n").entries
    assert (entry.pilot.xp, entry.pilot.kills, entry.status, entry.aboard) == (14, 0, "reserve", "Ark")


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        *(
            (heading, "5/3")
            for heading in ("Skills (P/G)", "P/G", "Piloting / Gunnery", "Skills [Pilot/Gunnery]")
        ),
        ("Skills (G/P)", "3/5"),
        ("Skills (P/G)", "G3/P5"),
        ("Skills", "P5/G3"),
    ],
)
def test_a_headings_own_order_of_skills_counts(heading, cell):
    (entry,) = sheet(f"Design,{heading}\nDray,{cell}").entries
    assert (entry.pilot.gunnery, entry.pilot.piloting) == (3, 5)


def test_statuses_go_by_their_usual_words_and_an_unknown_one_is_named():
    roster = sheet("Design,Status\nDray,Dead\nDray,Reserves\nDray,OK\nDray,Zerstoert")
    assert [entry.status for entry in roster.entries] == ["destroyed", "reserve", "active", "active"]
    assert '"Zerstoert"' in roster.warnings[0]
