"""The editor's fields in their sections: all of a design but its weapons and equipment."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from pydantic import BaseModel

from generator.formats.yaml.reader import schema_of
from generator.games.air_strike.design import AirUnit, platforms
from generator.games.battletech.formats.yaml.design_export.names import name_item
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech, ProtoMech, Vehicle
from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.games.gothic.model.designs import FACTIONS
from generator.model import limits
from generator.pipeline.customising.catalogue import list_armor_kits, list_small_arms
from generator.pipeline.customising.editable import EditableDesign
from generator.web.designer.controls import (
    Control,
    build_control,
    build_controls,
    find_inner_schema,
    offer_choices,
)
from generator.web.designer.wording import label_of

MORE = "More"
SECTION_KEYS = {
    "": ("name", "model", "points"),
    "Troopers": ("troopers", "squads", "squad_size", "primary", "secondary", "secondaries_per_squad"),
    "Movement": ("walk", "cruise", "flank", "thrust", "jump", "jump_jets", "vtol", "umu", "motive", "motion"),
    "Heat sinks": ("heat_sinks",),
    "Hull": ("type", "hits", "speed", "turns", "shields", "armour", "turrets", "defence", "agility"),
    "Command": ("rerolls",),
    "Armor": ("armor", "armor_type", "armor_kit"),
}
# These would make it another sort of unit, or are not the player's to set.
HIDDEN = ("kind", "config", "bimodal", "commander", "battle_value", "fleet_list")
# From the top down, and from left to right.
ARMOR_ORDER = (
    *("head", "nose", "front", "left_torso", "center_torso", "right_torso"),
    *("left_torso_rear", "center_torso_rear", "right_torso_rear", "left_arm", "torso", "right_arm"),
    *("front_left_leg", "front_right_leg", "rear_left_leg", "rear_right_leg"),
    *("left_leg", "center_leg", "right_leg", "legs", "main_gun"),
    *("fore_left", "fore_right", "front_left", "front_turret", "front_right"),
    *("left", "left_wing", "turret", "right", "right_wing", "rotor"),
    *("rear_left", "rear_turret", "rear_right", "aft_left", "aft", "aft_right", "rear"),
)
SINK_TYPES = {"single": "Single", "double": "Double"}
SINK_NUMBER, SINK_TYPE = ("heat_sinks", "number"), ("heat_sinks", "type")


class ControlSection(NamedTuple):
    """Fields under a heading."""

    title: str
    controls: Sequence[Control]


def list_sections(editable: EditableDesign) -> list[ControlSection]:
    """List the sections that a design has fields for. The last has all that is rarely changed."""
    schema = schema_of(editable.design.kind)
    placed = {key for keys in SECTION_KEYS.values() for key in keys}
    others = [key for key in schema.model_fields if key not in placed and key not in HIDDEN]
    sections = []
    for title, keys in (SECTION_KEYS | {MORE: others}).items():
        own = (key for key in keys if key in schema.model_fields)
        if controls := [control for key in own for control in _controls_for(key, schema, editable)]:
            sections.append(ControlSection(title, controls))
    return sections


def _controls_for(key: str, schema: type[BaseModel], editable: EditableDesign) -> Iterator[Control]:
    design, data = editable
    if key == "heat_sinks" and isinstance(design, Mech | Craft):
        yield Control(SINK_NUMBER, "Number", "whole", str(design.heat_sinks), required=True)
        yield Control(SINK_TYPE, "Type", "choice", "double" if design.double_sinks else "single", SINK_TYPES)
    elif key == "armor" and not isinstance(design, BattleTech):
        yield from build_controls(find_inner_schema(schema, key), (key,), data)
    elif key == "armor" and not isinstance(design, BattleArmor):
        yield from _armor_controls(editable)
    elif key == "armor_type" and not isinstance(design, BattleArmor):
        yield _armor_type_control(data)
    elif key == "motive" and design.kind in (BattleTechKind.VTOL, BattleTechKind.BATTLE_ARMOR):
        return
    elif control := build_control(schema, (key,), data):
        choices = _list_choices(key, editable)
        if isinstance(design, AirUnit) and control.sort == "whole":
            control = control._replace(usual=str(getattr(design.platform, key, None) or ""))
        yield offer_choices(control, choices) if choices else control


def _armor_controls(editable: EditableDesign) -> Iterator[Control]:
    """A turret or a main gun can be added by giving it armor, and taken off by clearing that."""
    armor = dict(editable.data["armor"])
    optional = {Vehicle: "turret", ProtoMech: "main_gun"}.get(type(editable.design))
    if optional and not any(location.endswith(optional) for location in armor):
        armor[optional] = ""
    for location in sorted(armor, key=ARMOR_ORDER.index):
        control = Control(("armor", location), label_of(location), "whole", armor[location])
        is_optional = location == optional
        yield control._replace(
            most=limits.ARMOR_POINTS, required=not is_optional, usual="none" if is_optional else ""
        )


def _armor_type_control(data: Mapping[str, Any]) -> Control:
    """Patchwork armor stays as it is until one type is chosen for all."""
    given = data.get("armor_type", "")
    shown = {"armor_type": given if isinstance(given, str) else "Patchwork"}
    control = build_control(schema_of(BattleTechKind.BATTLE_ARMOR), ("armor_type",), shown)
    assert control is not None
    return control


def _list_choices(key: str, editable: EditableDesign) -> Mapping[str, str]:
    """Give the choices that a schema checks without listing them."""
    design = editable.design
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
