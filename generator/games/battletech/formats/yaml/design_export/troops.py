"""The keys of battle armor and infantry."""

from typing import Any

from generator.games.battletech.formats.yaml.design_export.items import ItemWriter
from generator.games.battletech.formats.yaml.design_export.names import name_item, name_type, write_number
from generator.games.battletech.formats.yaml.infantry import ANTI_MECH_GEAR
from generator.games.battletech.formats.yaml.troops import WEIGHT_CLASSES
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import Weapon
from generator.games.battletech.model.troops import BattleArmor, Beast, Infantry

# Stands for a small arm that no table has, so that the card still warns of it.
UNKNOWN_WEAPON = "Unknown weapon"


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


def _is_implied(mount: Mount) -> bool:
    """Tell whether a mount is left out: other keys stand for it, or it is an attack and no item."""
    flags = mount.item.flags
    if "armor_kit" in flags or mount.item.id == ANTI_MECH_GEAR:
        return True
    return "infantry_attack" in flags or ("spreadable" in flags and "masc" not in flags)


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


def _describe_beast(beast: Beast) -> dict[str, Any]:
    figures = {"ground": beast.ground, "jump": beast.jump or None, "umu": beast.umu or None}
    given = {key: value for key, value in figures.items() if value is not None}
    return given | {"damage_divisor": write_number(beast.damage_divisor)}


def _name_small_arm(weapon: Weapon | None, platoon: Infantry) -> str:
    return name_item(weapon, platoon.clan, "infantry") if weapon else UNKNOWN_WEAPON
