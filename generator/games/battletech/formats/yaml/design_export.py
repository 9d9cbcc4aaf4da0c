"""Writing any BattleTech design as our YAML, as a player would have written it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from generator.formats.yaml.reader import load_design_schema
from generator.formats.yaml.writer import to_yaml
from generator.games.battletech.formats.type_names import ARMOR_TYPES, STRUCTURES, type_name
from generator.games.battletech.formats.yaml import craft as fighter_file
from generator.games.battletech.formats.yaml import protomech as protomech_file
from generator.games.battletech.formats.yaml import ships as ship_file
from generator.games.battletech.formats.yaml import vehicle as vehicle_file
from generator.games.battletech.formats.yaml.battle_armor import WEIGHT_CLASSES
from generator.games.battletech.formats.yaml.item_export import (
    ItemWriter,
    goes_with_weapons,
    name_item,
    name_type,
    write_number,
)
from generator.games.battletech.formats.yaml.mech import ARMORED, ENGINE, JUMP_JETS, LISTED
from generator.games.battletech.formats.yaml.ships import WARSHIP_KEYS
from generator.games.battletech.formats.yaml.values import Locations
from generator.games.battletech.kinds import LANDERS, BattleTechKind
from generator.games.battletech.model.aerospace import Craft, Ship
from generator.games.battletech.model.designs import BattleTech, Mech, Mount, ProtoMech, Vehicle
from generator.games.battletech.model.equipment import Ammo, Weapon
from generator.games.battletech.model.mech_damage import count_usual_engine_slots
from generator.games.battletech.model.troops import ANTI_MECH_GEAR, BattleArmor, Beast, Infantry

HEADING = """\
# Total Warfare figures, to edit: the card and the Battle Value follow them. Weight and slots are not checked.
# A word for a pair, such as `arms` or `sides`, means each of the two. Give your refit a `model` of its own.
"""
# Left as a comment, since it would hide every change of a refit.
STATED_VALUE = """
# The original states its Battle Value; this copy's is calculated. To use that figure, remove the next #.
# battle_value: {}
"""
_SECTION = re.compile(
    r"^(?=(?:armor|weapons|equipment|field_guns|transports|quirks):(?:$| [{\[]))", re.MULTILINE
)

# Items with these flags follow from other keys.
IMPLIED_FLAGS = frozenset({"system", "compact_heat_sink", "tsm", "industrial_tsm", "scm"})
# The types of armor and structure, whose slots hold nothing.
FILLERS = frozenset({*ARMOR_TYPES.values(), *STRUCTURES})

# Stands for a small arm that no table has, so that the card still warns of it.
UNKNOWN_WEAPON = "Unknown weapon"

T = TypeVar("T")


def write_design(design: BattleTech) -> str:
    """Write the text of a design's YAML file."""
    stated = STATED_VALUE.format(design.stated_value) if design.stated_value else ""
    return HEADING + _SECTION.sub("\n", to_yaml(describe_design(design))) + stated


def describe_design(design: BattleTech) -> dict[str, Any]:
    """Give a design's keys and values, without those that go without saying."""
    describe = next(describe for family, describe in DESCRIBERS.items() if isinstance(design, family))
    base = "clan" if design.clan else "inner_sphere"
    keys = {
        "kind": design.kind.value,
        "name": design.chassis,
        "model": design.model,
        "year": design.year,
        "tech": f"mixed_{base}" if design.mixed_tech else base,
        **describe(design),
        "quirks": list(design.quirks),
    }
    usual = {key: field.default for key, field in load_design_schema(design.kind).model_fields.items()}
    if design.kind == BattleTechKind.WARSHIP:
        usual |= dict.fromkeys(WARSHIP_KEYS)
    return {key: value for key, value in keys.items() if value not in (None, usual[key])}


