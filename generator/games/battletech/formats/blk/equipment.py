"""Reading the equipment blocks of a `.blk` file."""

from collections import Counter
from collections.abc import Mapping, Sequence

from generator.games.battletech.formats.blk.blocks import EQUIPMENT, BlkBlocks
from generator.games.battletech.formats.blk.common import is_clan
from generator.games.battletech.formats.design_files import add_weapon_quirks, read_mount
from generator.games.battletech.formats.location_codes import LOCATION_ABBREVIATIONS
from generator.games.battletech.formats.weapon_bays import number_bays
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import Ammo, Weapon, describe_unknown_item

SLOTLESS = "slotless_equipment"
# Each kind of unit has one of these, and it takes the equipment that has no location.
INSIDES = ("body", "fuselage", "hull", "squad")
# Older DropShip files give the rear-facing side weapons blocks of their own.
REAR_TAGS = {("aft left side", "left"), ("aft right side", "right")}
MOST_NAMED = 8

# As weapon quirks abbreviate them.
LOCATION_CODES = {
    **LOCATION_ABBREVIATIONS,
    "point": "squad",
    "hd": "head",
    "t": "torso",
    "ra": "right_arm",
    "la": "left_arm",
    "l": "legs",
    "mg": "main_gun",
}


def read_blk_mounts(
    blocks: BlkBlocks, locations: Mapping[str, str], *, battle_armor: bool = False, bays: bool = False
) -> tuple[Mount, ...]:
    """Read each mount. `locations` maps the start of each tag to our name, and sets the order."""
    _warn_of_stray_blocks(blocks, locations)
    clan = is_clan(blocks)
    inside = next(location for location in locations.values() if location in INSIDES)
    tags = {tag + EQUIPMENT: location for tag, location in locations.items()} | {SLOTLESS: inside}
    found: list[tuple[Mount, bool]] = []
    filled: Counter[str] = Counter()
    for tag, location in tags.items():
        rear = (tag.removesuffix(EQUIPMENT), location) in REAR_TAGS
        loaded = _list_one_shot_loads([mount for mount, _ in found]) if tag == SLOTLESS else set()
        for line, text in blocks.lines(tag):
            mount, opens_bay = read_mount(text, location, clan, battle_armor)
            if isinstance(ammo := mount.item, Ammo) and (ammo.ammo_type, ammo.rack_size) in loaded:
                continue
            filled[location] += 1
            mount = mount._replace(slots=((location, filled[location]),), rear=mount.rear or rear)
            found.append((mount, opens_bay))
            if not mount.known:
                blocks.warnings.append(describe_unknown_item(mount.spelling, location, line))
    mounts = number_bays(found) if bays else [mount for mount, _ in found]
    quirked, stray = add_weapon_quirks(mounts, blocks.lines("weaponQuirks"), LOCATION_CODES, clan)
    blocks.warnings += stray
    return quirked


def _list_one_shot_loads(mounts: Sequence[Mount]) -> set[tuple[str, int]]:
    """List what the one-shot launchers fire. Newer files list that round, which is no reload, as slotless."""
    weapons = [mount.item for mount in mounts if isinstance(mount.item, Weapon)]
    return {(weapon.ammo_type, weapon.rack_size) for weapon in weapons if "one_shot" in weapon.flags}


def _warn_of_stray_blocks(blocks: BlkBlocks, locations: Mapping[str, str]) -> None:
    for tag in blocks.tags():
        if not tag.endswith(EQUIPMENT) or tag.removesuffix(EQUIPMENT) in locations:
            continue
        if lines := blocks.lines(tag):
            names = ", ".join(text[:40] for _, text in lines[:MOST_NAMED])
            more = f" and {len(lines) - MOST_NAMED} more" if len(lines) > MOST_NAMED else ""
            opening = f"<{tag}> (line {blocks.place(tag).line})"
            blocks.warnings.append(f"This unit has no location for {opening}. Left out: {names}{more}.")
