from dataclasses import replace

import pytest

from generator.model import limits
from generator.model.damage import NO_DAMAGE
from generator.model.errors import CardwrightError, Place
from generator.model.unit import Pilot
from tests.formats.megamek_files import refusal
from tests.support import SHARED, asked, read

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
    assert (hurt.design.name, hurt_force, hurt.points) == ("Bailiff T-1", ("Fire Lance",), 2160)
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
    slips = [problem for entry in roster.entries for problem in entry.problems]
    assert [(problem.place.line, problem.cause[:14]) for problem in (*roster.problems, *slips)] == [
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
        *(("Longbow LGB-7V", 3, 2179), ("Rifleman RFL-8D", 3, 2132)),
        *(("Wolverine WVR-7K", 4, 1331), ("Victor VTR-10D", 3, 2273)),
    ]
    assert (roster.problems, roster.notes) == ((), ())


def test_a_skill_may_be_written_as_a_target_number():
    (unit,) = sheet("Design,Skills\nHeron,3+/4+\n").entries
    assert (unit.pilot.gunnery, unit.pilot.piloting) == (3, 4)


def test_a_workbook_is_refused_with_the_way_to_save_it():
    with pytest.raises(CardwrightError, match="CSV UTF-8"):
        read(b"PK", "force.xlsx")
