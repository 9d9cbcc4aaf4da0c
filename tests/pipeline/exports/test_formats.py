"""Our `.mul` and CSV, read back, and as other programs would see them."""

import csv
import io
import random
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from generator.games.battletech.exports.mul import save_mul
from generator.games.battletech.exports.native_damage import count_native_criticals, count_supplies_left
from generator.pipeline.conversion.converter import Converter
from generator.pipeline.conversion.job import Job
from generator.pipeline.exports.members import list_members
from generator.pipeline.exports.spreadsheet import save_csv
from generator.pipeline.report import Report
from generator.pipeline.rosters.marking import set_marks
from generator.pipeline.rosters.saving import check_roster
from tests.support.design_files import roster
from tests.support.paths import DESIGNS, MEGAMEK, SHARED
from tests.support.rosters import opened, profiles
from tests.support.units import asked

REEVE, PETREL = "Reeve RVE-4M", "Petrel PTL-3"
SAMPLES = [REEVE, "Aurochs AUR-3F", "Redoubt Battle Tank", "Darter Gunship", "Picket Battle Armor"]
SAMPLES += ["Levy Gun Battery", "Harrow Strike Fighter", PETREL, "Wherry Assault Boat", "Cairn (3015)"]
SAMPLES += ["Tribune Light Cruiser"]


@pytest.fixture
def job():
    return Job.on_disk(Converter(), (), Report())


def entities(job, *entries):
    saved = save_mul(opened(job, roster(*entries)), "r.yaml", job)
    return ElementTree.fromstring(saved.data), " ".join(saved.warnings)


def crews(found):
    return [(each.name, each.unit.force, each.pilot._replace(xp=None, kills=None)) for each in found]


def state(profile):
    """A box for the legs comes back as a hit on one actuator."""
    remains, hits = profile.condition.remains, count_native_criticals(profile)
    hits["legs"] += sum(hits.pop(key) for key in list(hits) if "_leg_" in key)
    mounts = profile.unit.design.mounts
    return {
        "armor": {
            key: left
            for key, left in remains.armor.items()
            if remains.structure.get(key.removesuffix("_rear")) != 0
        },
        "structure": dict(remains.structure),
        "hits": +hits,
        "left": count_supplies_left(profile),
        "lost": sorted(index for index in remains.lost_mounts if mounts[index].is_weapon),
        "destroyed": profile.condition.is_destroyed,
    }


def assert_same_after_a_mul(job, found, name="r.yaml"):
    before, saved = profiles(job, found, name), save_mul(found, name, job)
    after = profiles(job, opened(job, saved.data, "r.mul"))
    assert not job.report.problems
    assert [each.name for each in after] == [each.name for each in before]
    for one, other in zip(before, after, strict=True):
        assert state(other) == state(one), one.name
    return before, after


def with_random_marks(job, design, seed):
    """Cross off boxes of every sort, short of losing a location."""
    found = opened(job, roster(f'{{design: "{design}"}}'))
    (profile,) = profiles(job, found)
    chance = random.Random(seed)
    marks = [mark for mark in profile.condition.marks.values() if mark.size and chance.random() < 0.3]
    counts = {
        mark.key: chance.randint(1, min(max(mark.size - 1, 1), 30))
        for mark in marks
        if not mark.key.startswith("structure") or mark.size > 1
    }
    entry = set_marks(found.entries[0], profile.unit, profile.condition, counts)
    return replace(found, entries=(entry,))


@pytest.mark.parametrize("design", SAMPLES)
def test_marks_on_any_card_come_back_from_a_mul(job, design):
    for seed in range(4):
        assert_same_after_a_mul(job, with_random_marks(job, design, seed))


