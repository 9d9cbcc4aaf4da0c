from textwrap import indent
from typing import Literal

import pytest
from generator.model.extensions import Extensions

from generator import formats
from generator.model import limits
from generator.model.damage import Damage, LostWeapon
from generator.model.roster import Reference
from generator.model.schema import Schema
from generator.model.source import Source
from generator.model.unit import GroupMember, Pilot
from tests.formats.megamek_files import TANK, blk, refusal
from tests.support import ROOT, pdf_pages, read, unit_of

INLINE = "{kind: fighter, name: Gnat, tons: 20, thrust: 9, heat_sinks: 10, fuel: 80, \
armor: {nose: 9, wings: 8, aft: 7}, stores: {bomb: 2}}"


class Paint(Schema):
    colours: list[Literal["red", "blue"]] = ["red"]  # noqa: RUF012
    stripes: int = 0


def roster(*entries):
    return "kind: roster\nunits:\n" + "".join(f"  - {entry}\n" for entry in entries)


def with_paint(text):
    return formats.read(Source("a.yaml", text.encode()), Extensions({}, [f"{__name__}:Paint"]))


def test_every_key_of_an_entry():
    unit = unit_of("""\
kind: unit
design: ../Tern.blk
catalogue: Ours
name: 1066
rules: override
status: In Bay
points: 1200
pilot: {name: No, Callsign: 007, gunnery: 0, piloting: 4, hits: 1}
stores: {Heat Seeking: 2}
groups:
  - [2x Medium Laser]
damage:
  Left: 3
  armor_left: {Left Wing: 4}
  structure_left: {si: 2}
  criticals: {engine: 1}
  fuel left: 0
  weapons: [PPC, {location: nose, slot: 2}]
  notes: Smells of smoke
""")
    assert unit.design == Reference("../Tern.blk", "Ours")
    assert (unit.name, unit.rules, unit.status, unit.points) == ("1066", "override", "in_bay", 1200)
    assert (unit.pilot, unit.stores) == (Pilot("No", "007", 0, 4, 1), {"heat_seeking": 2})
    assert [(g.members, g.place.line) for g in unit.groups] == [((GroupMember("Medium Laser"),) * 2, 11)]
    assert unit.damage == Damage(
        boxes={"left": 3},
        armor_left={"left_wing": 4},
        structure_left={"si": 2},
        criticals={"engine": 1},
        left={"fuel": 0},
        weapons=(LostWeapon("PPC"), LostWeapon("", "nose", 2)),
        notes=("Smells of smoke",),
    )


def test_forces_nest_and_keep_the_order_of_the_file():
    found = read("""\
kind: roster
name: Ours
forces:
  - name: 3025
    forces:
      - {name: Able, units: [a, {design: b, count: 2, pilot: Jo}]}
    units: [c]
units: [d]
""")
    assert found.name == "Ours"
    assert [(unit.design.name, *unit.force) for unit in found.units] == [
        *(("a", "3025", "Able"), ("b", "3025", "Able"), ("b", "3025", "Able"), ("c", "3025"), ("d",))
    ]


def test_squadrons_of_fighters_and_of_ships():
    wing, pack = read(
        roster("{squadron: Red, fighters: [a, b]}", "{squadron: Pack, catalogue: X, ships: [c]}")
    ).units
    assert (wing.design.kind, wing.design.name, len(wing.members)) == ("squadron", "Red", 2)
    assert (pack.design.kind, pack.members[0].design) == ("escort_squadron", Reference("c", "X"))
    alone = unit_of("kind: squadron\nname: Red\nfighters: [{design: a, count: 3}]")
    assert (alone.design.name, len(alone.members)) == ("Red", 3)


def test_an_inline_design_keeps_its_stores_unless_the_entry_has_its_own():
    kept, changed = read(roster(f"design: {INLINE}", f"{{design: {INLINE}, stores: {{harm: 1}}}}")).units
    assert (kept.design.name, kept.stores, changed.stores) == ("Gnat", {"bomb": 2}, {"harm": 1})


def test_megameks_text_may_stand_as_a_design():
    assert unit_of("kind: unit\ndesign:\n  blk: |\n" + indent(blk(TANK), "    ")).design.name == "Dray T-1"


def test_a_rulesets_own_keys_are_checked_with_the_rest():
    found = with_paint(
        roster("{design: a, Stripes: 2}", "{design: b, colours: [pink], count: x}", "{design: c, strips: 1}")
    )
    assert [unit.choices for unit in found.units] == [{"stripes": 2}]
    assert [problem.place.line for problem in found.problems] == [4, 4, 5]
    assert found.problems[-1].remedy == 'Did you mean "stripes"?'


def test_all_errors_come_together_and_sound_entries_are_kept():
    found = read("""\
kind: roster
nmae: Ours
forces:
  - name: Able
    units:
      - design: a
        pilot: {gunery: 3}
        status: gone
        damage:
          nose: -1
          critcals: {engine: 1}
      - design: {kind: fighter, name: Gnat, tonnes: 20}
      - b
      - squadron: Red
        fighters:
          - c
          - pilot: Jo
  - Baker
""")
    assert sorted({problem.place.line for problem in found.problems}) == [2, 7, 8, 10, 11, 12, 17, 18]
    assert [unit.design.name for unit in found.units] == ["b", "Red"]
    assert found.units[1].warnings == ("Printed without 1 entry that could not be read.",)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("kind: roster\nname: Empty", "no units"),
        ("kind: roster\nunits: Dray", "should be a list"),
        (roster("{squadron: Red}"), '"fighters" or a list of "ships"'),
        (roster("{fighters: [a]}"), '"squadron" is missing'),
        (roster("{squadron: Red, fighters: [{squadron: Inner, fighters: [a]}]}"), '"design" is missing'),
        (roster("design: [a, b]"), '"design" is not right'),
        (roster("design: {kind: roster, units: [a]}"), '"design" is not right'),
        (roster("{design: a, damage: {weapons: [{slot: 3}]}}"), "which weapon"),
        (roster("{design: a, count: 0}"), '"count" cannot be "0"'),
        (roster(*[f"{{design: a, count: {limits.UNITS}}}"] * 2), "line 4: Too many units"),
    ],
)
def test_a_roster_with_nothing_to_print_is_refused_by_its_cause(text, words):
    assert words in str(refusal(text))


@pytest.mark.parametrize("kind", ["roster", "squadron", "unit"])
def test_each_starter_prints(cardwright, kind):
    result = cardwright("cards", ROOT / f"templates/starters/{kind}.yaml", "-o", "starter.pdf")
    assert result.code == 0, result.err
    assert "Ada Brandt" in " ".join(pdf_pages("starter.pdf"))
