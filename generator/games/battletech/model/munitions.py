"""The munitions that a roster chooses for a design's ammunition bins."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import TypeVar

from generator.games.battletech.model import equipment
from generator.games.battletech.model.aerospace import Craft
from generator.games.battletech.model.arcs import bay_numbers
from generator.games.battletech.model.designs import BattleTech, Mount
from generator.games.battletech.model.equipment import Ammo, Weapon
from generator.model.errors import CardwrightError, suggest
from generator.model.text import alphanumeric_key, pluralize

B = TypeVar("B", bound=BattleTech)

STANDARD = "standard"
# The flag on ammunition that a roster chose. Cards name only this, as official ones do not name a design's.
CHOSEN = "chosen"
# The parts of keywords that are not what players call them.
_WORDS = {
    "ax_head": "Acid",
    "smoke_warhead": "Smoke",
    "semiguided": "Semi-guided",
    "anti_tsm": "Anti-TSM",
    "narc_ex": "Explosive",
    "iatm_iiw": "IIW",
    "iatm_imp": "IMP",
    "fae": "Fuel-Air",
    "fascam": "FASCAM",
    "inferno_iv": "Inferno",
    "vibrabomb_iv": "Vibrabomb",
    "lrm": "LRM",
    "srm": "SRM",
    "ecm": "ECM",
}
# The `spelling` of a bin that a roster adds to a bay.
ADDED = "added by the roster"
_BAY = re.compile(r"bay[ _]*(\d{1,4})", re.IGNORECASE | re.ASCII)
_BIN = re.compile(r"(\d{1,6})[ _]*(?:[x×][ _])?(\D.*)", re.ASCII)
_munitions_of = cache(equipment.munitions)


def name_munition(ammo: Ammo) -> str:
    """Name a munition without its weapon: "Inferno"."""
    parts = sorted(ammo.munition, key=lambda part: (part in ("lrm", "srm"), part))
    words = [_WORDS.get(part) or part.removesuffix("_capable").replace("_", " ").title() for part in parts]
    return " ".join(words)


def find_munition_keyword(ammo: Ammo, weapon: Weapon, design: BattleTech) -> str | None:
    """Give the keyword under which a roster chooses this ammunition, if the weapon can fire it."""
    for keyword, known in _munitions_of(weapon, design.clan).items():
        if is_same_munition(known, ammo):
            return keyword
    return None


def is_same_munition(one: Ammo, other: Ammo) -> bool:
    """Tell whether two bins for one weapon hold the same, whatever their size and technology base."""
    same_guidance = ("tele_operated" in one.flags) == ("tele_operated" in other.flags)
    return one.munition == other.munition and same_guidance


def find_bins(weapon: Weapon, design: BattleTech) -> dict[int, Ammo]:
    """Give the ammunition that feeds a weapon, by its index among the design's mounts."""
    items = ((index, mount.item) for index, mount in enumerate(design.mounts) if mount.spelling != ADDED)
    return {index: item for index, item in items if isinstance(item, Ammo) and item.fits(weapon)}


def load_bins(design: B, weapon_name: str, munitions: Sequence[str]) -> B:
    """Give the design with one munition in all of a weapon's bins, or else with each in a bin of its own.

    In place of a weapon's name, `bay 3` gives that bay of a large craft further bins.
    """
    if bay := _BAY.fullmatch(weapon_name):
        return _add_bins(design, int(bay[1]), munitions)
    weapon = find_named_weapon(design, weapon_name)
    bins = find_bins(weapon, design)
    if len(munitions) > len(bins):
        cause = f"{design.name} has {pluralize(len(bins), 'bin')} for the {weapon.short_name}."
        raise CardwrightError(cause, "Give at most one munition for each bin.")
    known = _munitions_of(weapon, design.clan)
    chosen = [_find_munition(munition, known, weapon) for munition in munitions]
    if len(chosen) == 1:
        chosen *= len(bins)
    mounts = list(design.mounts)
    for (index, own), ammo in zip(bins.items(), chosen, strict=False):
        loaded = own if is_same_munition(own, ammo) else ammo
        mounts[index] = _load_bin(mounts[index], loaded, is_usual=ammo == known.get(STANDARD))
    return replace(design, mounts=tuple(mounts))


