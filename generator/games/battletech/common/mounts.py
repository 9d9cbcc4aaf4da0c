"""A BattleTech design's weapons and bins, by their indexes in `mounts`: their boxes and their losses."""

from collections import Counter
from collections.abc import Iterator, Mapping

from generator.games.battletech.common.native_damage import first_slots
from generator.games.battletech.model.ammunition import AmmunitionStock, count_ammunition_stocks, name_round
from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.model.equipment import Ammo
from generator.model.damage import LostWeapon
from generator.model.text import humanize, join_counts
from generator.rules.condition import Markable, Notation, weapon_key

MOST_WEAPONS_NAMED = 2


def weapons_by_bay(design: BattleTech) -> dict[int, list[int]]:
    """Give the indexes of the weapons in each bay."""
    weapons: dict[int, list[int]] = {}
    for index, mount in enumerate(design.mounts):
        if mount.bay is not None and mount.is_weapon:
            weapons.setdefault(mount.bay, []).append(index)
    return weapons


def mark_mounts(
    design: BattleTech, indexes: set[int], lost_mounts: set[int], marked: set[int], listed: Mapping[int, int]
) -> Iterator[Markable]:
    """Give a box for each of these mounts.

    `marked` were lost by a card's marks. `listed` has the others' places in the roster's list of weapons.
    """
    mounts, slots = design.mounts, first_slots(design)
    namesakes = Counter((mount.item.name, mount.location) for mount in mounts)
    for index in sorted(indexes):
        mount, lost = mounts[index], int(index in lost_mounts)
        has_twin = namesakes[mount.item.name, mount.location] > 1
        slot = slots[index] if has_twin else None
        rear = design.facing_among_twins(mount) if has_twin else None
        yield Markable(
            key=weapon_key(index),
            label=f"{mount.item.short_name}, {humanize(mount.location)}",
            size=1,
            crossed=lost,
            notation=Notation.WEAPON,
            native=0 if index in marked else lost,
            sources=(("damage", "weapons", listed[index]),) if index in listed else (),
            weapon=LostWeapon(mount.item.name, mount.location, slot, rear),
        )


def describe_lost_weapons(design: BattleTech, lost: set[int]) -> str:
    """Name the weapons among these mounts, or count them if they are many."""
    mounts = design.mounts
    weapons = Counter(mounts[i].item.short_name for i in sorted(lost) if mounts[i].is_weapon)
    if len(weapons) > MOST_WEAPONS_NAMED:
        return f"{weapons.total()} weapons lost"
    return f"{join_counts(weapons.items())} lost" if weapons else ""


def describe_lost_gear(design: BattleTech, lost: set[int]) -> str:
    """Name those of these mounts that are not weapons, with their locations."""
    mounts = (design.mounts[index] for index in sorted(lost))
    gear = Counter(
        f"{mount.item.name} ({humanize(mount.location)})" for mount in mounts if not mount.is_weapon
    )
    return f"{join_counts(gear.items())} destroyed" if gear else ""


def stocks_by_bin(design: BattleTech) -> dict[int, AmmunitionStock]:
    """Give the stock of rounds that each bin belongs to."""
    stocks = count_ammunition_stocks(design)
    return {
        index: stocks[mount.bay, name_round(mount.item)]
        for index, mount in enumerate(design.mounts)
        if isinstance(mount.item, Ammo)
    }


def limit_to_unspent_bins(design: BattleTech, left: dict[str, int], spent: set[int]) -> dict[str, int]:
    """Leave no stock more rounds than its bins that are not spent can hold."""
    if not spent:
        return left
    stocks, limited = stocks_by_bin(design), dict(left)
    for key in {stocks[index].key for index in spent}:
        kept = (index for index, stock in stocks.items() if stock.key == key and index not in spent)
        room = sum(design.mounts[index].rounds for index in kept)
        limited[key] = min(left.get(key, room), room)
    return limited
