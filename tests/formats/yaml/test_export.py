import json
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.formats.yaml.export import describe_roster
from generator.formats.yaml.writer import to_yaml
from generator.games.registry import SQUADRON_KINDS
from generator.model.damage import SUPPLIES, Damage, LostWeapon
from generator.model.errors import Place
from generator.model.roster import Embedded, Force, Reference, Roster, RosterEntry
from generator.model.unit import GroupMember, Pilot, Squadron, WeaponGroup
from tests.support.megamek_files import FIGHTER, blk, mtf
from tests.support.mul_files import armor, embedded, entity, hit, location, mul, read_mul
from tests.support.paths import DESIGNS
from tests.support.rosters import INLINE, imported, roster
from tests.support.units import asked

NOWHERE = Place()
AWKWARD = ["No", "3025", "007", "null", "~", "a: b", "#1", "*x", "<<", "1e3", "two\nlines", " x ", "a\x85b"]
texts = st.sampled_from(AWKWARD) | st.text(st.characters(exclude_categories=["Cs"]), max_size=12)
names = texts.filter(str.strip)
counts = st.integers(0, 500)
locations = st.sampled_from(["nose", "left", "aft_left", "si", "trooper_1"])
figures = st.dictionaries(locations, counts, max_size=3)
skills = st.none() | st.integers(0, 8)


def tuples(items, least=0, most=3):
    return st.lists(items, min_size=least, max_size=most).map(tuple)


traits = tuples(st.sampled_from(["sniper", "weapon_specialist Medium Laser", "obsolete 2780,3050"]))
members = st.builds(GroupMember, st.just("PPC"), locations | st.just(""), st.none() | st.booleans())
common = {
    "place": st.just(NOWHERE),
    "catalogue": texts,
    "rules": st.none() | names,
    "status": st.sampled_from(["active", "in_bay", "reserve", "destroyed"]),
    "aboard": texts,
    "picture": texts,
    "notes": tuples(texts),
    "points": st.none() | counts,
    "warnings": st.lists(texts, unique=True, max_size=2).map(tuple),
    "choices": st.fixed_dictionaries({}, optional={"leadership": counts.map(str), "refits": st.lists(names)}),
}
units = st.builds(
    RosterEntry,
    design=st.builds(Reference, names.map(str.strip), st.just(""), st.just("")),
    count=st.integers(1, 3),
    name=texts,
    pilot=st.builds(
        Pilot,
        texts,
        texts,
        skills,
        skills,
        st.integers(0, 6),
        traits,
        *[st.none() | counts] * 3,
        skills,
        skills,
    ),
    network=texts,
    quirks=traits,
    munitions=st.dictionaries(st.sampled_from(["SRM 6", "AC/10"]), tuples(st.just("inferno"), 1)),
    damage=st.builds(
        Damage,
        marks=st.dictionaries(locations, counts.map(str), max_size=3),
        other=tuples(texts),
        **dict.fromkeys(("armor_left", "structure_left", "criticals"), figures),
        left=st.dictionaries(st.sampled_from(SUPPLIES), counts),
        weapons=tuples(st.builds(LostWeapon, names, locations | st.just(""), st.none() | counts)),
        notes=tuples(texts),
    ),
    stores=st.none() | figures,
    groups=st.none()
    | tuples(st.builds(WeaponGroup, tuples(members, 1), st.just(NOWHERE), st.sampled_from(["", "flak"]))),
    **common,
)
kinds = st.sampled_from(list(SQUADRON_KINDS.values()))
squadron_designs = st.builds(Squadron, kind=kinds, chassis=names.map(str.strip), place=st.just(NOWHERE))
entries = units | st.builds(RosterEntry, design=squadron_designs, members=tuples(units, 1), **common)
lances = st.builds(Force, name=st.sampled_from("AB3"), entries=tuples(entries, 1, 2))
companies = st.builds(
    Force,
    name=st.sampled_from("AB3"),
    entries=tuples(entries, 1, 1),
    forces=tuples(lances, 1, 2),
    forces_first=st.booleans(),
)