@pytest.mark.catalogue
@pytest.mark.parametrize(
    "folder",
    [
        "meks",
        "vehicles",
        "battlearmor",
        "infantry",
        "fighters",
        "convfighter",
        "smallcraft",
        "dropships",
        "jumpships",
        "warship",
        "spacestation",
    ],
)
def test_marks_on_published_designs_come_back_from_a_mul(job, folder):
    paths = sorted((MEGAMEK / folder).rglob("*.[bm][lt][kf]"))
    for seed, path in enumerate(paths[:: len(paths) // 4]):
        assert_same_after_a_mul(job, with_random_marks(job, path, seed))


@pytest.mark.catalogue
def test_real_rosters_come_back_from_a_mul_and_a_spreadsheet():
    job = Job.on_disk(Converter(), [MEGAMEK], Report())
    for name in ("rosters/lance.mul", "other-tools/damaged-2009.mul", "other-tools/mekhq-campaign.cpnx.gz"):
        found = opened(job, (SHARED / "data" / name).read_bytes(), name)
        before, after = assert_same_after_a_mul(job, found, name)
        assert crews(after) == crews(before)
        sheet = profiles(job, opened(job, save_csv(found, name, job).data, "r.csv"))
        assert [(each.name, each.unit.force, each.pilot) for each in sheet] == [
            (each.name, each.unit.force, each.pilot) for each in before
        ]


@pytest.mark.catalogue
def test_a_protomech_keeps_its_points_and_says_what_it_loses(job):
    path = MEGAMEK / "protomeks" / "3060" / "Centaur 2.blk"
    assert_same_after_a_mul(
        job, opened(job, roster(f"{{design: {path}, damage: {{armor_left: {{torso: 3}}}}}}"))
    )
    assert "cannot hold lost equipment" in entities(job, f"{{design: {path}, damage: {{rows: [1]}}}}")[1]


def test_the_sample_campaign_keeps_its_crews_forces_squadron_and_losses_in_a_mul(job):
    found = opened(job, (DESIGNS / "campaign.yaml").read_bytes())
    before, after = assert_same_after_a_mul(job, found)
    assert crews(after) == crews(before)
    back = asked(save_mul(found, "r.yaml", job).data, "r.mul")
    assert [len(entry.members) for entry, _ in back.listed() if entry.members] == [6]


def test_a_mechs_hits_are_in_megameks_slots(job):
    damage = (
        "{engine: 1, gyro: 2, legs: 1, structure_left: {left_arm: 0}, armor_left: {center_torso_rear: 1}}"
    )
    root, _ = entities(job, f"{{design: {REEVE}, damage: {damage}}}")
    locations = {each.get("index"): each for each in root.iter("location")}
    # The center torso has the engine in slots 1 to 3 and the gyro from 4. Two hits destroy a gyro.
    assert [(slot.get("index"), slot.get("type")) for slot in locations["1"].iter("slot")] == [
        (number, "System") for number in "145"
    ]
    assert locations["1"].find("armor").attrib == {"points": "1", "type": "Rear"}
    assert locations["5"].get("isDestroyed") == "true"
    assert locations["6"].find("slot").get("index") == "4"


def test_a_crafts_state_is_spelled_as_megamek_reads_it(job):
    damage = "{criticals: {left_thruster: 2, life_support: 1}, armor_left: {left: 5}, fuel_left: 7}"
    root, _ = entities(
        job, f"{{design: Cairn (3015), pilot: {{gunnery: 3, piloting: 4, hits: 6}}, damage: {damage}}}"
    )
    assert root.find("devastated/entity/acriticals").attrib == {"leftThrust": "2", "lifeSupport": "none"}
    # Left comes before right here, though not in a design's file.
    assert root.find(".//location").get("index") == "1"
    assert (root.find(".//fuel").get("left"), root.find(".//pilot").get("hits")) == ("7", "Dead")


def test_megamek_is_not_given_reserves_or_wrecks_but_we_read_them_back(job):
    entries = [f"{{design: {REEVE}, status: {status}}}" for status in ("reserve", "active", "destroyed")]
    root, said = entities(job, *entries)
    assert len(root.findall("entity")) == 1
    assert "MegaMek and MekBay do not load" in said
    back = profiles(job, opened(job, ElementTree.tostring(root), "r.mul"))
    assert [each.unit.status for each in back] == ["reserve", "active", "destroyed"]


def test_munitions_bombs_abilities_and_passengers_go_into_a_mul(job):
    pilot = """{name: 'A "B" & <C>', gunnery: 3, piloting: 4, edge: 2, abilities: [sandblaster LRM 10]}"""
    mech = f"{{design: {REEVE}, aboard: Ark, munitions: {{SRM-6: inferno}}, quirks: [cowl], pilot: {pilot}}}"
    bomber = f"{{design: {PETREL}, stores: {{bomb: 3}}, damage: {{fired: {{bomb: 1}}}}}}"
    root, _ = entities(job, mech, bomber, "{design: Cairn (3015), name: Ark}")
    assert root.find("entity/Conveyance").get("id") == root.findall("entity/Game")[2].get("id")
    first, second, _ = (each.unit for each in profiles(job, opened(job, ElementTree.tostring(root), "r.mul")))
    assert (first.munitions, first.quirks, second.stores) == ({"SRM 6": ("inferno",)}, ("cowl",), {"bomb": 2})
    assert first.pilot[:1] + first.pilot[5:7] == ('A "B" & <C>', ("sandblaster LRM 10",), 2)


@pytest.mark.catalogue
def test_networks_and_designs_that_are_given_by_path_go_into_a_mul(job):
    names = ("Atlas AS7-CM.mtf", "Atlas AS7-C.mtf", "Atlas AS7-D.mtf")
    paths = [next((MEGAMEK / "meks").rglob(name)) for name in names]
    root, _ = entities(
        job, *(f"{{design: {path}, network: {net}}}" for path, net in zip(paths, ("A", "A", ""), strict=True))
    )
    master, slave, _ = root
    assert slave.get("c3MasterIs") == master.get("c3UUID")
    back = profiles(job, opened(job, ElementTree.tostring(root), "r.mul"))
    assert [each.unit.network for each in back] == ["C3 1", "C3 1", ""]


def test_a_mul_says_what_it_cannot_hold(job):
    damage = "{criticals: {radio: 1}}"
    mech = f"{{design: {REEVE}, name: Ox, notes: Loan, pilot: {{xp: 3, edge: 1}}, damage: {damage}}}"
    _, said = entities(job, mech, "Lantern Class Cruiser")
    for words in (
        "own name",
        "notes",
        "experience",
        "from blank to 4",
        "(radio)",
        '"Lantern Class Cruiser"',
    ):
        assert words in said


def test_every_game_comes_back_from_a_spreadsheet(job):
    pilot = "{name: Ana, callsign: Ace, gunnery: 3, hits: 1, edge: 2, xp: 0, kills: 4, abilities: [a, b]}"
    text = f"""kind: roster
forces:
  - name: A
    forces: [{{name: First, units: [{{design: {REEVE}, pilot: {pilot}, aboard: Ark, notes: Loan}}]}}]
    units: [{{design: Cairn (3015), name: Ark, rules: override}}]
  - units: [Talbot MBT, {{design: Picket Battle Armor, status: reserve}}]
  - name: B
    units:
      - {{squadron: Gold, fighters: [{{design: {PETREL}, count: 2}}, {{design: {PETREL}, status: reserve}}]}}
      - {{squadron: Gold, fighters: [{{design: {PETREL}, count: 2}}]}}
      - {{squadron: Hounds, ships: [{{design: Lurcher Class Frigate, count: 2}}]}}
"""

    def listed(found):
        members = list_members(check_roster(found, "r", job))
        return sorted(
            (each.name, each.unit.force, each.pilot, each.unit.status, each.unit.carrier, each.notes, name)
            for each, _, name, _ in members
        )

    found = opened(job, text)
    data = save_csv(found, "r.yaml", job).data
    assert listed(opened(job, data, "r.csv")) == listed(found)
    assert not job.report.problems
    assert "\n-,-,,,Talbot MBT" in data.decode()


@pytest.mark.parametrize(
    "text",
    [
        "=1+1",
        "+A1",
        "-2",
        "@x",
        "007",
        "3025",
        "1e3",
        "3/4",
        "MAR-1",
        "12:30 pm",
        "50%",
        "TRUE",
        "'=1",
        "# 1",
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(job, text):
    entry = (
        f'{{design: {REEVE}, name: "{text}", pilot: {{name: "{text}", callsign: "{text}"}}, notes: "{text}"}}'
    )
    found = opened(job, f'kind: roster\nforces: [{{name: "{text}", units: [{entry}]}}]')
    data = save_csv(found, "r.yaml", job).data
    (row,) = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert {row[heading] for heading in ("Force", "Name", "Pilot", "Callsign", "Notes")} == {f"'{text}"}
    (back,) = profiles(job, opened(job, data, "r.csv"))
    assert (*back.unit.force, back.unit.name, back.pilot.name, back.pilot.callsign, *back.notes) == (
        text,
    ) * 5


def test_a_spreadsheet_says_what_it_cannot_hold_and_leaves_plain_names_alone(job):
    entry = f"{{design: {REEVE}, pilot: Marauder 2, munitions: {{SRM-6: inferno}}, damage: {{torso: 2}}}}"
    saved = save_csv(opened(job, roster(entry) + "\nspare_pilots: [Bo]\nbudget: 9000"), "r.yaml", job)
    assert b",Marauder 2," in saved.data
    for words in ("which boxes are crossed off", "munitions", 'spare pilots: "Bo"', "budgets"):
        assert words in " ".join(saved.warnings)
