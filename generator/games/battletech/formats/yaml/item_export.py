"""Writing a design's mounts as the short entries of `weapons` and `equipment`, by their familiar names."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from typing import Any

from generator.formats.yaml.loadout import expand_item_name
from generator.games.battletech.model.aids import AIDS, LASER_AIDS
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import Ammo, Item, Weapon, munitions, resolve
from generator.model.text import humanize

SUIT_MOUNTS = ("squad_support", "detachable", "anti_personnel")
Entries = list[str | dict[str, Any]]

INITIALS = ("xl", "xxl", "ice", "edp")


@dataclass
class ItemLine:
    """One entry: like mounts, and the ammunition that is written with them."""

    mount: Mount
    count: int
    ammo: Counter[str] = field(default_factory=Counter)
    shots: dict[str, int] = field(default_factory=dict)


def goes_with_weapons(mount: Mount) -> bool:
    """Tell whether a mount is listed under `weapons`: it is one, or it aids one."""
    return mount.is_weapon or not AIDS.isdisjoint(mount.item.flags)


@dataclass(frozen=True)
class ItemWriter:
    """Writes one design's mounts. `carrier` is as for `resolve`."""

    clan: bool
    carrier: str = ""

    def write_sections(
        self, mounts: Iterable[Mount], keep_places: bool = False
    ) -> dict[str, dict[str, Entries]]:
        """Give `weapons` and `equipment` by location. `keep_places` is for cards that number the weapons."""
        sections: dict[str, dict[str, Entries]] = {"weapons": {}, "equipment": {}}
        for location, here in _group_by_location(mounts).items():
            lines = self._gather_lines(here)
            weapons = [line for line in lines if goes_with_weapons(line.mount)]
            equipment = [line for line in lines if not goes_with_weapons(line.mount)]
            if keep_places and not _keeps_places([*weapons, *equipment], here):
                end = max(place for place, mount in enumerate(here, 1) if goes_with_weapons(mount))
                weapons, equipment = _count_runs(here[:end]), _count_alike(here[end:])
            for section, listed in (("weapons", weapons), ("equipment", equipment)):
                if listed:
                    sections[section][location] = [self._write_line(line) for line in listed]
        return sections

    def write_list(self, mounts: Sequence[Mount]) -> Entries:
        """Give the mounts of one location or one bay as a single list."""
        return [self._write_line(line) for line in self._gather_lines(mounts)]

    def _gather_lines(self, mounts: Sequence[Mount]) -> list[ItemLine]:
        """Count like mounts, and put ammunition with its weapon unless that changes its order."""
        bins = [mount for mount in mounts if isinstance(mount.item, Ammo)]
        others = [mount for mount in mounts if not isinstance(mount.item, Ammo)]
        lines = _count_alike(others)
        loose = [mount for mount in bins if not self._attach_bin(mount, lines)]
        as_read = [*self._list_loaded(lines), *(mount.item for mount in loose)]
        if list(dict.fromkeys(as_read)) != list(dict.fromkeys(mount.item for mount in bins)):
            lines, loose = _count_alike(others), bins
        return [*lines, *_count_alike(loose)]

    def _attach_bin(self, bin_: Mount, lines: list[ItemLine]) -> bool:
        """Add a bin to the first line whose weapon fires it, and tell whether there was one."""
        if _describe_mount(bin_._replace(trooper=None, shots=None)):
            return False
        for line in lines:
            munition = self._find_munition(line.mount.item, bin_.item)
            if not munition or line.mount.trooper != bin_.trooper:
                continue
            if bin_.shots is None and not line.shots:
                line.ammo[munition] += 1
                return True
            if bin_.shots is not None and not line.ammo and munition not in line.shots:
                line.shots[munition] = bin_.shots
                return True
        return False

    def _find_munition(self, weapon: Item, ammo: Item) -> str:
        known = munitions(weapon, self.clan) if isinstance(weapon, Weapon) else {}
        keywords = [keyword for keyword, each in known.items() if each == ammo]
        # An MML's `standard` is its `lrm` too, which says more.
        return keywords[-1] if keywords else ""

    def _list_loaded(self, lines: list[ItemLine]) -> list[Item]:
        loaded: list[Item] = []
        for line in lines:
            if isinstance(weapon := line.mount.item, Weapon):
                loaded += [munitions(weapon, self.clan)[keyword] for keyword in line.ammo or line.shots]
        return loaded

    def _write_line(self, line: ItemLine) -> str | dict[str, Any]:
        name = name_item(line.mount.item, self.clan, self.carrier)
        if line.count > 1:
            name = f"{line.count}x {name}"
        if line.mount.rear:
            name += " (R)"
        keys = _describe_mount(line.mount)
        for key, amounts in (("ammo", line.ammo), ("shots", line.shots)):
            if amounts:
                keys[key] = amounts["standard"] if list(amounts) == ["standard"] else dict(amounts)
        return {"name": name, **keys} if keys else name