def placeless(entry):
    design = entry.design
    if isinstance(design, Squadron):
        design = replace(design, place=NOWHERE)
    elif isinstance(design, Embedded):
        design = design.data
    groups = entry.groups and tuple(group._replace(place=NOWHERE) for group in entry.groups)
    members = tuple(map(placeless, entry.members))
    return replace(entry, design=design, place=NOWHERE, groups=groups, members=members)


def contents(whole):
    return whole.name, whole.notes, [(placeless(entry), force) for entry, force in whole.listed()]


def roster_yaml(whole):
    return to_yaml(describe_roster(whole))


def assert_survives(original):
    again = asked(roster_yaml(original))
    assert contents(again) == contents(original)
    assert describe_roster(again) == describe_roster(original)


@settings(max_examples=30)
@given(tuples(entries, 1, 2), tuples(lances | companies, 0, 2), texts, tuples(texts))
def test_any_roster_reads_back_the_same(listed, forces, name, notes):
    original = Roster(entries=listed, forces=forces, name=name, notes=notes)
    assert_survives(original)
    data = describe_roster(original)
    assert json.loads(json.dumps(data)) == data


def test_embedded_designs_and_their_damage_survive():
    mech = embedded(mtf().replace("\n", " \r\n"), "a.mtf") + location(4, armor(2), hit(3, "ISERPPC"))
    fighter = (
        embedded(blk(FIGHTER), "b.blk") + '<fuel left="3"/><bombs><bomb type="LGBomb" load="2"/></bombs>'
    )
    assert_survives(imported(mul(entity(mech), entity(fighter), entity("", "Pilot", "Ana")), "list.mul"))


@pytest.mark.parametrize(
    "text",
    [
        roster("{design: a, count: x, pilot: {name: Jo, gunnery: high}, colour: red}"),
        roster("{design: a, groups: [[], [PPC], []], damage: {weapons: [PPC, {slot: x}, Flamer]}}"),
        roster("{design: [a, b], name: Jo}", "{pilot: Jo}", "[a]"),
        roster("{squadron: Red, status: gone, fighters: [{design: a}], ships: [b]}"),
        "kind: roster\nnotes: [first, [second], third]\nnmae: Ours\nunits: [{design: a}]",
        "kind: roster\nforces: [Baker, {name: [x], colour: red, units: [{design: a}]}]",
    ],
    ids=range(6),
)
def test_faulty_values_are_saved_as_they_were_written(text):
    assert yaml.safe_load(roster_yaml(asked(text))) == yaml.safe_load(text)


def test_inline_designs_survive():
    assert_survives(asked(roster(f"{{design: {INLINE}, count: 2, pilot: Jo}}")))


def test_the_sample_campaign_survives():
    assert_survives(asked((DESIGNS / "campaign.yaml").read_bytes()))


def test_it_reads_as_a_person_would_write_it():
    assert roster_yaml(
        asked(roster("{design: a, count: 2}", "{design: b, pilot: {name: Zoë, gunnery: 3}}"))
    ) == (
        "kind: roster\nunits:\n  - {design: a, count: 2}\n  - design: b\n    pilot: {name: Zoë, gunnery: 3}\n"
    )


def test_a_path_stays_a_path_and_follows_the_new_folder():
    found = asked(roster("mine/Bailiff.mtf"), "game/force.yaml")
    assert describe_roster(found)["units"] == [{"design": "mine/Bailiff.mtf"}]
    assert describe_roster(found, Path("saved"))["units"] == [{"design": "../game/mine/Bailiff.mtf"}]


def test_state_that_is_not_placed_yet_is_never_dropped():
    (entry,) = describe_roster(read_mul(entity(location(0, armor(1)))))["units"]
    assert '<armor points="1" />' in entry["damage"]["mul"]
