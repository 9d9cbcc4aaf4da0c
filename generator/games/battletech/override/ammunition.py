"""Where a unit keeps its ammunition. Override counts no rounds: a location holds some, or it is spent."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.model.equipment import Ammo, Weapon
from generator.games.battletech.model.munitions import CHOSEN, find_bins, name_munition
from generator.games.battletech.override.guns import Gun, place_mount
from generator.games.battletech.override.tables import load_wording
from generator.model.document import to_keyword

SPENT = "spent"


class Magazine(NamedTuple):
    """All the bins of one sort in one location of the card."""

    # Its box in the condition, and its name there: "LRM (T)".
    key: str
    label: str
    # Their indexes in the design's mounts.
    mounts: tuple[int, ...]


class AmmunitionBox(NamedTuple):
    """A magazine as its card shows it."""

    key: str
    label: str
    spent: bool


def list_named_bins(design: BattleTech, guns: Iterable[Gun]) -> Iterator[tuple[int, Ammo, str]]:
    """Give each bin outside a weapon bay: its index, its ammunition and an official card's name for it."""
    labels = {}
    for gun in guns:
        if gun.profile.ammo and isinstance(weapon := design.mounts[gun.mount].item, Weapon):
            labels[weapon.ammo_type] = gun.profile.ammo
    for index, mount in enumerate(design.mounts):
        if isinstance(ammo := mount.item, Ammo) and ammo.ammo_type != "coolant_pod" and mount.bay is None:
            name = labels.get(ammo.ammo_type) or ("AMS" if ammo.ammo_type == "ams" else ammo.short_name)
            if CHOSEN in ammo.flags and name != ammo.short_name:
                name += f" {name_munition(ammo)}"
            yield index, ammo, name


def list_magazines(design: BattleTech, guns: Iterable[Gun]) -> tuple[Magazine, ...]:
    """Gather the bins. Unlike an official card's line, this names a design's own special munitions too."""
    found: dict[str, Magazine] = {}
    for index, ammo, name in list_named_bins(design, guns):
        is_special = not ammo.munition.issubset(load_wording()["usual_munitions"])
        if is_special and CHOSEN not in ammo.flags and name != ammo.short_name:
            name += f" {name_munition(ammo)}"
        location = place_mount(design.mounts[index]._replace(turret=False), design).place
        label = f"{name.removesuffix(' Ammo')} ({location})"
        key = f"{SPENT}.{to_keyword(label.replace('.', ''))}"
        found[key] = Magazine(key, label, (*(found[key].mounts if key in found else ()), index))
    return tuple(found.values())


def list_dry_weapons(group: Iterable[Gun], design: BattleTech, empty: Collection[int]) -> list[str]:
    """Name the weapons of a group that have bins, all of which are `empty`."""
    names = []
    for gun in group:
        weapon = design.mounts[gun.mount].item
        bins = find_bins(weapon, design) if isinstance(weapon, Weapon) else {}
        if bins and all(index in empty for index in bins):
            names.append(gun.profile.name)
    return list(dict.fromkeys(names))
