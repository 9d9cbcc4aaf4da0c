"""The weapons that a silhouette shows."""

from bisect import bisect_right

from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.model.equipment import Item, Weapon
from generator.games.battletech.model.silhouette_spec import VisibleWeapon

UNSEEN = frozenset({"ams", "tag", "mg_array", "bomb", "infantry", "infantry_attack", "c3_master"})
MELEE_FLAGS = frozenset({"club", "hand_weapon", "battle_claw"})
# By a word in the weapon's name. Any other is drawn as a mace.
MELEE_SORTS = {
    "hatchet": "axe",
    "sword": "sword",
    "blade": "sword",
    "lance": "drill",
    "drill": "drill",
    "driver": "drill",
    "welder": "drill",
    "claw": "claw",
    "backhoe": "claw",
    "saw": "saw",
    "cutter": "saw",
    "combine": "saw",
    "shield": "shield",
}
MELEE_SIZE, LARGEST = 2, 4
# The least damage, slots or tubes of the sizes 2, 3 and 4.
DAMAGE_STEPS, SLOT_STEPS, TUBE_STEPS = (5, 8, 15), (3, 4, 8), (4, 10, 20)
LONG_BARREL_RANGE = 15
MOST_TUBES = 20

Look = tuple[str, int, int]


def _list_visible_weapons(design: BattleTech) -> tuple[VisibleWeapon, ...]:
    """List the weapons that can be seen from the front or from above, the largest first."""
    fittings = []
    for mount in design.mounts:
        if (look := _classify_item(mount.item)) and not mount.rear:
            sort, size, tubes = look
            fittings.append(VisibleWeapon(sort, mount.position or mount.location, size, tubes))
    return tuple(sorted(fittings, key=lambda fitting: -fitting.size))


def _classify_item(item: Item) -> Look | None:
    """Give an item's sort, size and tubes, if it shows."""
    if isinstance(item, Weapon):
        return _classify_weapon(item) if UNSEEN.isdisjoint(item.flags) else None
    if MELEE_FLAGS.isdisjoint(item.flags):
        return None
    sorts = (sort for word, sort in MELEE_SORTS.items() if word in item.name.lower())
    return next(sorts, "mace"), MELEE_SIZE, 0


def _classify_weapon(weapon: Weapon) -> Look:
    flags = weapon.flags
    is_huge = "artillery" in flags or "capital" in flags
    if "missile" in flags:
        # What fires one large missile at a time has a few large tubes.
        tubes = min(weapon.rack_size, MOST_TUBES) if weapon.damage_kind == "per_missile" else 0
        if tubes:
            return "launcher", 1 + bisect_right(TUBE_STEPS, tubes), tubes
        return ("launcher", LARGEST, 4) if is_huge else ("launcher", _measure_gun(weapon), 1)
    size = LARGEST if is_huge else _measure_gun(weapon)
    if "rotary" in flags or "ppc" in flags:
        return "rotary" if "rotary" in flags else "ppc", size, 0
    return "laser" if "energy" in flags else "cannon", size, 0


def _measure_gun(weapon: Weapon) -> int:
    damage = max(weapon.damage_by_range, default=int(weapon.damage))
    is_long = max(weapon.ranges, default=0) >= LONG_BARREL_RANGE
    return 1 + max(bisect_right(DAMAGE_STEPS, damage), bisect_right(SLOT_STEPS, weapon.slots), is_long)