def _describe_mech(mech: Mech) -> dict[str, Any]:
    """Give the keys of a 'Mech."""
    jets = _name_jump_jets(mech)
    return {
        "clan_name": mech.clan_name,
        "omni": mech.omni,
        "config": mech.config,
        "bimodal": mech.bimodal and mech.config == "lam",
        "tons": write_number(mech.tons),
        "donor_tons": _fold_pairs(mech.donor_tons, ARMORED),
        "walk": mech.walk,
        "jump": mech.jump,
        "jump_jets": jets,
        "jump_jet_locations": _count_by_location(mech.with_flag("jump_jet") if jets in JUMP_JETS else ()),
        "heat_sinks": _describe_heat_sinks(mech),
        "heat_sink_locations": _count_by_location(_list_plain_sinks(mech)),
        "heat_sink_kit": mech.heat_sink_kit,
        "engine": _name_engine(mech),
        "engine_slots": _count_unusual_engine_slots(mech),
        "structure": _name_structure(mech),
        "gyro": name_type(mech.gyro),
        "cockpit": name_type(mech.cockpit),
        "advanced_fire_control": mech.advanced_fire_control,
        "myomer": name_type(mech.myomer),
        **_describe_armor(mech, ARMORED),
        **ItemWriter(mech.clan).write_sections(_list_named_mounts(mech, with_jets=jets not in JUMP_JETS)),
        "transports": _describe_transports(mech),
    }


def _describe_protomech(proto: ProtoMech) -> dict[str, Any]:
    """Give the keys of a ProtoMech."""
    config = "quad" if proto.quad else "biped"
    # MegaMek gives a quad's missing arms armor values of 0.
    armor = {location: points for location, points in proto.armor.items() if location in proto.structure}
    mounts = [mount for mount in proto.mounts if "jump_jet" not in mount.item.flags]
    return {
        "config": "glider" if proto.glider else config,
        "tons": write_number(proto.tons),
        "walk": proto.walk,
        "jump": proto.jump,
        **_describe_armor(replace(proto, armor=armor), protomech_file.ARMORED),
        **ItemWriter(proto.clan).write_sections(mounts),
    }


def _describe_vehicle(vehicle: Vehicle) -> dict[str, Any]:
    """Give the keys of a vehicle or a VTOL."""
    return {
        "omni": vehicle.omni,
        "support": vehicle.support,
        "motive": None if vehicle.kind == BattleTechKind.VTOL else vehicle.motive,
        "tons": write_number(vehicle.tons),
        "cruise": vehicle.cruise,
        "jump": vehicle.jump,
        "engine": name_type(vehicle.engine),
        **_describe_armor(vehicle, vehicle_file.ARMORED),
        **ItemWriter(vehicle.clan).write_sections(vehicle.mounts),
        "transports": _describe_transports(vehicle),
    }


def _describe_ship(ship: Ship) -> dict[str, Any]:
    """Give the keys of a Small Craft or anything larger."""
    is_lander = ship.kind in LANDERS
    return {
        **_describe_flight(ship),
        "structural_integrity": ship.structural_integrity,
        **(_describe_lander(ship) if is_lander else _describe_capital_ship(ship)),
        "people": {role: count for role, count in ship.people.items() if count},
        "life_boats": ship.life_boats,
        "escape_pods": ship.escape_pods,
        **_describe_hull(ship, ship_file.LANDER if is_lander else ship_file.CAPITAL),
    }


def _describe_fighter(fighter: Craft) -> dict[str, Any]:
    """Give the keys of an aerospace or conventional fighter."""
    return {
        "support": fighter.support,
        **_describe_flight(fighter),
        "engine": name_type(fighter.engine),
        "cockpit": name_type(fighter.cockpit),
        **_describe_hull(fighter, fighter_file.MOUNTING),
    }


