"""The JSON Schema must agree with the readers, so each case here is put to both."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from generator.formats.yaml.reader import FILE_KINDS
from generator.model.document import Document, to_keyword
from generator.model.errors import CardwrightError
from generator.model.resources import TEMPLATES
from generator.model.source import Source
from generator.pipeline.conversion.house_rules import read_house_rules
from generator.pipeline.conversion.ruleset_keys import check_choices
from generator.pipeline.json_schema.files import json_schema
from tests.support.manual_examples import yaml_examples
from tests.support.paths import DESIGNS
from tests.support.units import asked

OUR_FILES = {
    **{f"{p.parent.name}/{p.stem}": p.read_text(encoding="utf-8") for p in sorted(DESIGNS.rglob("*.yaml"))},
    **{p.stem: p.read_text(encoding="utf-8") for p in sorted((TEMPLATES / "starters").glob("*.yaml"))},
    **yaml_examples(),
}
FIGHTER = "kind: fighter\nname: Tern\ntons: 50\nthrust: 6\nheat_sinks: 10 double\n"
FIGHTER += "armor: {nose: 40, wings: 30, aft: 20}\n"
DROPSHIP = FIGHTER.replace("fighter", "dropship") + "shape: aerodyne\nstructural_integrity: 8\n"
TANK = "kind: real_world_vehicle\nname: Pug\ntons: 40.5\ncruise: 4\n"
TANK += "armor: {front: 9, left: 5, right: 5, rear: 2, turret: 9}\n"
SHIP = "kind: bfg_ship\nname: Wick\nfaction: Chaos\npoints: 90\ntype: Cruiser\nhits: 8\nspeed: 20cm\n"
SHIP += "turns: 45\nshields: 2\narmour: 5+\nturrets: 2\n"
JET = "kind: air_strike\nname: Jet Fighter\nera: Modern\n"
UNIT = "kind: unit\ndesign: Tern\n"
HOUSE = "kind: house_rules\n"
INLINE = json.dumps(yaml.safe_load(FIGHTER))

SOUND = [
    FIGHTER + "weapons: {nose: 2x Medium Laser}",
    FIGHTER + "weapons: {nose: 'PPC, Medium Laser', aft: {name: SRM 6, ammo: 1}}",
    FIGHTER + "weapons: {nose: [{name: LB 10-X AC, ammo: {cluster: 1}}, ~], aft: }",
    FIGHTER + "groups: [PPC, [PPC, 2x Medium Laser], {weapons: PPC, ammunition: Armor-Piercing}]",
    FIGHTER + "model: 3\nyear: '3025'\nomni: 'Yes'\nfuel:\ntech: Mixed Clan",
    FIGHTER + "Armor Type: Ferro-Aluminum",
    FIGHTER + "armor_type: {nose: standard, wings: standard, aft: standard}",
    FIGHTER.replace("kind: fighter", "Kind: Conventional Fighter").replace("tons", "TONS"),
    DROPSHIP + "weapons: {nose: [PPC, [PPC, PPC], {name: LRM 20, shots: 12}, {bay: PPC, rear: no}]}",
    DROPSHIP + "weapons: {nose: {bay: [PPC]}, aft: PPC}",
    TANK + "weapons: [{name: Gun, damage: 2/40, mount: Turret, range: 7/14/21}]\nblow_out_panels: true",
    TANK + "weapons: [{name: Gun, damage: [3], mount: front, range: [1, 2, 3]}]",
    SHIP + "armament: [{name: Bays, range: {Fighters: 30}, arc: [Left, Right]}]\nspecial_rules: Slow",
    SHIP + "special_rules: [Slow, {name: Old, text: It creaks.}]",
    SHIP + "special_rules: {Old: It creaks.}",
    JET + "def: 5\nweapons: {iron_bombs: 4}",
    JET + "weapons: iron_bombs",
    UNIT + "pilot: No\ndamage: {nose: 2, weapons: PPC, notes: Scorched}\nrefits: Orbital Mines",
    UNIT + "damage: {right_arm: 11, bays: [7], facing: C, order: lock, carry: {nose: 4}, si: }",
    UNIT + "damage: {ammunition: {1: 12, 4: {barracuda: '3'}}}",
    UNIT + "damage: {other: Hull breached, weapons: [PPC, {name: PPC, rear: yes}]}",
    UNIT + "groups: [{weapons: AC/10, ammunition: any word}]",
    FIGHTER + f"weapons: {{nose: '{', '.join(['Medium Pulse Laser'] * 12)}'}}",
    TANK + "blow_out_panels: 'true'",
    "kind: roster\nforces: {name: Wing, units: {squadron: Red, fighters: Tern, damage: {facing: C}}}",
    "kind: roster\nunits: Tern",
    "kind: squadron\nships: {design: Wick, count: 2}",
    UNIT + "rules: Override Space\nstatus: In Bay",
    f"kind: roster\nforces: [{{name: 3025, forces: [{{units: [Tern, {{design: {INLINE}}}]}}]}}]",
    "kind: roster\nunits: [{squadron: Red, ships: [Wick, {design: Wick, count: 2}], leadership: 8}]",
    HOUSE + "override: {movement_scale: 1.5, weapons: {PPC: {ranges: [0, '-', none], traits: [Cluster]}}}",
    HOUSE + "Override Space: {divisors: {armor: 5}}\nair_strike: {tracking_penalty: each}",
]
FAULTY = [
    "name: Tern",
    "kind: zeppelin",
    "Kind: zeppelin",
    FIGHTER.replace("thrust: 6\n", ""),
    FIGHTER.replace("thrust: 6", "thrust: fast"),
    FIGHTER.replace("thrust: 6", "thrust: -1"),
    FIGHTER.replace("thrust: 6", "Thrust: 6.5"),
    FIGHTER.replace("tons: 50", "tons: [50]"),
    FIGHTER.replace("nose: 40", "nose: thick"),
    FIGHTER + "walk: 4",
    FIGHTER + "omni: perhaps",
    FIGHTER + "tech: alien",
    FIGHTER + "weapons: [PPC]",
    FIGHTER + "weapons: {nose: {name: PPC, colour: red}}",
    FIGHTER + "weapons: {nose: [{name: SRM 6, ammo: lots}]}",
    FIGHTER + "weapons: {nose: [[PPC]]}",
    DROPSHIP + "weapons: {nose: [{name: PPC, colour: red}]}",
    DROPSHIP + "weapons: {nose: [{bay: [{count: 2}]}]}",
    TANK + "weapons: [{name: Gun, damage: {basic: 2}, mount: front}]",
    SHIP + "special_rules: [{name: Old, txet: It creaks.}]",
    JET + "def: high",
    UNIT + "pilot: {gunery: 3}",
    UNIT + "damage: {weapons: {name: PPC}}",
    UNIT + "damage: {weapons: [{name: PPC, rear: perhaps}]}",
    UNIT + "damage: {other: {hull: breached}}",
    FIGHTER + "groups: [{weapons: [{name: PPC, count: 0}]}]",
    FIGHTER + "weapons: {nose: [{name: SRM 6, ammo: 0}]}",
    JET + "weapons: {iron_bombs: 0}",
    "kind: roster\nforces: Fire Lance",
    "kind: roster\nunits: {design: Tern, cuont: 2}",
    "kind: squadron\nfighters: {design: Tern, count: 0}",
    HOUSE + "override: {weapons: {PPC: {ranges: [0, far]}}}",
    HOUSE + "override: {weapons: {PPC: {traits: shiny}}}",
    UNIT + "refits: [warp_cannon]",
    "kind: roster\nforces: [{units: [{design: Tern, cuont: 2}]}]",
    "kind: roster\nunits: [{squadron: Red, fighters: [{design: Tern, count: many}]}]",
    "kind: roster\nunits: [{design: {kind: fighter, name: Tern}}]",
    "kind: roster\nunits: [{design: {kind: roster, units: [Tern]}}]",
    HOUSE + "overdrive: {divisors: {armor: 5}}",
    HOUSE + "override-space: {divisors: {armor: 0}}",
]


@pytest.fixture(scope="module")
def validator():
    return Draft7Validator(json_schema())


def faults(validator, text):
    as_json = json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader), default=str))
    return [f"{error.json_path}: {error.message}" for error in validator.iter_errors(as_json)]


def reads(text):
    try:
        if text.startswith(HOUSE):
            return bool(read_house_rules(Source("house.yaml", text.encode())))
        roster = asked(text)
    except CardwrightError:
        return False
    entries = [each for entry, _ in roster.listed() for each in (entry, *entry.members)]
    return not roster.problems and not any(entry.problems or check_choices(entry)[1] for entry in entries)


def test_it_is_a_valid_schema_of_every_kind(validator):
    Draft7Validator.check_schema(validator.schema)
    offered = validator.schema["properties"]["kind"]["anyOf"][0]["enum"]
    assert sorted(offered) == sorted([*FILE_KINDS, "house_rules"])


@pytest.mark.parametrize("name", OUR_FILES)
def test_samples_starters_and_examples_are_valid_until_a_key_is_wrong(validator, name):
    text = OUR_FILES[name]
    assert faults(validator, text) == []
    as_text = Document(text, name).data
    assert validator.is_valid({to_keyword(key).upper(): value for key, value in as_text.items()})
    assert not validator.is_valid(as_text | {"colour": "red"})
    assert not validator.is_valid(as_text | {"name": ["a", "list"]})


@pytest.mark.parametrize("text", SOUND)
def test_what_the_readers_accept_is_valid(validator, text):
    assert reads(text)
    assert faults(validator, text) == []


@pytest.mark.parametrize("text", FAULTY)
def test_unknown_keys_and_wrong_types_are_not(validator, text):
    assert not reads(text)
    assert faults(validator, text)


@pytest.mark.parametrize("mark", ["-1", "1.5", "[[7]]", "{nose: some}", "{nose: -1}", "{1: {2: {3: 4}}}"])
def test_a_mark_that_no_card_could_have_is_not_valid(validator, mark):
    assert faults(validator, f"{UNIT}damage: {{carry: {mark}}}")


def fields(node, path=""):
    """Every key that the schema offers, at any depth, with its path."""
    if isinstance(node, dict):
        yield from ((f"{path}.{key}", field) for key, field in node.get("properties", {}).items())
        for name, inner in node.items():
            yield from fields(inner, f"{path}/{name}")
    elif isinstance(node, list):
        for index, inner in enumerate(node):
            yield from fields(inner, f"{path}/{index}")


def test_every_key_has_a_description(validator):
    descriptions = {path: field.get("description", "") for path, field in fields(validator.schema)}
    assert {".kind", "/definitions/MechFile.walk", "/definitions/Unit.refits"} <= descriptions.keys()
    assert [path for path, text in descriptions.items() if not text.endswith(".")] == []
    assert validator.schema["definitions"]["DamageSchema"]["additionalProperties"]["description"]


def test_every_reference_leads_to_a_definition(validator):
    names = re.findall(r'"#/definitions/(\w+)', json.dumps(validator.schema))
    assert set(names) == validator.schema["definitions"].keys()


def test_a_megamek_file_may_stand_inside_a_roster(validator):
    assert not faults(validator, "kind: unit\ndesign: {blk: <UnitType>}")
    assert faults(validator, "kind: unit\ndesign: {blk: <UnitType>, tons: 5}")


def test_a_missing_key_is_named(validator):
    assert faults(validator, FIGHTER.replace("thrust: 6\n", "")) == ["$: 'thrust' is a required property"]


@pytest.mark.parametrize(
    ("arguments", "written"),
    [
        ((), "output/cardwright.schema.json"),
        (("-o", "ours.json"), "ours.json"),
        (("-o", "editor"), "editor/cardwright.schema.json"),
    ],
)
def test_the_command_writes_it(cardwright, validator, arguments, written):
    assert cardwright("schema", *arguments).code == 0
    assert json.loads(Path(written).read_bytes()) == validator.schema


def test_the_command_never_replaces_a_design(cardwright):
    Path("tern.yaml").write_text(FIGHTER)
    assert cardwright("schema", "-o", "tern.yaml").code == 2
    assert Path("tern.yaml").read_text("utf-8") == FIGHTER
