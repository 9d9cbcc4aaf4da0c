"""Special ammunition in autocannons, the only munitions for which Override has a rule."""

from collections.abc import Iterable
from itertools import chain

from generator.games.battletech.model.designs import BattleTech
from generator.games.battletech.model.equipment import Weapon
from generator.games.battletech.model.munitions import CHOSEN, find_bins, name_munition
from generator.games.battletech.override.guns import Gun
from generator.games.battletech.override.tables import constants
from generator.model.text import format_signed


def takes_special_ammunition(gun: Gun) -> bool:
    """Tell whether a weapon is a plain autocannon."""
    return gun.profile.ammo == "AC"


def load_special_ammunition(gun: Gun, ammunition: str) -> Gun:
    """Give an autocannon as it fires one of the kinds of special ammunition."""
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


def list_ammunition_notes(groups: Iterable[list[Gun]], design: BattleTech) -> list[str]:
    """Say what each special munition does that an autocannon carries beside another."""
    notes = []
    for gun in chain.from_iterable(groups):
        for ammunition, name in _find_carried_munitions(gun, design).items():
            if ammunition:
                effect = _describe_munition_effect(gun, ammunition)
                notes.append(f"{gun.profile.name} may fire {name} rounds{effect}.")
    return list(dict.fromkeys(notes))


def _find_carried_munitions(gun: Gun, design: BattleTech) -> dict[str, str]:
    """Give the names of what a gun that is not loaded yet may fire. All that has no rule is under ""."""
    weapon = design.mounts[gun.mount].item
    if gun.ammunition or not takes_special_ammunition(gun) or not isinstance(weapon, Weapon):
        return {}
    carried = {}
    for ammo in find_bins(weapon, design).values():
        ruled = ammo.munition & constants()["special_ammunition"].keys() if CHOSEN in ammo.flags else ()
        carried[min(ruled, default="")] = name_munition(ammo)
    return carried


def _describe_munition_effect(gun: Gun, ammunition: str) -> str:
    _, to_hit = constants()["special_ammunition"][ammunition]
    if to_hit:
        return f": {format_signed(to_hit)} to hit"
    return (
        ""
        if load_special_ammunition(gun, ammunition).profile == gun.profile
        else ": half damage, anti-infantry"
    )
