import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.formats.yaml.export import roster_data, roster_yaml
from generator.model.damage import SUPPLIES, Damage, LostWeapon
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Reference, Roster
from generator.model.unit import SQUADRON_KINDS, GroupMember, Pilot, Squadron, Unit, WeaponGroup
from tests.formats.megamek_files import FIGHTER, blk, from_mtf, mtf
from tests.formats.mul.lists import armor, embedded, entity, hit, location, read_mul
from tests.formats.yaml.test_roster import INLINE, roster, with_paint
from tests.support import DESIGNS, read

NOWHERE = Place()
AWKWARD = ["No", "3025", "007", "null", "~", "a: b", "#1", "*x", "<<", "1e3", "two\nlines", " x ", "a\x85b"]
texts = st.sampled_from(AWKWARD) | st.text(st.characters(exclude_categories=["Cs"]), max_size=12)
names = texts.filter(str.strip)
counts = st.integers(0, 500)
places = st.sampled_from(["nose", "left", "aft_left", "si", "trooper_1"])
figures = st.dictionaries(places, counts, max_size=3)
skills = st.none() | st.integers(0, 8)


def tuples(items, least=0, most=3):
    return st.lists(items, min_size=least, max_size=most).map(tuple)


members = st.builds(GroupMember, st.just("PPC"), places | st.just(""), st.none() | st.booleans())
common = {
    "place": st.just(NOWHERE),
    "rules": st.none() | names,
    "status": st.sampled_from(["active", "in_bay", "destroyed"]),
    "points": st.none() | counts,
    "warnings": st.lists(texts, unique=True, max_size=2).map(tuple),
    "choices": st.fixed_dictionaries({}, optional={"stripes": counts, "colours": st.lists(st.just("blue"))}),
}
units = st.builds(
    Unit,
    design=st.builds(Reference, names.map(str.strip), texts, st.just("")),
    name=texts,
    pilot=st.builds(Pilot, texts, texts, skills, skills, st.integers(0, 6)),
    damage=st.builds(
        Damage,
        **dict.fromkeys(("boxes", "armor_left", "structure_left", "criticals"), figures),
        left=st.dictionaries(st.sampled_from(SUPPLIES), counts),
        weapons=tuples(st.builds(LostWeapon, names, places | st.just(""), st.none() | counts)),
        notes=tuples(texts),
    ),
    stores=figures,
    groups=tuples(
        st.builds(WeaponGroup, tuples(members, 1), st.just(NOWHERE), st.sampled_from(["", "flak"]))
    ),
    **common,
)
kinds = st.sampled_from(list(SQUADRON_KINDS.values()))
squadrons = st.builds(
    Squadron, kind=kinds, chassis=names.map(str.strip), place=st.just(NOWHERE), members=tuples(units, 1)
)
postings = st.tuples(units | st.builds(Unit, design=squadrons, **common), tuples(st.sampled_from("AB3")))


def placeless(unit):
    design = unit.design
    if isinstance(design, Squadron):
        design = replace(design, members=tuple(map(placeless, design.members)))
    if not isinstance(design, Reference):
        design = replace(design, place=NOWHERE)
    groups = tuple(group._replace(place=NOWHERE) for group in unit.groups)
    return replace(unit, design=design, place=NOWHERE, groups=groups)


def assert_survives(original):
    again = with_paint(roster_yaml(original))
    assert again._replace(units=tuple(map(placeless, again.units))) == original._replace(
        units=tuple(map(placeless, original.units))
    )
    assert roster_data(again) == roster_data(original)


@settings(max_examples=30)
@given(tuples(postings, 1, 4), texts, tuples(texts), st.integers(1, 2))
def test_any_roster_reads_back_the_same(posted, name, notes, repeats):
    listed = tuple(replace(unit, force=force) for unit, force in posted for _ in range(repeats))
    assert_survives(Roster(listed, name, notes=notes))
    data = roster_data(Roster(listed))
    assert json.loads(json.dumps(data)) == data


def test_embedded_designs_and_their_damage_survive():
    assert_survives(
        read_mul(
            entity(
                embedded(mtf().replace("\n", " \r\n"), "a.mtf") + location(4, armor(2), hit(3, "ISERPPC"))
            ),
            entity(
                embedded(blk(FIGHTER), "b.blk")
                + '<fuel left="3"/><bombs><bomb type="LGBomb" load="2"/></bombs>'
            ),
            entity("", "Pilot", "Ana"),
        )
    )


def test_inline_designs_survive():
    assert_survives(read(roster(f"{{design: {INLINE}, count: 2, pilot: Jo}}")))


def test_the_sample_campaign_survives():
    assert_survives(read((DESIGNS / "campaign.yaml").read_bytes()))


def test_it_reads_as_a_person_would_write_it():
    assert roster_yaml(read(roster("a", "a", "{design: b, pilot: {name: Zoë, gunnery: 3}}"))) == (
        "kind: roster\nunits:\n  - {design: a, count: 2}\n  - design: b\n    pilot: {name: Zoë, gunnery: 3}\n"
    )


def test_a_path_stays_a_path_after_lookup_and_follows_the_new_folder():
    (unit,) = read(roster("mine/Bailiff.mtf"), "game/force.yaml").units
    found = Roster((unit.with_design(from_mtf()),))
    assert roster_data(found)["units"] == [{"design": "mine/Bailiff.mtf"}]
    assert roster_data(found, Path("saved"))["units"] == [{"design": "../game/mine/Bailiff.mtf"}]


def test_state_that_is_not_placed_yet_is_never_dropped():
    with pytest.raises(CardwrightError, match="until its design is found"):
        roster_yaml(read_mul(entity(location(0, armor(1)))))
