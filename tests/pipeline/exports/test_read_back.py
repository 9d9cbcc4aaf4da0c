"""Every export either reads back the same, or names the difference."""

import json
import random
from xml.etree import ElementTree

import pytest

from generator.formats.yaml.roster_schemas import PilotSchema, UnitSchema
from generator.games.battletech.exports.mul import save_mul
from generator.games.battletech.model.designs import BattleTech
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.job import Job
from generator.pipeline.exports.spreadsheet import save_csv
from generator.pipeline.report import Report
from generator.pipeline.rosters.playing import PlayedEntry
from generator.pipeline.rosters.saving import check_roster, save_yaml
from tests.support.rosters import marked, opened, profiles, roster
from tests.support.sample_entries import ENTRIES, every_key, fresh

SAVERS = {".mul": save_mul, ".csv": save_csv}
SEEDS = 4
REEVE, PETREL, CAIRN = "Reeve RVE-4M", "Petrel PTL-3", "Cairn (3015)"
# For each key of an entry: some values, and the words by which a warning names it.
KEYS = {
    "name": (["Old Ox", "=1", 'A "B" & <C>'], "own name"),
    "status": (["in_bay", "reserve", "destroyed"], "status"),
    "points": ([0, 1234], "own Battle Value or points"),
    "network": (["Alpha"], "network"),
    "quirks": ([["cowl"], ["easy_pilot", "obsolete 2780"]], "quirks"),
    "aboard": (["Ark"], "aboard"),
    "notes": ([["On loan"], ["One", "Two"], ["-"]], "notes"),
    "warnings": ([["Unproven"]], "warnings"),
}
PILOT_KEYS = {
    "name": (["Ana Ruiz", "007", "n/a"], "pilots' names"),
    "callsign": (["Kite"], "callsigns"),
    "gunnery": ([0, 3], "Gunnery"),
    "piloting": ([0, 6], "Piloting"),
    "hits": ([1, 6], "wounds"),
    "abilities": ([["vdni", "sniper"], ["weapon_specialist LRM 5, Improved"]], "abilities"),
    "edge": ([0, 2], "Edge"),
    "xp": ([0, 9], "experience"),
    "kills": ([3], "kills"),
    "aero_gunnery": ([2], "aerospace Gunnery"),
    "aero_piloting": ([7], "aerospace Piloting"),
}
# The keys that the sample entries give, or that the tests below the property do.
OTHER_KEYS = {"design", "original", "catalogue", "count", "pilot", "rules", "damage", "stores"}
OTHER_KEYS |= {"munitions", "groups", "picture"}


@pytest.fixture
def job():
    return Job.on_disk(Converter(), (), Report())


def exported(job, found, suffix):
    """Give the units before and after an export, and the warnings of what it does not keep."""
    saved = SAVERS[suffix](found, "r.yaml", job)
    after = profiles(job.quietly(), opened(job.quietly(), saved.data, f"r{suffix}"))
    said = [text for text in saved.warnings if " cannot hold " in text or " changes " in text]
    return profiles(job, found), after, " ".join(said)


def draw(chance, keys):
    return {key: chance.choice(values) for key, (values, _) in keys.items() if chance.random() < 0.3}


def draw_roster(job, name, chance):
    """Give a roster of one sample with random keys and marks, and then a ship for it to be aboard."""
    entry, keys = dict(ENTRIES[name]), draw(chance, KEYS) | {"pilot": draw(chance, PILOT_KEYS)}
    if members := next((key for key in ("fighters", "ships") if key in entry), None):
        entry[members] = [entry[members][0] | keys, *entry[members][1:]]
        entry[members][0].pop("aboard", None)
    else:
        entry |= keys
    units = [entry, {"design": CAIRN, "name": "Ark"}]
    found = opened(job, json.dumps({"kind": "roster", "forces": [{"name": "First", "units": units}]}))
    for _ in range(chance.randint(0, 3)):
        converted = check_roster(found, "r.yaml", job)[0]
        if keys := every_key(converted.profiles[0].condition):
            key = chance.choice(keys)
            unit = PlayedEntry("0", converted, 0).list_units()[0]
            size, *_ = unit.describe()["marks"][unit.id_of(key)]
            found = marked(job, found, key, chance.randint(1, size))
    return found


