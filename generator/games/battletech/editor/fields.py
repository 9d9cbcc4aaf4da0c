"""The editor's fields for all of a BattleTech design but its weapons and equipment."""

from functools import cache

from generator.formats.yaml.reader import load_design_schema
from generator.games.battletech.editor.search import list_armor_kits, list_small_arms
from generator.games.battletech.formats.yaml.item_export import INITIALS, name_item, name_type
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.designs import BattleTech, Mech, ProtoMech, Vehicle
from generator.games.battletech.model.troops import BattleArmor, Infantry
from generator.model import limits
from generator.model.errors import KeyPath
from generator.pipeline.customising.controls import (
    Control,
    EditorLabels,
    build_control,
)
from generator.pipeline.customising.editable import (
    DesignData,
    EditableDesign,
)

SECTIONS = {
    "Troopers": ("troopers", "squads", "squad_size", "primary", "secondary", "secondaries_per_squad"),
    "Movement": ("walk", "cruise", "thrust", "jump", "jump_jets", "vtol", "umu", "motive"),
    "Heat sinks": ("heat_sinks",),
    "Armor": ("armor", "armor_type", "armor_kit"),
}
KEY_LABELS = {
    "tech": "Technology",
    "thrust": "Safe thrust",
    "vtol": "VTOL",
    "umu": "Underwater",
    "motive": "Moves by",
    "jump_jets": "Jets",
    "tons": "Tonnage",
    "structural_integrity": "Structure (SI)",
    "barrier_rating": "Barrier rating (BAR)",
    "kf_boom": "K-F boom",
    "kf_core": "K-F core",
    "hpg": "HPG",
    "lithium_fusion": "Lithium-fusion battery",
    "anti_mech_gear": "Anti-’Mech gear",
    "primary": "Primary weapon",
    "secondary": "Secondary weapon",
    "stealth": "Stealth grade",
    "center_torso_rear": "Center rear",
    "left_torso_rear": "Left rear",
    "right_torso_rear": "Right rear",
    "battle_value": "Fixed Battle Value",
}
CHOICE_LABELS = {
    "inner_sphere": "Inner Sphere",
    "mixed_inner_sphere": "Mixed (Inner Sphere)",
    "mixed_clan": "Mixed (Clan)",
    "vtol": "VTOL",
    "wige": "WiGE",
    "listed": "As listed below",
    **{keyword: name_type(keyword) for keyword in INITIALS},
}
LABELS = EditorLabels(KEY_LABELS, CHOICE_LABELS, synonyms=("is", "mixed_is"))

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
# The location that a design gains when it is given armor, and loses when that is cleared.
OPTIONAL_LOCATIONS = {Vehicle: "turret", ProtoMech: "main_gun"}
SINK_TYPES = {"single": "Single", "double": "Double"}
# The paths of the two fields that together make the one value of `heat_sinks`.
SINK_NUMBER, SINK_TYPE = ("heat_sinks", "number"), ("heat_sinks", "type")


def list_special_controls(editable: EditableDesign[BattleTech], key: str) -> list[Control] | None:
    """List the fields for a key whose schema does not tell what they are. None for any other key."""
    design = editable.design
    if key == "heat_sinks" and isinstance(design, Mech | Craft):
        return [
            Control(SINK_NUMBER, "Number", "whole", str(design.heat_sinks), required=True),
            Control(SINK_TYPE, "Type", "choice", "double" if design.double_sinks else "single", SINK_TYPES),
        ]
    if key == "armor" and not isinstance(design, BattleArmor):
        return _list_armor_controls(editable)
    if key == "armor_type" and not isinstance(design, BattleArmor):
        return [_build_armor_type_control(editable.data)]
    if key == "motive" and design.kind in (BattleTechKind.VTOL, BattleTechKind.BATTLE_ARMOR):
        return []
    return None


def list_platoon_choices(design: BattleTech, key: str) -> dict[str, str]:
    """Give the weapons or the armor kits that a key of a platoon can name, with their labels."""
    if key in ("primary", "secondary") and isinstance(design, Infantry):
        return _name_small_arms(design.clan)
    if key == "armor_kit":
        return {kit.id: kit.name for kit in sorted(list_armor_kits(), key=lambda kit: kit.name)}
    return {}


def set_heat_sinks(editable: EditableDesign[BattleTech], path: KeyPath, value: str | None) -> DesignData:
    """Give the design's keys with a new value in one of the two fields of its heat sinks."""
    design = editable.design
    assert isinstance(design, Mech | Craft)
    number = value if path == SINK_NUMBER else design.heat_sinks
    is_double = value == "double" if path == SINK_TYPE else design.double_sinks
    return editable.data | {"heat_sinks": f"{number} double" if is_double else str(number)}


def _list_armor_controls(editable: EditableDesign[BattleTech]) -> list[Control]:
    """List a field for the armor of each location, and of a turret or a main gun that could be added."""
    armor = dict(editable.data["armor"])
    optional = OPTIONAL_LOCATIONS.get(type(editable.design))
    if optional and not any(location.endswith(optional) for location in armor):
        armor[optional] = ""
    controls = []
    for location in sorted(armor, key=ARMOR_ORDER.index):
        path, label = ("armor", location), LABELS.label_key(location)
        control = Control(path, label, "whole", armor[location], most=limits.ARMOR_POINTS, required=True)
        controls.append(control._replace(required=False, usual="none") if location == optional else control)
    return controls


def _build_armor_type_control(data: DesignData) -> Control:
    """Make the choice of one type of armor for all locations. Patchwork stays until one is chosen."""
    given = data.get("armor_type", "")
    shown = {"armor_type": given if isinstance(given, str) else "Patchwork"}
    # Only battle armor's schema has the plain list of types, as it cannot be patchwork.
    control = build_control(load_design_schema(BattleTechKind.BATTLE_ARMOR), ("armor_type",), shown, LABELS)
    assert control is not None
    return control


@cache
def _name_small_arms(clan: bool) -> dict[str, str]:
    """Give the label of each small arm, by the name that a design of this technology base has for it."""
    arms = sorted(list_small_arms(), key=lambda arm: arm.name)
    return {name_item(arm, clan, "infantry"): arm.name for arm in arms}
