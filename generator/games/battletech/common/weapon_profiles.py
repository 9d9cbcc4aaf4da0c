"""Override's official weapon profiles. The space rules use them for missiles and for short names."""

import csv
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from generator.model.resources import bundled
from generator.rules.arithmetic import Exact

Ranges = tuple[int | None, ...]


class WeaponProfile(NamedTuple):
    """One weapon's figures before grouping."""

    name: str
    card_name: str
    # Damage and heat are on the TW scale.
    damage: Exact = 0
    heat: int = 0
    # To-hit modifiers from point blank to extreme; None is no shot.
    ranges: Ranges = (None,) * 5
    # Damage at point blank and short; at medium; at long and extreme.
    variable: tuple[int, ...] = ()
    missile_base: int = 0
    missile_dice: int = 0
    missile_load: int = 0
    cluster_base: int = 0
    heat_damage: int = 0
    tons_per_damage: int = 0
    # cluster, rapid_fire, anti_infantry, one_shot, physical.
    traits: frozenset[str] = frozenset()
    # Those it can use: targeting_computer, artemis_iv, artemis_v, apollo.
    aids: frozenset[str] = frozenset()
    family: str = ""
    ammo: str = ""
    clan: bool = False
    # official, derived or house.
    origin: str = "official"


def find_official_profile(item_id: str, clan: bool = False) -> WeaponProfile | None:
    """Look up an item's official profile, if it has one."""
    found = load_official_profiles().get(item_id)
    return next((profile for profile in found if profile.clan == clan), found[0]) if found else None


@cache
def load_official_profiles() -> dict[str, list[WeaponProfile]]:
    """Load the profiles by item id. A few items have two, alike but for a Clan name."""
    profiles = defaultdict(list)
    with (bundled(__package__) / "weapon_profiles.csv").open(encoding="utf-8") as lines:
        for row in csv.DictReader(lines):
            profile = _read_profile(row)
            for item in row["items"].split("|"):
                profiles[item].append(profile)
    return dict(profiles)


def _read_profile(row: dict[str, str]) -> WeaponProfile:
    return WeaponProfile(
        name=row["name"],
        card_name=row["card_name"],
        damage=int(row["damage"] or 0),
        heat=int(row["heat"] or 0),
        ranges=tuple(None if text == "-" else int(text) for text in row["ranges"].split()),
        variable=tuple(map(int, row["variable"].split())),
        missile_base=int(row["missile_base"] or 0),
        missile_dice=int(row["missile_dice"] or 0),
        missile_load=int(row["missile_load"] or 0),
        cluster_base=int(row["cluster_base"] or 0),
        heat_damage=int(row["heat_damage"] or 0),
        tons_per_damage=int(row["tons_per_damage"] or 0),
        traits=frozenset(row["traits"].split()),
        aids=frozenset(row["aids"].split()),
        family=row["family"],
        ammo=row["ammo"],
        clan=bool(row["clan"]),
    )


def pad_ranges(modifiers: Iterable[int | None]) -> Ranges:
    """Pad range modifiers to all five brackets."""
    return (*modifiers, *[None] * 5)[:5]
