"""Mounts as the short entries of `weapons` and `equipment`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from generator.formats.yaml.design_export.names import name_item, write_number
from generator.formats.yaml.design_export.places import group_by_location
from generator.model.battletech import Mount
from generator.model.equipment import Ammo, Item, Weapon, munitions

# Each aids the first free weapon of its location, or the nearest, so the order of that list matters.
LINKED = frozenset(
    {
        "artemis",
        "artemis_proto",
        "artemis_v",
        "apollo",
        "ppc_capacitor",
        "laser_insulator",
        "risc_laser_pulse_module",
        "mg_array",
    }
)
SUIT_MOUNTS = ("squad_support", "detachable", "anti_personnel")
Entries = list[str | dict[str, Any]]


@dataclass
class Line:
    """One entry: like mounts, and the ammunition that is written with them."""

    mount: Mount
    count: int
    ammo: Counter[str] = field(default_factory=Counter)
    shots: dict[str, int] = field(default_factory=dict)


def goes_with_weapons(mount: Mount) -> bool:
    """Tell whether a mount is listed under `weapons`: it is one, or it aids one."""
    return mount.is_weapon or not LINKED.isdisjoint(mount.item.flags)


@dataclass(frozen=True)
class ItemWriter:
    """Writes one design's mounts. `carrier` is as for `resolve`."""

    clan: bool
    carrier: str = ""

    def write_sections(self, mounts: Iterable[Mount]) -> dict[str, dict[str, Entries]]:
        """Give `weapons` and `equipment`, each by location."""
        sections: dict[str, dict[str, Entries]] = {"weapons": {}, "equipment": {}}
        for location, here in group_by_location(mounts).items():
            for line in self._gather_lines(here):
                section = "weapons" if goes_with_weapons(line.mount) else "equipment"
                sections[section].setdefault(location, []).append(self._write_line(line))
        return sections

    def write_list(self, mounts: Sequence[Mount]) -> Entries:
        """Give the mounts of one location or one bay as a single list."""
        return [self._write_line(line) for line in self._gather_lines(mounts)]

    def _gather_lines(self, mounts: Sequence[Mount]) -> list[Line]:
        """Count like mounts, and put ammunition with its weapon unless a card would then list it otherwise."""
        bins = [mount for mount in mounts if isinstance(mount.item, Ammo)]
        others = [mount for mount in mounts if not isinstance(mount.item, Ammo)]
        lines = _count_alike(others)
        loose = [mount for mount in bins if not self._load(mount, lines)]
        as_read = [*self._list_loaded(lines), *(mount.item for mount in loose)]
        if list(dict.fromkeys(as_read)) != list(dict.fromkeys(mount.item for mount in bins)):
            lines, loose = _count_alike(others), bins
        return [*lines, *_count_alike(loose)]

    def _load(self, bin_: Mount, lines: list[Line]) -> bool:
        """Add a bin to the first line whose weapon fires it, and tell whether there was one."""
        if _list_keys(bin_._replace(trooper=None, shots=None)):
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

    def _list_loaded(self, lines: list[Line]) -> list[Item]:
        loaded: list[Item] = []
        for line in lines:
            if isinstance(weapon := line.mount.item, Weapon):
                loaded += [munitions(weapon, self.clan)[keyword] for keyword in line.ammo or line.shots]
        return loaded

    def _write_line(self, line: Line) -> str | dict[str, Any]:
        name = name_item(line.mount.item, self.clan, self.carrier)
        if line.count > 1:
            name = f"{line.count}x {name}"
        if line.mount.rear:
            name += " (R)"
        keys = _list_keys(line.mount)
        for key, amounts in (("ammo", line.ammo), ("shots", line.shots)):
            if amounts:
                keys[key] = amounts["standard"] if list(amounts) == ["standard"] else dict(amounts)
        return {"name": name, **keys} if keys else name


def _list_keys(mount: Mount) -> dict[str, Any]:
    """Give what an entry says about a mount, besides its name, count and facing."""
    keys = {
        "shots": mount.shots if isinstance(mount.item, Ammo) else None,
        "size": None if mount.size is None else write_number(mount.size),
        "turret": mount.turret or None,
        "trooper": mount.trooper,
        "mount": next((name for name in SUIT_MOUNTS if getattr(mount, name)), None),
        "quirks": list(mount.quirks) or None,
    }
    return {key: value for key, value in keys.items() if value is not None}


def _identify(mount: Mount) -> tuple[str, bool, str]:
    return mount.item.id, mount.rear, repr(_list_keys(mount))


def _count_alike(mounts: Sequence[Mount]) -> list[Line]:
    """Make a line for each sort of mount. Where one item aids another, only neighbours share a line."""
    if any(mount.item.flags & LINKED for mount in mounts):
        armament = [mount for mount in mounts if goes_with_weapons(mount)]
        runs = [list(run) for _, run in groupby(armament, _identify)]
        rest = [mount for mount in mounts if not goes_with_weapons(mount)]
        return [*(Line(run[0], len(run)) for run in runs), *_count_alike(rest)]
    lines: dict[tuple[str, bool, str], Line] = {}
    for mount in mounts:
        lines.setdefault(_identify(mount), Line(mount, 0)).count += 1
    return list(lines.values())
