from textwrap import indent

import pytest

from generator.model import limits
from generator.model.damage import Damage, LostWeapon
from generator.model.roster import Reference
from generator.model.unit import GroupMember, Pilot
from tests.support.cards import pdf_pages
from tests.support.megamek_files import TANK, blk, refusal
from tests.support.paths import ROOT
from tests.support.rosters import INLINE, roster
from tests.support.units import asked, profile_of, read, unit_of

PETREL = "Petrel PTL-3"


def test_every_key_of_an_entry():
    (unit,) = asked("""\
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
""").entries
    assert (unit.design, unit.catalogue) == (Reference("../Tern.blk"), "Ours")
    assert (unit.name, unit.rules, unit.status, unit.points) == ("1066", "override", "in_bay", 1200)
    assert (unit.pilot, unit.stores) == (Pilot("No", "007", 0, 4, 1), {"heat_seeking": 2})
    assert [(g.members, g.place.line) for g in unit.groups] == [((GroupMember("Medium Laser"),) * 2, 11)]
    assert unit.damage == Damage(
        marks={"left": "3"},
        armor_left={"left_wing": 4},
        structure_left={"si": 2},
        criticals={"engine": 1},
        left={"fuel": 0},
        weapons=(LostWeapon("PPC"), LostWeapon("", "nose", 2)),
        notes=("Smells of smoke",),
    )


def test_forces_nest_and_keep_the_order_of_the_file():
    found = asked("""\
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
    assert [(entry.design.name, entry.count, *force) for entry, force in found.listed()] == [
        *(("a", 1, "3025", "Able"), ("b", 2, "3025", "Able"), ("c", 1, "3025"), ("d", 1))
    ]


def test_squadrons_of_fighters_and_of_ships():
    wing, pack = asked(
        roster("{squadron: Red, fighters: [a, b]}", "{squadron: Pack, catalogue: X, ships: [c]}")
    ).entries
    assert (wing.design.kind, wing.design.name, len(wing.members)) == ("squadron", "Red", 2)
    assert (pack.design.kind, pack.catalogue) == ("escort_squadron", "X")
    assert [member.design for member in pack.members] == [Reference("c")]
    alone = unit_of(f"kind: squadron\nname: Red\nfighters: [{{design: {PETREL}, count: 3}}]")
    assert (alone.design.name, len(alone.members)) == ("Red", 3)


def test_a_lone_unit_needs_no_list_and_a_squadron_no_name():
    assert [unit.design.name for unit in read(f"kind: roster\nunits: {PETREL}").units] == [PETREL]
    assert unit_of(roster(f"{{fighters: [{PETREL}]}}")).design.name == "Squadron"


def test_an_inline_design_keeps_its_stores_unless_the_entry_has_its_own():
    kept, changed = read(roster(f"design: {INLINE}", f"{{design: {INLINE}, stores: {{harm: 1}}}}")).units
    assert (kept.design.name, kept.stores, changed.stores) == ("Gnat", {"bomb": 2}, {"harm": 1})


def test_megameks_text_may_stand_as_a_design():
    assert unit_of("kind: unit\ndesign:\n  blk: |\n" + indent(blk(TANK), "    ")).design.name == "Dray T-1"


def test_a_rulesets_own_keys_are_checked_with_the_rest():
    keys = ("Leadership: 8", "campaign: maybe, count: x", "leadrship: 8")
    found = read(roster(*(f"{{design: Lantern Class Cruiser, {each}}}" for each in keys)))
    assert [unit.choices for unit in found.units] == [{"leadership": 8}, {}, {}]
    assert [problem.place.line for problem in found.problems] == [4, 4, 5]
    assert found.problems[-1].remedy == 'Did you mean "leadership"?'


def test_an_entry_whose_design_is_not_found_has_its_other_errors_named_too():
    error = refusal(roster("{design: Nonesuch, count: x, colour: red}"))
    assert [problem.cause[:23] for problem in error.problems] == [
        *("There is no design call", 'Nonesuch: "count" canno', 'Nonesuch: Unknown key "')
    ]


def test_the_items_after_a_faulty_one_keep_their_lines():
    unit = unit_of(f"""\
kind: unit
design: {PETREL}
groups:
  - []
  - [Medium Laser]
damage:
  weapons:
    - {{slot: 3}}
    - Gauss Rifle
""")
    assert [group.place.line for group in unit.groups] == [5]
    assert [rejection.place.line for rejection in profile_of(unit).all_rejections] == [4, 8, 9]


def test_all_errors_come_together_and_sound_entries_are_kept():
    found = read("""\
kind: roster
nmae: Ours
forces:
  - name: Able
    units:
      - design: Petrel PTL-3
        pilot: {gunery: 3}
        status: gone
        damage:
          nose: -1
          critcals: {engine: 1}
      - design: {kind: fighter, name: Gnat, tonnes: 20}
      - Reeve RVE-4M
      - squadron: Red
        fighters:
          - Petrel PTL-3
          - pilot: Jo
  - Baker
""")
    unread = {problem.place.line for problem in found.problems}
    unusable = {rejection.place.line for rejection in profile_of(found.units[0]).rejections}
    assert sorted(unread | unusable) == [2, 7, 8, 10, 11, 12, 17, 18]
    assert [unit.design.name for unit in found.units] == [PETREL, "Reeve RVE-4M", "Red"]
    assert found.units[2].warnings == ("It is printed without 1 unit that could not be found or used.",)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("kind: roster\nname: Empty", "no units"),
        (roster("{squadron: Red}"), '"fighters" or a list of "ships"'),
        (roster("{squadron: Red, fighters: [{squadron: Inner, fighters: [a]}]}"), '"design" is missing'),
        (roster("design: [a, b]"), '"design" has the wrong sort'),
        (roster("design: {kind: roster, units: [a]}"), '"design" has the wrong sort'),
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
