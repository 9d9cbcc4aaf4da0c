"""Finds a unit's magazines, and loads its autocannons with special ammunition.

Override counts no rounds: a location holds some, or it is spent. Only autocannons have rules for munitions.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.model.equipment import Ammo, Weapon
from generator.games.battletech.model.munitions import CHOSEN, find_bins, name_munition
from generator.games.battletech.override.tables import constants, load_labels
from generator.games.battletech.override.weapons.guns import Gun, place_mount
from generator.model.document import to_keyword
from generator.model.text import format_signed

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
    """Gather a design's bins into magazines. Unlike an official card, this names its special munitions."""
    found: dict[str, Magazine] = {}
    for index, ammo, name in list_named_bins(design, guns):
        is_special = not ammo.munition.issubset(load_labels()["usual_munitions"])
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


def takes_special_ammunition(gun: Gun) -> bool:
    """Tell whether a weapon is a plain autocannon."""
    return gun.profile.ammo == "AC"


def load_special_ammunition(gun: Gun, ammunition: str) -> Gun:
    """Load an autocannon with one of the kinds of special ammunition."""
    profile = gun.profile
    if ammunition == "flechette":
        profile = profile._replace(damage=profile.damage // 2, traits=profile.traits | {"anti_infantry"})
    return gun._replace(profile=profile, ammunition=ammunition)


def load_groups(groups: Iterable[list[Gun]], design: BattleTech) -> list[list[Gun]]:
    """Load each autocannon whose bins all hold one special munition. A group parts where its guns differ."""
    loaded: list[list[Gun]] = []
    for group in groups:
        parts: dict[str, list[Gun]] = {}
        for gun in group:
            carried = _find_carried_munitions(gun, design)
            only = next(iter(carried)) if len(carried) == 1 else ""
            parts.setdefault(only, []).append(load_special_ammunition(gun, only) if only else gun)
        loaded += parts.values()
    return loaded


def _find_carried_munitions(gun: Gun, design: BattleTech) -> dict[str, str]:
    """Name the munitions in the bins of an autocannon that is not loaded yet, by their keys.

    All that Override has no rule for are under the key "".
    """
    weapon = design.mounts[gun.mount].item
    if gun.ammunition or not takes_special_ammunition(gun) or not isinstance(weapon, Weapon):
        return {}
    carried = {}
    for ammo in find_bins(weapon, design).values():
        ruled = ammo.munition & constants()["special_ammunition"].keys() if CHOSEN in ammo.flags else ()
        carried[min(ruled, default="")] = name_munition(ammo)
    return carried


def list_ammunition_notes(groups: Iterable[list[Gun]], design: BattleTech) -> list[str]:
    """Say what each special munition does that an autocannon carries beside another."""
    notes = []
    for gun in chain.from_iterable(groups):
        for ammunition, name in _find_carried_munitions(gun, design).items():
            if ammunition:
                effect = _describe_munition_effect(gun, ammunition)
                notes.append(f"{gun.profile.name} may fire {name} rounds{effect}.")
    return list(dict.fromkeys(notes))


def _describe_munition_effect(gun: Gun, ammunition: str) -> str:
    """Say what a special munition changes, after a colon, or give "" if it changes no figure."""
    _, to_hit = constants()["special_ammunition"][ammunition]
    if to_hit:
        return f": {format_signed(to_hit)} to hit"
    changes_profile = load_special_ammunition(gun, ammunition).profile != gun.profile
    return ": half damage, anti-infantry" if changes_profile else ""