def _describe_battle_armor(squad: BattleArmor) -> dict[str, Any]:
    """Give the keys of a squad of battle armor."""
    mounts = [mount for mount in squad.mounts if not _is_implied(mount)]
    return {
        "troopers": squad.troopers,
        "weight_class": WEIGHT_CLASSES[squad.weight_class],
        "quad": squad.quad,
        "walk": squad.ground,
        "jump" if squad.motive == "leg" else squad.motive: squad.jump,
        "motive": None if squad.jump or squad.motive == "leg" else squad.motive,
        "armor": squad.armor["trooper"],
        "armor_type": name_type(squad.armor_type),
        "stealth": squad.stealth_grade,
        **ItemWriter(squad.clan, "battle_armor").write_sections(mounts),
    }


def _describe_infantry(platoon: Infantry) -> dict[str, Any]:
    """Give the keys of a platoon."""
    writer = ItemWriter(platoon.clan)
    guns = [mount for mount in platoon.mounts if mount.location == "field_guns"]
    gear = [mount for mount in platoon.mounts if mount not in guns and not _is_implied(mount)]
    keys: dict[str, Any] = {
        "motive": None if platoon.beast else platoon.motive.replace("leg", "foot"),
        "beast": platoon.beast,
        "beast_figures": _describe_beast(platoon.custom_beast) if platoon.custom_beast else None,
        "squads": platoon.squads,
        "squad_size": platoon.squad_size,
        "primary": _name_small_arm(platoon.primary, platoon),
    }
    if platoon.secondary:
        keys["secondary"] = _name_small_arm(platoon.secondary, platoon)
        if platoon.secondaries_per_squad != 1:
            keys["secondaries_per_squad"] = platoon.secondaries_per_squad
    if not platoon.armor_kit:
        keys["armor_divisor"] = None if platoon.armor_divisor == 1 else write_number(platoon.armor_divisor)
    return keys | {
        "armor_kit": platoon.armor_kit,
        "armor_features": list(platoon.armor_features),
        "anti_mech_gear": platoon.anti_mech_gear,
        "specializations": list(platoon.specializations),
        "augmentations": list(platoon.augmentations),
        "field_guns": writer.write_list(guns),
        "equipment": writer.write_list(gear),
    }


def _name_engine(mech: Mech) -> str:
    """Name the engine, with its tech base where that is not the design's and changes its size."""
    name = name_type(mech.engine)
    if mech.clan_engine == mech.clan or mech.engine not in ("xl", "xxl"):
        return name
    return f"Clan {name}" if mech.clan_engine else f"IS {name}"


def _count_unusual_engine_slots(mech: Mech) -> int | None:
    """Count the engine's slots in a side torso, unless its type gives them or they are listed as armored."""
    engine = [mount for mount in mech.mounts if mount.item.id == ENGINE]
    slots = sum(mount.location == "left_torso" for mount in engine)
    usual = count_usual_engine_slots(mech.engine, mech.clan_engine, mech.tons)
    is_unusual = slots and usual and slots != usual
    return slots if is_unusual and not any(mount.armored for mount in engine) else None


def _name_structure(mech: Mech) -> str:
    """Name the structure. A Clan one brings CASE to a 'Mech of the Inner Sphere."""
    name = name_type(mech.structure_type)
    return f"Clan {name}" if mech.clan_structure and not mech.clan else name


def _name_jump_jets(mech: Mech) -> str | None:
    """Give the type of its jets, or None if they are too many, of several types, armored or explosive."""
    jets = mech.with_flag("jump_jet")
    if len(jets) != mech.jump:
        lists_slots = any(slot for mount in mech.mounts for _, slot in mount.slots)
        return LISTED if lists_slots and len(jets) < mech.jump else None
    if any(jet.armored for jet in jets):
        return None
    return next((name for name, item in JUMP_JETS.items() if all(jet.item.id == item for jet in jets)), None)


def _list_plain_sinks(mech: Mech) -> list[Mount]:
    """List the mounted heat sinks that `heat_sinks` stands for, and that are therefore not named."""
    flags = {"compact_heat_sink", _name_sink_flag(mech)}
    return [mount for mount in mech.mounts if not (mount.armored or flags.isdisjoint(mount.item.flags))]


