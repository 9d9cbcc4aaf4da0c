"""The equipment line of an official card."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from generator.games.battletech.common.armor import special_armor_names
from generator.games.battletech.common.transport import describe_transports
from generator.games.battletech.model.aerospace import Ship
from generator.games.battletech.model.designs import BattleTech, Mech, Mount
from generator.games.battletech.model.equipment import Ammo, Item, Weapon
from generator.games.battletech.model.troops import BattleArmor
from generator.games.battletech.override.ammunition import named_bins
from generator.games.battletech.override.guns import Gun, is_fired, label_and_arc
from generator.games.battletech.override.tables import wording
from generator.model.text import format_number, pluralize

DESTROYED = " (destroyed)"


def equipment_line(design: BattleTech, guns: list[Gun], destroyed: frozenset[int]) -> str:
    """List equipment alphabetically, with ammunition last. Battle armor sorts it with the rest."""
    listed, ammunition = listed_equipment(design, destroyed), _ammunition(design, guns, destroyed)
    if isinstance(design, BattleArmor):
        return ", ".join(sorted([*listed, *ammunition], key=str.lower))
    return ", ".join([*listed, *ammunition])


def listed_equipment(design: BattleTech, destroyed: frozenset[int]) -> list[str]:
    """Give the entries of the equipment line that are not ammunition."""
    entries: Counter[str] = Counter()
    for index, mount in enumerate(design.mounts):
        if is_listed(mount):
            # Everything that is a weapon in TW is counted, so that none is lost from sight.
            counts = isinstance(mount.item, Weapon) or "ap_pod" in mount.item.flags
            for entry in _with_location(_name(mount.item) or mount.item.short_name, mount, design).split(
                ", "
            ):
                entry += DESTROYED if index in destroyed else ""
                entries[entry] = entries[entry] + 1 if counts else 1
    listed = {f"{entry} [{count}]" if count > 1 else entry for entry, count in entries.items()}
    return sorted({*listed, *_construction_features(design)}, key=str.lower)


def is_listed(mount: Mount) -> bool:
    """Tell whether the equipment line names a mount that is not ammunition."""
    return bool(_name(mount.item)) or _is_unlisted_weapon(mount)


@cache
def _name(item: Item) -> str:
    by_flag = (name for flag, name in wording()["flags"].items() if flag in item.flags)
    return "" if isinstance(item, Ammo) else str(wording()["items"].get(item.id) or next(by_flag, ""))


def _is_unlisted_weapon(mount: Mount) -> bool:
    return isinstance(mount.item, Weapon) and not is_fired(mount) and mount.location != "squad"


def _with_location(name: str, mount: Mount, design: BattleTech) -> str:
    if isinstance(design, BattleArmor) or not name.endswith("@"):
        return name.removesuffix(" @")
    label, _ = label_and_arc(mount._replace(turret=False, rear=False), design)
    return name.replace("@", f"({label})")


def _construction_features(design: BattleTech) -> Iterator[str]:
    words = wording()
    yield from filter(None, map(special_armor_names().get, (design.armor_type, *design.armor_types.values())))
    if troop_space := sum(bay.size for bay in design.transports if bay.kind == "troop_space"):
        yield f"IT [{format_number(troop_space)}]"
    if not isinstance(design, Ship):
        yield from describe_transports(bay for bay in design.transports if bay.kind != "troop_space")
    if isinstance(design, BattleArmor) and any(mount.position == "turret" for mount in design.mounts):
        yield "Turret"
    if isinstance(design, Mech):
        if design.clan or design.clan_structure:
            yield "CASE (All)"
        if engine := words["engines"].get(design.engine):
            yield f"c{engine}" if design.clan_engine and design.engine != "light" else engine
        yield from filter(None, (words["gyros"].get(design.gyro), words["cockpits"].get(design.cockpit)))


def _ammunition(design: BattleTech, guns: list[Gun], destroyed: frozenset[int]) -> list[str]:
    shots: Counter[str] = Counter()
    for index, _, name in named_bins(design, guns):
        mount = design.mounts[index]
        # A squad's count is that of one suit.
        rounds = mount.rounds if mount.trooper in (None, 1) else 0
        entry = _with_location(f"Ammo:{name} @", mount, design)
        shots[entry + DESTROYED if index in destroyed else entry] += rounds
    if isinstance(design, BattleArmor):
        return [f"{entry} [{pluralize(count, 'shot')}]" if count else entry for entry, count in shots.items()]
    return list(shots)
