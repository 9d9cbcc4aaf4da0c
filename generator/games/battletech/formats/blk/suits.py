"""Battle armor."""

from generator.games.battletech.formats.blk.blocks import Blocks
from generator.games.battletech.formats.blk.codes import STEALTH_CODES
from generator.games.battletech.formats.blk.common import read_armor, read_common_fields, read_head_count
from generator.games.battletech.formats.blk.equipment import read_blk_mounts
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.troops import SUIT_MOTIVES, BattleArmor

SUIT_MOTIVE_NAMES = {
    **{motive: motive for motive in SUIT_MOTIVES},
    **{"foot": "leg", "inf_leg": "leg", "inf_jump": "jump"},
    **dict.fromkeys(("inf_umu", "scuba", "submarine"), "umu"),
}
TROOPER_TAGS = {f"trooper {number}": number for number in range(1, 7)}


def read_battle_armor(blocks: Blocks, kind: BattleTechKind) -> BattleArmor:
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