def observe(profile):
    """Give what a player sees of a unit, by the words that would name a change in it."""
    unit, condition, pilot = profile.unit, profile.condition, profile.pilot
    pips = {key: mark.crossed for key, mark in condition.marks.items() if mark.crossed and key != "crew"}
    weapons = getattr(getattr(condition, "remains", None), "lost_mounts", ())
    as_lost = ("rows", "weapons", "bays", "ammunition")
    seen = {
        "own name": unit.name,
        "the force": unit.force,
        "status": "destroyed" if condition.is_destroyed else unit.status,
        "own Battle Value or points": unit.points,
        "network": unit.network,
        "quirks": set(unit.quirks),
        "aboard": unit.carrier,
        "rules": unit.rules,
        "options": unit.choices,
        "stores|crossed off": unit.stores,
        "crossed off": {key: count for key, count in pips.items() if not key.startswith(as_lost)},
        "lost equipment|crossed off": sorted(
            index for index in weapons if unit.design.mounts[index].is_weapon
        ),
        "condition": condition.state,
        "worth": profile.worth.amount,
    }
    pilot = pilot._replace(abilities=set(pilot.abilities))
    return seen | {words: getattr(pilot, key) for key, (_, words) in PILOT_KEYS.items()}


def test_the_property_draws_every_key_that_a_roster_has():
    assert set(UnitSchema.file_keys()) == KEYS.keys() | OTHER_KEYS
    assert set(PilotSchema.file_keys()) == PILOT_KEYS.keys()


@pytest.mark.parametrize("suffix", SAVERS)
@pytest.mark.parametrize("name", ENTRIES)
def test_an_export_reads_back_the_same_or_names_the_difference(job, name, suffix):
    for seed in range(SEEDS):
        found = draw_roster(job, name, random.Random(f"{name} {seed}"))
        before, after, said = exported(job, found, suffix)
        if suffix == ".mul" and not isinstance(fresh(name).single_units[0].unit.design, BattleTech):
            assert "the units of other games" in said
        elif len(after) < len(before):
            assert "a design of your own" in said
        else:
            for one, other in zip(before, after, strict=True):
                was, now = observe(one), observe(other)
                for what in (what for what in was if was[what] != now[what]):
                    assert any(words in said for words in what.split("|")), (seed, what, was[what], now[what])
                kept = " ".join(other.notes)
                assert all(note in kept for note in one.unit.notes) or "notes" in said, seed
                assert "Unproven" not in one.unit.warnings or "warnings" in said, seed


@pytest.mark.parametrize("embed", [False, True])
@pytest.mark.parametrize("name", ENTRIES)
def test_yaml_always_reads_back_the_same(job, name, embed):
    found = draw_roster(job, name, random.Random(f"{name} {embed}"))
    saved = save_yaml(found, "r.yaml", job, embed=embed)
    for one, other in zip(profiles(job, found), profiles(job, opened(job, saved.data)), strict=True):
        assert (observe(other), other.condition.marked) == (observe(one), one.condition.marked)
        assert other.notes == one.notes


@pytest.mark.parametrize("suffix", SAVERS)
@pytest.mark.parametrize(
    "name", ["mech", "quad", "tank", "vtol", "battle armor", "infantry", "warship", "squadron"]
)
def test_nothing_is_said_to_be_lost_of_a_roster_that_is_kept_whole(job, name, suffix):
    pilot = {"name": "Ana", "gunnery": 3, "piloting": 4, "abilities": ["vdni", "sniper"], "edge": 1}
    entry = ENTRIES[name] if name == "squadron" else ENTRIES[name] | {"pilot": pilot, "name": "Ox"}
    found = opened(job, json.dumps({"kind": "roster", "forces": [{"name": "First", "units": [entry]}]}))
    assert exported(job, found, suffix)[2] == ""


@pytest.mark.parametrize("suffix", SAVERS)
def test_passengers_stay_aboard_their_own_ships(job, suffix):
    found = opened(
        job,
        roster(
            "{design: Tribune Light Cruiser, name: Intrepid}",
            f"{{design: {CAIRN}, name: Patience, aboard: Intrepid}}",
            f"{{design: {CAIRN}, name: Kestrel}}",
            f"{{squadron: Gold, aboard: Kestrel, fighters: [{{design: {PETREL}, count: 2}}]}}",
            f"{{design: {REEVE}, aboard: Patience, status: in_bay}}",
            f"{{design: {REEVE}, aboard: kestrel, status: reserve}}",
        ),
    )
    _, after, _ = exported(job, found, suffix)
    assert [[each.known_as for each in ship.unit.passengers] for ship in after[:3]] == [
        ["Patience"],
        [REEVE],
        ["Gold"],
    ]
    assert [each.unit.status for each in after] == ["active"] * 5 + ["in_bay", "reserve"]
    assert after[-1].unit.carrier.lower() == "kestrel"


@pytest.mark.parametrize("suffix", SAVERS)
def test_a_customised_design_that_keeps_its_name_is_named(job, suffix):
    platoon = "{kind: infantry, name: Levy Rifle Platoon, squads: 2, squad_size: 5, primary: Auto-Rifle}"
    assert (
        "The library has another design of that name"
        in exported(job, opened(job, roster(f"design: {platoon}")), suffix)[2]
    )