def _describe_mount(mount: Mount) -> dict[str, Any]:
    """Give what an entry says about a mount, besides its name, count and facing."""
    keys = {
        "shots": mount.shots if isinstance(mount.item, Ammo) else None,
        "size": None if mount.size is None else write_number(mount.size),
        "turret": mount.turret or None,
        "armored": mount.armored or None,
        **_describe_slots(mount),
        "trooper": mount.trooper,
        "mount": next((name for name in SUIT_MOUNTS if getattr(mount, name)), None),
        "quirks": list(mount.quirks) or None,
    }
    return {key: value for key, value in keys.items() if value is not None}


def _describe_slots(mount: Mount) -> dict[str, Any]:
    """Give `split` and `slots`. Only a 'Mech's item has several slots, and only where they matter."""
    if len(mount.slots) < 2:
        return {}
    second = next((location for location, _ in mount.slots if location != mount.location), None)
    is_usual = not isinstance(mount.item, Ammo) and len(mount.slots) == mount.item.slots
    return {"split": second, "slots": None if is_usual else len(mount.slots)}


def _make_likeness_key(mount: Mount) -> tuple[str, bool, str]:
    return mount.item.id, mount.rear, repr(_describe_mount(mount))


def _count_runs(mounts: Iterable[Mount]) -> list[ItemLine]:
    """Make a line for each run of like mounts."""
    runs = [list(run) for _, run in groupby(mounts, _make_likeness_key)]
    return [ItemLine(run[0], len(run)) for run in runs]


def _count_alike(mounts: Sequence[Mount]) -> list[ItemLine]:
    """Make a line for each sort of mount, but keep the order wherever it says which weapon has an aid."""
    flags = frozenset().union(*(mount.item.flags for mount in mounts))
    in_order: list[Mount] = []
    lines: dict[tuple[str, bool, str], ItemLine] = {}
    for mount in mounts:
        if (flags & AIDS and mount.is_weapon) or (flags & LASER_AIDS and goes_with_weapons(mount)):
            in_order.append(mount)
        else:
            lines.setdefault(_make_likeness_key(mount), ItemLine(mount, 0)).count += 1
    return [*_count_runs(in_order), *lines.values()]


def _keeps_places(lines: list[ItemLine], mounts: Sequence[Mount]) -> bool:
    """Tell whether each weapon, once these lines are read, has the place in its location that it had."""
    as_read: list[Item | None] = []
    for line in lines:
        as_read += [line.mount.item] * line.count + [None] * (line.ammo.total() + len(line.shots))
    return all(mount.item == item for mount, item in zip(mounts, as_read, strict=True) if mount.is_weapon)


def _group_by_location(mounts: Iterable[Mount]) -> dict[str, list[Mount]]:
    """Gather the mounts of each location, in the design's order. A suit's go by their position on it."""
    groups = defaultdict(list)
    for mount in mounts:
        groups[mount.position or mount.location].append(mount)
    return groups


@lru_cache(maxsize=4096)
def name_item(item: Item, clan: bool, carrier: str = "") -> str:
    """Give the most familiar name that reads back as this item. MegaMek's own is the last resort."""
    printed = [item.short_name, item.name]
    if isinstance(item, Ammo):
        printed[0] = f"{item.short_name.removesuffix(' Ammo')} Ammo"
    with_tech = [f"{tech} {name}" for name in printed for tech in ("IS", "Clan")]
    for name in (*printed, *with_tech):
        is_only_a_name = expand_item_name(name) == {"name": name}
        if is_only_a_name and resolve(name, clan=clan, carrier=carrier, by_hand=True) == item:
            return name
    return item.id


def name_type(keyword: str) -> str:
    """Write a type as a record sheet does: `XL`, `endo steel`."""
    return keyword.upper() if keyword in INITIALS else humanize(keyword)


def write_number(value: Fraction) -> int | float | str:
    """Give a figure in the form that YAML writes with all its decimals and no exponent."""
    if value.denominator == 1:
        return int(value)
    whole, part = divmod(value, 1)
    text = f"{whole}.{int(part * 10**20):020}".rstrip("0")
    return float(text) if repr(float(text)) == text else text
