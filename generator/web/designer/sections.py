"""The editor's fields in their sections: all of a design but its weapons and equipment."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from pydantic import BaseModel

from generator.formats.yaml.design_export.names import name_item
from generator.formats.yaml.reader import schema_of
from generator.model import limits
from generator.model.aerospace import Craft
from generator.model.battletech import BattleTech, Mech, ProtoMech, Vehicle
from generator.model.gothic import FACTIONS
from generator.model.kinds import Kind
from generator.model.troops import BattleArmor, Infantry
from generator.pipeline.customising.catalogue import list_armor_kits, list_small_arms
from generator.pipeline.customising.pattern import Pattern
from generator.rules.air_strike.design import Gun, platforms, weapons
from generator.web.designer.controls import Control, control_for, controls_within, inner_schema, offering
from generator.web.designer.wording import label_of

MORE = "More"
SECTION_KEYS = {
    "": ("name", "model", "points"),
    "Troopers": ("troopers", "squads", "squad_size", "primary", "secondary", "secondaries_per_squad"),
    "Movement": ("walk", "cruise", "flank", "thrust", "jump", "jump_jets", "vtol", "umu", "motive", "motion"),
    "Heat sinks": ("heat_sinks",),
    "Figures": (
        "type",
        "hits",
        "speed",
        "turns",
        "shields",
        "armour",
        "turrets",
        "defence",
        "agility",
        "rerolls",
    ),
    "Armor": ("armor", "armor_type", "armor_kit"),
}
# These would make it another sort of unit, or are not the player's to set.
HIDDEN = ("kind", "config", "bimodal", "commander", "battle_value", "fleet_list")
# The lists that are edited as records, with what a new one starts as.
RECORDS: dict[Kind | None, dict[str, dict[str, str]]] = {
    Kind.BFG_SHIP: {
        "armament": {"name": "Prow weapons battery", "range": "30", "strength": "2", "arc": "front"},
        "special_rules": {"name": "New rule"},
    },
    Kind.BFG_COMMANDER: {"special_rules": {"name": "New rule"}},
    Kind.REAL_WORLD_VEHICLE: {"weapons": {"name": "New weapon", "damage": "2", "mount": "front"}},
    Kind.AIR_STRIKE: {"weapons": {}},
    None: {"transports": {"type": "cargo", "size": "1"}},
}
# From the top down, and from left to right.
ARMOR_ORDER = ("head", "nose", "front", "left_torso", "center_torso", "right_torso", "torso")
SINK_TYPES = {"single": "Single", "double": "Double"}
SINK_NUMBER, SINK_TYPE = ("heat_sinks", "number"), ("heat_sinks", "type")


class Section(NamedTuple):
    """Fields under a heading."""

    title: str
    controls: Sequence[Control]


class Records(NamedTuple):
    """A list whose items each have a few fields, such as a Gothic ship's armament."""

    key: str
    title: str
    rows: Sequence[Sequence[Control]]
    new: Mapping[str, str]


def list_sections(pattern: Pattern) -> list[Section]:
    """List the sections that a design has fields for. The last has all that is rarely changed."""
    schema = schema_of(pattern.design.kind)
    placed = {key for keys in SECTION_KEYS.values() for key in keys}
    others = [key for key in schema.model_fields if key not in placed and key not in HIDDEN]
    sections = []
    for title, keys in (SECTION_KEYS | {MORE: others}).items():
        own = (key for key in keys if key in schema.model_fields)
        if controls := [control for key in own for control in _controls_for(key, schema, pattern)]:
            sections.append(Section(title, controls))
    return sections


def list_records(pattern: Pattern) -> list[Records]:
    """List a design's lists of records."""
    schema, listed = schema_of(pattern.design.kind), []
    for key, new in RECORDS.get(pattern.design.kind, RECORDS[None]).items():
        if key not in schema.model_fields:
            continue
        inner, places = inner_schema(schema, key), range(len(pattern.data.get(key, ())))
        rows = [list(controls_within(inner, (key, place), pattern.data)) for place in places]
        if pattern.design.kind is Kind.AIR_STRIKE:
            rows, new = _with_known_weapons(rows)
        listed.append(Records(key, label_of(key), rows, new))
    return listed