def _name_sink_flag(mech: Mech) -> str:
    return "double_heat_sink" if mech.double_sinks else "heat_sink"


def _count_by_location(mounts: Iterable[Mount]) -> dict[str, int]:
    return _fold_pairs(Counter(mount.location for mount in mounts), ARMORED)


def _list_named_mounts(mech: Mech, with_jets: bool) -> list[Mount]:
    """List the mounts that no other key stands for. Only those whose slots matter keep them."""
    implied = IMPLIED_FLAGS | {_name_sink_flag(mech)}
    if not with_jets:
        implied |= {"jump_jet"}
    # An engine that lists one slot must list them all.
    lists_engine = any(mount.armored and mount.item.id == ENGINE for mount in mech.mounts)
    named = []
    for mount in mech.mounts:
        item = mount.item
        is_filler = "spreadable" in item.flags and type_name(item.name) in FILLERS
        is_implied = is_filler or not implied.isdisjoint(item.flags)
        if mount.armored or not is_implied or (lists_engine and item.id == ENGINE):
            named.append(mount if _needs_slots(mount) else mount._replace(slots=()))
    return _list_spread_items_once(named)


def _needs_slots(mount: Mount) -> bool:
    """Tell an item whose slots count toward Battle Value and cannot be told from its name."""
    return mount.armored or len(mount.locations) > 1 or "fuel" in mount.item.flags


def _list_spread_items_once(mounts: list[Mount]) -> list[Mount]:
    """Keep one mount of a system that is spread over the whole 'Mech: in the center torso, if it is there."""
    spread = defaultdict(list)
    for mount in mounts:
        if "spreadable" in mount.item.flags and not mount.armored:
            spread[mount.item].append(mount)
    repeats: list[Mount] = []
    for parts in spread.values():
        if len(parts) > 2:
            repeats += sorted(parts, key=lambda part: part.location != "center_torso")[1:]
    return [mount for mount in mounts if mount not in repeats]


def _describe_flight(craft: Craft) -> dict[str, Any]:
    return {
        "omni": craft.omni,
        "tons": write_number(craft.tons),
        "thrust": craft.safe_thrust,
        "heat_sinks": _describe_heat_sinks(craft),
        "fuel": craft.fuel,
    }


def _describe_lander(ship: Ship) -> dict[str, Any]:
    return {
        "shape": "spheroid" if ship.spheroid else "aerodyne",
        "military": ship.military,
        "kf_boom": ship.kf_boom if ship.kind == BattleTechKind.DROPSHIP else None,
    }


def _describe_capital_ship(ship: Ship) -> dict[str, Any]:
    usual = ship_file.USUAL_FITTINGS[ship.kind]
    return {
        **{key: getattr(ship, key) for key, value in usual.items() if getattr(ship, key) != value},
        "jump_range": ship.jump_range,
        "lithium_fusion": ship.lithium_fusion,
        "hpg": ship.hpg and not ship.with_flag("mobile_hpg"),
        "docking_collars": ship.docking_collars,
        "grav_decks": [diameter or 0 for diameter in ship.grav_decks],
    }


def _describe_hull(craft: Craft, locations: Locations) -> dict[str, Any]:
    """Give the armor, the weapons, the equipment and the transports."""
    writer = ItemWriter(craft.clan)
    bays: dict[int, list[Mount]] = defaultdict(list)
    loose = []
    for mount in craft.mounts:
        if mount.bay is not None and (goes_with_weapons(mount) or isinstance(mount.item, Ammo)):
            bays[mount.bay].append(mount)
        else:
            loose.append(mount)
    sections = writer.write_sections(loose, keep_places=True)
    for bay in bays.values():
        sections["weapons"].setdefault(bay[0].location, []).append(_describe_bay(bay, writer))
    return {
        **_describe_armor(craft, locations),
        **{name: _fold_pairs(entries, locations) for name, entries in sections.items()},
        "transports": _describe_transports(craft),
    }


