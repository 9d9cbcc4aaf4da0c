"""Battle armor and conventional infantry."""

from generator.formats.blk.blocks import Blocks
from generator.formats.blk.common import is_clan, read_armor, read_common_fields, read_equipment, read_mounts
from generator.model import equipment
from generator.model.battletech import PLATOON_MOTIVES, SUIT_MOTIVES, BattleArmor, Infantry
from generator.model.errors import CardwrightError
from generator.model.kinds import Kind

TROOPERS = {f"trooper {number}": number for number in range(1, 7)}


def read_battle_armor(blocks: Blocks, kind: Kind) -> BattleArmor:
    """Read a squad of battle armor."""
    locations = {"squad": "squad", "point": "squad", **{tag: tag for tag in TROOPERS}}
    mounts = [mount for mount, _ in read_equipment(blocks, locations, battle_armor=True)]
    return BattleArmor(
        kind=kind,
        troopers=_read_head_count(blocks, "Trooper Count"),
        weight_class=blocks.choice("weightclass", {str(code): code for code in range(5)}),
        quad=blocks.choice("chassis", {"biped": False, "quad": True}),
        ground=blocks.whole("cruiseMP"),
        jump=blocks.whole("jumpingMP", 0),
        motive=blocks.choice("motion_type", {motive: motive for motive in SUIT_MOTIVES}),
        armor=read_armor(blocks, ["trooper"]),
        mounts=tuple(
            mount._replace(location="squad", trooper=TROOPERS.get(mount.location)) for mount in mounts
        ),
        **read_common_fields(blocks),
    )


def read_infantry(blocks: Blocks, kind: Kind) -> Infantry:
    """Read a platoon of conventional infantry."""
    motion, _, beast = blocks.text("motion_type").partition(":")
    mounted = motion.lower() == "beast"
    kit = equipment.resolve(blocks.text("armorKit"), carrier="infantry") if blocks.lines("armorKit") else None
    if blocks.whole("secondn", 0) and "Secondary" not in blocks and blocks.tags()[-1] == "primary":
        blocks.warn_if_cut("the <Secondary> weapon that <secondn> counts")
    motives = {motive: motive for motive in PLATOON_MOTIVES}
    return Infantry(
        kind=kind,
        motive="beast" if mounted else blocks.choice("motion_type", motives),
        beast=beast,
        squad_size=_read_head_count(blocks, "squad_size"),
        squads=_read_head_count(blocks, "squadn"),
        primary=_read_small_arm(blocks, "Primary"),
        secondary=_read_small_arm(blocks, "Secondary") if blocks.lines("Secondary") else None,
        secondaries_per_squad=blocks.whole("secondn", 0),
        armor_kit=kit.name if kit else blocks.text("armorKit", ""),
        mounts=read_mounts(blocks, {"troopers": "squad", "field guns": "field_guns"}),
        **read_common_fields(blocks),
    )


def _read_head_count(blocks: Blocks, tag: str) -> int:
    if count := blocks.whole(tag):
        return count
    raise CardwrightError(f"<{tag}> is 0.", "Give 1 or more.", blocks.place(tag))


def _read_small_arm(blocks: Blocks, tag: str) -> equipment.Weapon | None:
    name = blocks.text(tag)
    item = equipment.resolve(name, clan=is_clan(blocks), carrier="infantry")
    if isinstance(item, equipment.Weapon):
        return item
    line, _ = blocks.lines(tag)[0]
    blocks.warnings.append(equipment.unknown_warning(name, f"{tag.lower()} weapon", line))
    return None
