"""The equipment and ammunition that an official card lists on its equipment line."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from generator.games.battletech.common.armor import special_armor_names
from generator.games.battletech.common.transport import describe_transports
from generator.games.battletech.model.aerospace import Ship
from generator.games.battletech.model.designs import BattleTech, Mech, Mount
from generator.games.battletech.model.equipment import Ammo, Item, Weapon
from generator.games.battletech.model.troops import BattleArmor
from generator.games.battletech.override.ammunition import list_named_bins
from generator.games.battletech.override.guns import Gun, is_fired, place_mount
from generator.games.battletech.override.tables import load_wording
from generator.model.text import format_number, pluralize

# In wording.yaml, this ends the name of an item whose location is given.
WITH_PLACE = " @"


class GearEntry(NamedTuple):
    """One entry of a list of equipment. As text it is like "Small Shield (LA) (destroyed) [2]"."""

    name: str
    place: str = ""
    is_destroyed: bool = False
    # How many there are, how much it holds, or its shots. Empty if that goes without saying.
    amount: str = ""

    def __str__(self) -> str:
        place = f" ({self.place})" if self.place else ""
        destroyed = " (destroyed)" if self.is_destroyed else ""
        amount = f" [{self.amount}]" if self.amount else ""
        return f"{self.name}{place}{destroyed}{amount}"

    def with_count(self, count: int) -> "GearEntry":
        """Give the entry for so many of its item."""
        return self._replace(amount=str(count)) if count > 1 else self


def sort_entries(entries: Iterable[GearEntry]) -> tuple[GearEntry, ...]:
    """Put entries in the alphabetical order of their text."""
    return tuple(sorted(entries, key=lambda entry: str(entry).lower()))


def _list_official_equipment(design: BattleTech, destroyed: frozenset[int]) -> tuple[GearEntry, ...]:
    """List the entries of the equipment line that are not ammunition, in alphabetical order."""
    counts: Counter[GearEntry] = Counter()
    for index, mount in enumerate(design.mounts):
        if _is_on_official_line(mount):
            # Everything that is a weapon in TW is counted, so that none is lost from sight.
            is_counted = isinstance(mount.item, Weapon) or "ap_pod" in mount.item.flags
            for name in _list_official_names(mount.item) or [mount.item.short_name]:
                place = _label_place(mount, design) if name.endswith(WITH_PLACE) else ""
                entry = GearEntry(name.removesuffix(WITH_PLACE), place, index in destroyed)
                counts[entry] = counts[entry] + 1 if is_counted else 1
    mounted = {entry.with_count(count) for entry, count in counts.items()}
    return sort_entries({*mounted, *_list_official_features(design)})


def _list_ammunition(design: BattleTech, guns: list[Gun], destroyed: frozenset[int]) -> tuple[GearEntry, ...]:
    """List the ammunition in the design's order. Battle armor's is sorted, and has its shots counted."""
    shots: Counter[GearEntry] = Counter()
    for index, _, name in list_named_bins(design, guns):
        mount = design.mounts[index]
        entry = GearEntry(f"Ammo:{name}", _label_place(mount, design), index in destroyed)
        # A squad's count is that of one suit.
        shots[entry] += mount.rounds if mount.trooper in (None, 1) else 0
    if not isinstance(design, BattleArmor):
        return tuple(shots)
    return sort_entries(
        entry._replace(amount=pluralize(count, "shot")) if count else entry for entry, count in shots.items()
    )


def _is_on_official_line(mount: Mount) -> bool:
    """Tell whether the equipment line names a mount that is not ammunition."""
    return bool(_list_official_names(mount.item)) or _is_unlisted_weapon(mount)


@cache
def _list_official_names(item: Item) -> tuple[str, ...]:
    """Give what wording.yaml calls an item: one name, one for each of its uses, or none."""
    if isinstance(item, Ammo):
        return ()
    by_flag = (name for flag, name in load_wording()["flags"].items() if flag in item.flags)
    names = load_wording()["items"].get(item.id) or next(by_flag, ())
    return (names,) if isinstance(names, str) else tuple(names)


def _is_unlisted_weapon(mount: Mount) -> bool:
    return isinstance(mount.item, Weapon) and not is_fired(mount) and mount.location != "squad"


def _label_place(mount: Mount, design: BattleTech) -> str:
    """Label the location that holds a mount, even one in a turret. Battle armor's are not given."""
    return "" if isinstance(design, BattleArmor) else place_mount(mount._replace(turret=False), design).place


def _list_official_features(design: BattleTech) -> Iterator[GearEntry]:
    """Give the entries for what is part of the design, and not one of its mounts."""
    armor = map(special_armor_names().get, (design.armor_type, *design.armor_types.values()))
    yield from map(GearEntry, filter(None, armor))
    if troop_space := sum(bay.size for bay in design.transports if bay.kind == "troop_space"):
        yield GearEntry("IT", amount=format_number(troop_space))
    if not isinstance(design, Ship):
        bays = describe_transports(bay for bay in design.transports if bay.kind != "troop_space")
        yield from map(GearEntry, bays)
    if isinstance(design, BattleArmor) and any(mount.position == "turret" for mount in design.mounts):
        yield GearEntry("Turret")
    if isinstance(design, Mech):
        yield from _list_official_mech_features(design)


def _list_official_mech_features(mech: Mech) -> Iterator[GearEntry]:
    words = load_wording()
    if mech.clan or mech.clan_structure:
        yield GearEntry("CASE", "All")
    if engine := words["engines"].get(mech.engine):
        yield GearEntry(f"c{engine}" if mech.clan_engine and mech.engine != "light" else engine)
    parts = words["gyros"].get(mech.gyro), words["cockpits"].get(mech.cockpit)
    yield from map(GearEntry, filter(None, parts))