def _controls_for(key: str, schema: type[BaseModel], pattern: Pattern) -> Iterator[Control]:
    design, data = pattern
    if key == "heat_sinks" and isinstance(design, Mech | Craft):
        yield Control(SINK_NUMBER, "Number", "whole", str(design.heat_sinks), {}, 0, limits.FIGURE, True)
        yield Control(SINK_TYPE, "Type", "choice", "double" if design.double_sinks else "single", SINK_TYPES)
    elif key == "armor" and not isinstance(design, BattleTech):
        yield from controls_within(inner_schema(schema, key), (key,), data)
    elif key == "armor" and not isinstance(design, BattleArmor):
        yield from _armor_controls(pattern)
    elif key == "armor_type" and not isinstance(design, BattleArmor):
        yield _armor_type_control(data)
    elif key == "motive" and design.kind in (Kind.VTOL, Kind.BATTLE_ARMOR):
        return
    elif control := control_for(schema, (key,), data):
        choices = _list_choices(key, pattern)
        yield offering(control, choices) if choices else control


def _armor_controls(pattern: Pattern) -> Iterator[Control]:
    armor = pattern.data["armor"]
    for location in sorted(armor, key=_rank_location):
        is_needed = location not in ("turret", "main_gun")
        path = ("armor", location)
        yield Control(
            path, label_of(location), "whole", armor[location], {}, 0, limits.ARMOR_POINTS, is_needed
        )
    optional = {Vehicle: "turret", ProtoMech: "main_gun"}.get(type(pattern.design))
    if optional and not any(location.endswith(optional) for location in armor):
        yield Control(
            ("armor", optional), label_of(optional), "whole", "", {}, 0, limits.ARMOR_POINTS, usual="none"
        )


def _rank_location(location: str) -> tuple[int, bool, str, bool]:
    bare = location.removesuffix("_rear") if "torso" in location else location
    rank = ARMOR_ORDER.index(bare) if bare in ARMOR_ORDER else len(ARMOR_ORDER)
    if "torso_rear" in location:
        return len(ARMOR_ORDER) - 1, False, str(rank), False
    is_behind = any(word in location for word in ("aft", "rear", "leg", "turret", "rotor", "gun"))
    return rank, is_behind, location.replace("left", "~").replace("right", "~"), "right" in location


def _armor_type_control(data: Mapping[str, Any]) -> Control:
    """Patchwork armor stays as it is until one type is chosen for all."""
    given = data.get("armor_type", "")
    shown = {"armor_type": given if isinstance(given, str) else "Patchwork"}
    control = control_for(schema_of(Kind.BATTLE_ARMOR), ("armor_type",), shown)
    assert control is not None
    return control


def _list_choices(key: str, pattern: Pattern) -> Mapping[str, str]:
    """Give the choices that a schema checks without listing them."""
    design = pattern.design
    if key in ("primary", "secondary") and isinstance(design, Infantry):
        return _name_small_arms(design.clan)
    if key == "armor_kit":
        return {kit.id: kit.name for kit in sorted(list_armor_kits(), key=lambda kit: kit.name)}
    if key == "platform":
        return {name: platform.title for name, platform in platforms().items()}
    if key == "faction":
        return {name: title or label_of(name) for name, title in FACTIONS.items()}
    return {}


@cache
def _name_small_arms(clan: bool) -> dict[str, str]:
    arms = sorted(list_small_arms(), key=lambda arm: arm.name)
    return {name_item(arm, clan, "infantry"): arm.name for arm in arms}


def _with_known_weapons(rows: list[list[Control]]) -> tuple[list[list[Control]], dict[str, str]]:
    """An air strike takes the weapons that its rules name, each once. A new one is a gun if one is left."""
    known = {key: weapon.name for key, (_, weapon) in weapons().items()}
    rows = [[offering(name, known), *others] for name, *others in rows]
    unused = [key for key in known if all(row[0].value != key for row in rows)]
    likeliest = sorted(unused, key=lambda key: not isinstance(weapons()[key][1], Gun))
    return rows, {"name": likeliest[0]} if unused else {}