def describe_added_bin(ammo: Ammo, rounds: int, bay: int, craft: Craft) -> tuple[str, str] | None:
    """Give the key and the item under `munitions` that add a bin to a `Mount.bay`, if that can fire it."""
    for _, weapon in _list_bay_weapons(craft, bay):
        if ammo.fits(weapon) and (keyword := find_munition_keyword(ammo, weapon, craft)):
            return f"bay {bay_numbers(craft)[bay]}", f"{rounds} {keyword}"
    return None


def _add_bins(design: B, number: int, bins: Sequence[str]) -> B:
    """Give the design with further bins in the bay of this number. Each is written as `4 white_shark`."""
    bays = {each: bay for bay, each in bay_numbers(design).items()} if isinstance(design, Craft) else {}
    launchers = _list_bay_weapons(design, bays[number]) if number in bays else []
    if not launchers:
        cause = f"{design.name} has no bay {number} that takes ammunition."
        raise CardwrightError(cause, "Give the number that the bay has on its sheet.")
    mount, weapon = launchers[0]
    known = {
        key: ammo for _, each in launchers[::-1] for key, ammo in _munitions_of(each, design.clan).items()
    }
    added = []
    for text in bins:
        if not (written := _BIN.fullmatch(text)):
            cause = f'"{text[:40]}" does not say how many rounds the new bin holds.'
            raise CardwrightError(cause, f'Write it as "4 {next(iter(known))}".')
        ammo = _find_munition(written[2], known, weapon)
        added.append(
            Mount(ammo, mount.location, ADDED, rear=mount.rear, bay=mount.bay, shots=int(written[1]))
        )
    return replace(design, mounts=(*design.mounts, *added))


def _list_bay_weapons(design: BattleTech, bay: int) -> list[tuple[Mount, Weapon]]:
    """List the weapons of a `Mount.bay` that take ammunition."""
    weapons = ((mount, weapon) for mount, weapon in design.weapons() if mount.bay == bay)
    return [(mount, weapon) for mount, weapon in weapons if _munitions_of(weapon, design.clan)]


def _load_bin(mount: Mount, ammo: Ammo, *, is_usual: bool) -> Mount:
    flags = ammo.flags - {CHOSEN} if is_usual else ammo.flags | {CHOSEN}
    return mount._replace(item=ammo._replace(flags=flags))


def find_named_weapon(design: BattleTech, name: str) -> Weapon:
    """Find the weapon that a key under `munitions` names, or raise an error."""
    weapons = dict.fromkeys(weapon for _, weapon in design.weapons() if weapon.ammo_type)
    for weapon in weapons:
        if alphanumeric_key(name) in map(alphanumeric_key, (weapon.short_name, weapon.name)):
            return weapon
    typed = equipment.resolve(name, clan=design.clan, by_hand=True)
    if isinstance(typed, Weapon):
        for weapon in weapons:
            if weapon.ammo_type == typed.ammo_type and weapon.rack_size == typed.rack_size:
                return weapon
    names = ", ".join(weapon.short_name for weapon in weapons) or "none"
    raise CardwrightError(
        f'{design.name} has no "{name}" to load.', f"These weapons take ammunition: {names}."
    )


def _find_munition(name: str, known: Mapping[str, Ammo], weapon: Weapon) -> Ammo:
    for keyword, ammo in known.items():
        if alphanumeric_key(name) in map(alphanumeric_key, (keyword, name_munition(ammo))):
            return ammo
    raise CardwrightError(f'The {weapon.short_name} has no munition "{name}".', suggest(name, known))
