"""Which weapon each Artemis, Apollo, capacitor, insulator and pulse module serves. No file says."""

from collections import defaultdict, deque
from collections.abc import Collection, Sequence

from generator.games.battletech.battle_value.inventory import Inventory
from generator.games.battletech.battle_value.table import find_item_figures
from generator.games.battletech.model.aids import AIDED_SORTS, link_to_first_free
from generator.games.battletech.model.designs import BattleTech, Mount
from generator.games.battletech.model.equipment import Weapon
from generator.games.battletech.model.remains import Remains

LASER_AIDS = frozenset({"laser_insulator", "risc_laser_pulse_module"})
AIDS = LASER_AIDS.union(AIDED_SORTS)


def link_aids(design: BattleTech, inventory: Inventory, remains: Remains) -> dict[int, str]:
    """Give the flag of each working aid, by its weapon's index. Damage moves no aid to another weapon."""
    if AIDS.isdisjoint(inventory.gear):
        return {}
    links = link_to_first_free(design.mounts, remains.lost_mounts, _classify_weapon)
    if not LASER_AIDS.isdisjoint(inventory.gear):
        links |= _link_to_lasers(design.mounts, remains.lost_mounts)
    return links


def _classify_weapon(weapon: Weapon) -> str:
    """Tell which sort of aid a weapon can take, as `AIDED_SORTS` names them."""
    if "artemis_capable" in weapon.flags:
        return "launcher"
    if weapon.ammo_type == "mrm":
        return "mrm"
    return "ppc" if find_item_figures(weapon.id).capacitor_bv else ""


def _link_to_lasers(mounts: Sequence[Mount], lost: Collection[int]) -> dict[int, str]:
    """Link each aid to the nearest free laser before it in its location, or else to the next after it."""
    free: defaultdict[str, list[int]] = defaultdict(list)
    waiting: defaultdict[str, deque[str]] = defaultdict(deque)
    links = {}
    for number, mount in enumerate(mounts):
        lasers, aids = free[mount.location], waiting[mount.location]
        if "laser" in mount.item.flags:
            lasers.append(number)
        for aid in LASER_AIDS.intersection(mount.item.flags):
            aids.append("" if number in lost else aid)
        if lasers and aids:
            links[lasers.pop()] = aids.popleft()
    return links