@pytest.mark.parametrize("suffix", SAVERS)
def test_what_a_roster_a_force_and_a_squadron_have_of_their_own_is_named(job, suffix):
    text = f"""kind: roster
name: Raiders
notes: [Spring]
spare_pilots: [Bo]
forces:
  - {{name: Empty}}
  - name: First
    budget: 0
    insignia: badge.png
    units:
      - {{squadron: Gold, points: 900, notes: Tired, fighters: [{PETREL}, {PETREL}]}}
      - {{design: {REEVE}, picture: reeve.png, groups: [[Medium Laser]]}}
      - Nonesuch NS-1
"""
    said = " ".join(SAVERS[suffix](opened(job, text), "r.yaml", job).warnings)
    for words in (
        *(
            "the roster's name",
            "the roster's own notes",
            'spare pilots: "Bo"',
            "forces without units",
            "budgets",
        ),
        *("insignia", "points, where given for a whole squadron", "notes, where given for a whole squadron"),
        *("pictures", "weapon groups", 'are left out: "Nonesuch NS-1"'),
    ):
        assert words in said


def test_a_fighter_that_is_lost_on_its_squadrons_sheet_is_written_with_the_wrecks(job):
    boxes = fresh("squadron").condition.members[0].marks["armor"].size
    found = opened(
        job,
        roster(f"{{squadron: Tern, fighters: [{PETREL}, {{design: {PETREL}, damage: {{armor: {boxes}}}}}]}}"),
    )
    saved = save_mul(found, "r.yaml", job)
    assert len(ElementTree.fromstring(saved.data).findall("devastated/entity")) == 1
    assert [each.condition.is_destroyed for each in exported(job, found, ".mul")[1]] == [False, True]


def test_a_mul_adds_quirks_to_a_design_and_cannot_take_one_away(job, tmp_path):
    design = "kind: infantry\nname: Odd\nsquads: 2\nsquad_size: 5\nprimary: Auto-Rifle\nquirks: [cowl]"
    (tmp_path / "odd.yaml").write_text(design, encoding="utf-8")
    job = Job.on_disk(Converter(), (tmp_path,), Report())
    _, (after,), said = exported(job, opened(job, roster("{design: Odd, quirks: [stable]}")), ".mul")
    assert after.unit.quirks == ("cowl", "stable")
    assert "changes quirks" in said


def test_a_mul_says_what_does_not_reach_mekbay(job):
    hurt = "damage: {armor_left: {%s: 1}}"
    entries = [
        f"{{design: {REEVE}, {hurt % 'head'}}}",
        f"{{design: Redoubt Battle Tank, {hurt % 'front'}, network: A}}",
        "{design: Picket Battle Armor, pilot: {hits: 6}}",
        f"{{squadron: Gold, fighters: [{PETREL}, {PETREL}]}}",
    ]
    said = " ".join(save_mul(opened(job, roster(*entries)), "r.yaml", job).warnings)
    assert 'drops this damage: "Redoubt Battle Tank".' in said
    assert 'for an unhurt one: "Picket Battle Armor".' in said
    assert 'each fighter alone: "Gold".' in said
    assert "leaves out the rest: networks." in said


def test_a_mul_has_a_squadron_sheets_carry_and_weapon_criticals_as_lost_armor_and_weapons(job):
    hurt = f"{{design: {PETREL}, damage: {{carry: 5, nose_weapons: 1}}}}"
    found = opened(job, roster(f"{{squadron: Tern, fighters: [{hurt}, {PETREL}]}}"))
    (before, _), (after, _), said = exported(job, found, ".mul")
    design, remains = after.unit.design, after.condition.remains
    in_nose = {at for at, mount in enumerate(design.mounts) if mount.is_weapon and mount.location == "nose"}
    assert remains.lost_mounts == in_nose != set()
    # Five carry boxes are half a pip.
    share = 1 - 0.5 / before.condition.marks["armor"].size
    assert remains.armor == pytest.approx(
        {side: full * share for side, full in design.armor.items()}, abs=0.5
    )
    assert "critical hits" not in said


def test_a_mul_has_a_protomechs_munitions(job):
    found = opened(job, roster("{design: Bogle, munitions: {SRM-2: inferno}}"))
    assert b'<slot index="N/A"' in save_mul(found, "r.yaml", job).data
    _, (after,), said = exported(job, found, ".mul")
    assert (after.unit.munitions, said) == ({"SRM 2": ("inferno",)}, "")


def test_a_squadrons_numbered_name_is_never_that_of_another(job):
    squadrons = (f"{{squadron: {name}, fighters: [{PETREL}]}}" for name in ("Tern", "Tern", "Tern (2)"))
    saved = save_csv(opened(job, roster(*squadrons)), "r.yaml", job)
    assert len(opened(job, saved.data, "r.csv").entries) == 3
