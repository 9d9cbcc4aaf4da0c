"""Reading battle armor and conventional infantry from their blocks."""

from typing import Any

from generator.formats import numbers
from generator.games.battletech.formats.blk.blocks import BlkBlocks
from generator.games.battletech.formats.blk.common import (
    is_clan,
    read_armor,
    read_common_fields,
    read_head_count,
)
from generator.games.battletech.formats.blk.equipment import read_blk_mounts
from generator.games.battletech.formats.design_files import SAVE_DESIGN_AGAIN
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model import equipment
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.troops import (
    ANTI_MECH_GEAR,
    PLATOON_MOTIVES,
    SPECIALIZATIONS,
    STEALTH_GRADES,
    SUIT_MOTIVES,
    BattleArmor,
    Beast,
    Infantry,
)
from generator.model.document import to_keyword
from generator.model.errors import CardwrightError, Place

SUIT_MOTIVE_NAMES = {
    **{motive: motive for motive in SUIT_MOTIVES},
    **{"foot": "leg", "inf_leg": "leg", "inf_jump": "jump"},
    **dict.fromkeys(("inf_umu", "scuba", "submarine"), "umu"),
}
TROOPER_TAGS = {f"trooper {number}": number for number in range(1, 7)}

STEALTH_CODES = dict(enumerate(STEALTH_GRADES, 31))

PLATOON_MOTIVE_NAMES = {
    **{motive: motive for motive in PLATOON_MOTIVES},
    **dict.fromkeys(("foot", "foot_infantry", "inf_leg"), "leg"),
    **dict.fromkeys(("jump_infantry", "inf_jump"), "jump"),
    **dict.fromkeys(("motorized_infantry", "inf_motorized"), "motorized"),
    **dict.fromkeys(("microlite", "microcopter", "micro_copter"), "vtol"),
    "inf_umu": "scuba",
}
# The presence of a tag means yes.
ARMOR_FEATURE_TAGS = {
    "encumberingarmor": "encumbering",
    "dest": "dest",
    "sneakcamo": "sneak_camo",
    "sneakir": "sneak_ir",
    "sneakecm": "sneak_ecm",
    "spacesuit": "space_suit",
}
BEAST_FIELDS = 11
# The anti-'Mech skill by which older files say that a platoon has no gear.
UNTRAINED = 8


def read_battle_armor(blocks: BlkBlocks, kind: BattleTechKind) -> BattleArmor:
    """Read a squad of battle armor."""
    locations = {"squad": "squad", "point": "squad", **{tag: tag for tag in TROOPER_TAGS}}
    mounts = read_blk_mounts(blocks, locations, battle_armor=True)
    return BattleArmor(
        kind=kind,
        troopers=read_head_count(blocks, "Trooper Count"),
        weight_class=blocks.choice("weightclass", {str(code): code for code in range(5)}),
        quad=blocks.choice("chassis", {"biped": False, "quad": True}),
        ground=blocks.whole("cruiseMP"),
        jump=blocks.whole("jumpingMP", 0),
        motive=blocks.choice("motion_type", SUIT_MOTIVE_NAMES),
        stealth_grade=STEALTH_CODES.get(blocks.code("armor_type"), "standard"),
        armor=read_armor(blocks, ["trooper"]),
        mounts=tuple(
            mount._replace(location="squad", trooper=TROOPER_TAGS.get(mount.location)) for mount in mounts
        ),
        **read_common_fields(blocks),
    )


def read_infantry(blocks: BlkBlocks, kind: BattleTechKind) -> Infantry:
    """Read a platoon of conventional infantry."""
    if blocks.whole("secondn", 0) and "Secondary" not in blocks and blocks.tags()[-1] == "primary":
        blocks.warn_if_cut("the <Secondary> weapon that <secondn> counts")
    mounts = read_blk_mounts(blocks, {"troopers": "squad", "field guns": "field_guns"})
    has_gear = any(mount.item.id == ANTI_MECH_GEAR for mount in mounts)
    bits = blocks.whole("specialization", 0)
    return Infantry(
        kind=kind,
        **_read_motion(blocks),
        squad_size=read_head_count(blocks, "squad_size"),
        squads=read_head_count(blocks, "squadn"),
        primary=_read_small_arm(blocks, "Primary"),
        secondary=_read_small_arm(blocks, "Secondary") if blocks.lines("Secondary") else None,
        secondaries_per_squad=blocks.whole("secondn", 0),
        armor_kit=_read_kit(blocks, mounts),
        armor_divisor=blocks.number("armordivisor", "1"),
        armor_features=tuple(feature for tag, feature in ARMOR_FEATURE_TAGS.items() if tag in blocks),
        specializations=tuple(name for bit, name in enumerate(SPECIALIZATIONS) if bits >> bit & 1),
        augmentations=tuple(text.lower() for _, text in blocks.lines("augmentation")),
        anti_mech_gear=has_gear or blocks.whole("antimek", UNTRAINED) != UNTRAINED,
        mounts=mounts,
        **read_common_fields(blocks),
    )


def _read_motion(blocks: BlkBlocks) -> dict[str, Any]:
    motion, _, beast = (part.strip() for part in blocks.text("motion_type").partition(":"))
    if motion.lower() != "beast":
        return {"motive": blocks.choice("motion_type", PLATOON_MOTIVE_NAMES)}
    custom, _, figures = beast.partition(":")
    if custom.strip().lower() != "custom":
        return {"motive": "beast", "beast": beast}
    name, custom_beast = _read_custom_beast(figures, blocks.place("motion_type"))
    return {"motive": "beast", "beast": name, "custom_beast": custom_beast}


def _read_custom_beast(text: str, place: Place) -> tuple[str, Beast]:
    # From the right, since the name may hold a comma.
    fields = [field.strip() for field in text.rsplit(",", BEAST_FIELDS - 1)]
    if len(fields) < BEAST_FIELDS:
        cause = f"A custom beast has {BEAST_FIELDS} values between commas, and this has {len(fields)}."
        raise CardwrightError(cause, SAVE_DESIGN_AGAIN, place)
    name, _, _, speed, mode, _, _, divisor, _, ground_speed, _ = fields
    mp = numbers.read_whole(speed, "The beast's MP", place)
    motive = PLATOON_MOTIVE_NAMES.get(to_keyword(mode))
    flies, swims = motive in ("vtol", "jump"), motive in ("submarine", "scuba")
    return name, Beast(
        ground=numbers.read_whole(ground_speed, "The beast's ground MP", place) if flies or swims else mp,
        jump=mp if flies else 0,
        umu=mp if swims else 0,
        damage_divisor=numbers.read_decimal(divisor, "The beast's damage divisor", place),
    )


def _read_kit(blocks: BlkBlocks, mounts: tuple[Mount, ...]) -> str:
    worn = [mount.item.name for mount in mounts if "armor_kit" in mount.item.flags]
    if worn or not blocks.lines("armorKit"):
        return worn[0] if worn else ""
    line, name = blocks.lines("armorKit")[0]
    if kit := equipment.resolve(blocks.text("armorKit"), carrier="infantry"):
        return kit.name
    blocks.warnings.append(equipment.describe_unknown_item(name, "armor kit", line))
    return name


def _read_small_arm(blocks: BlkBlocks, tag: str) -> equipment.Weapon | None:
    name = blocks.text(tag)
    item = equipment.resolve(name, clan=is_clan(blocks), carrier="infantry")
    if isinstance(item, equipment.Weapon):
        return item
    line, _ = blocks.lines(tag)[0]
    blocks.warnings.append(equipment.describe_unknown_item(name, f"{tag.lower()} weapon", line))
    return None