def _describe_bay(bay: list[Mount], writer: ItemWriter) -> str | dict[str, Any]:
    """Give one entry for a weapon bay, which is a plain one if it holds a single sort of weapon."""
    entries = writer.write_list(bay)
    if len(entries) == 1:
        return entries[0]
    weapons = [mount.item for mount in bay if isinstance(mount.item, Weapon)]
    rounds = [mount.item for mount in bay if isinstance(mount.item, Ammo)]
    keys = {
        "bay": writer.write_list([mount._replace(rear=False) for mount in bay]),
        "rear": bay[0].rear,
        "spare_ammo": not all(any(map(ammo.fits, weapons)) for ammo in rounds),
    }
    return {key: value for key, value in keys.items() if value}


def _is_implied(mount: Mount) -> bool:
    """Tell whether a mount is left out: other keys stand for it, or it is an attack and no item."""
    flags = mount.item.flags
    if "armor_kit" in flags or mount.item.id == ANTI_MECH_GEAR:
        return True
    return "infantry_attack" in flags or ("spreadable" in flags and "masc" not in flags)


def _describe_beast(beast: Beast) -> dict[str, Any]:
    figures = {"ground": beast.ground, "jump": beast.jump or None, "umu": beast.umu or None}
    given = {key: value for key, value in figures.items() if value is not None}
    return given | {"damage_divisor": write_number(beast.damage_divisor)}


def _name_small_arm(weapon: Weapon | None, platoon: Infantry) -> str:
    return name_item(weapon, platoon.clan, "infantry") if weapon else UNKNOWN_WEAPON


def _describe_armor(design: BattleTech, armored: Locations) -> dict[str, Any]:
    """Give the armor's type and its points."""
    armor_type: str | dict[str, str] | None = None
    if patches := {
        name: name_type(kind) for name, kind in design.armor_types.items() if name in design.armor
    }:
        armor_type = _fold_pairs(patches, armored)
    elif design.armor_type not in ("standard", "patchwork"):
        armor_type = name_type(design.armor_type)
    return {
        "armor_type": armor_type,
        "barrier_rating": design.barrier_rating,
        "armor": _fold_pairs(design.armor, armored),
    }


def _describe_heat_sinks(design: Mech | Craft) -> int | str:
    """Give the value of `heat_sinks`."""
    return f"{design.heat_sinks} double" if design.double_sinks else design.heat_sinks


def _describe_transports(design: BattleTech) -> list[dict[str, Any]]:
    """Give the value of `transports`."""
    # MegaMek lists every class of quarters, even those that a ship lacks.
    aboard = {transport.kind for transport in design.transports if transport.size or transport.doors}
    entries = []
    for transport in design.transports:
        if transport.kind not in aboard:
            continue
        doors = {"doors": transport.doors} if transport.doors else {}
        entries.append({"type": transport.kind, "size": write_number(transport.size), **doors})
    return entries


def _fold_pairs(values: Mapping[str, T], locations: Locations) -> dict[str, T]:
    """Put `arms` in place of `left_arm` and `right_arm`, and so on, wherever the two have one value."""
    words: dict[str, str] = {}
    for word, pair in locations.aliases.items():
        is_pair = len(pair) == 2 and all(name in values and name not in words for name in pair)
        if is_pair and values[pair[0]] == values[pair[1]]:
            words |= dict.fromkeys(pair, word)
    return {words.get(location, location): value for location, value in values.items()}


# The first class that fits is used.
DESCRIBERS: dict[type[BattleTech], Callable[[Any], dict[str, Any]]] = {
    Mech: _describe_mech,
    ProtoMech: _describe_protomech,
    Vehicle: _describe_vehicle,
    Ship: _describe_ship,
    Craft: _describe_fighter,
    BattleArmor: _describe_battle_armor,
    Infantry: _describe_infantry,
}
