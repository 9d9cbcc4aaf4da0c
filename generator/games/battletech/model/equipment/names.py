"""The one way from a name in a user's file to an item of equipment."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product

from generator.games.battletech.model.equipment.table import (
    Ammo,
    Gear,
    Item,
    Weapon,
    _find_loosely,
    all_items,
    find,
    list_ammunition,
)
from generator.model.text import alphanumeric_key

_TECH = re.compile(r"(is|inner sphere|clan|cl) (.+)|(.+?) ?[(\[](is|inner sphere|clan)[)\]]")
_AMMO = re.compile(r"(.+) ammo(?:nition)?|(.+) ammunition|ammo(?::? | ?\()([^()]+)\)?")
# Solaris Skunk Werks puts the tech base before any name, even one that starts with it already.
_JOINED_TECH = re.compile(r"(is|cl)(?=.)")
_SUIT_GEAR = re.compile(r"(IS|CL)?BA[A-Z]")
# ProtoMech and fan-made items, which share the names of ordinary ones.
_RARE_NAMESAKES = re.compile(r"(cl)?protome|mfuk", re.IGNORECASE)
# Common short forms, without spaces and punctuation, and a name that the tables know.
_SHORT_FORMS = {
    r"uac(\d+)": r"ultraac\1",
    r"rac(\d+)": r"rotaryac\1",
    r"lb(\d+)x": r"lb\1xac",
    r"lbx(?:ac)?(\d+)": r"lb\1xac",
    r"ssrm(\d)": r"streaksrm\1",
    r"rl(\d+)": r"rocketlauncher\1",
    r"(light|heavy|)mg": r"\1machinegun",
    r"(ap|light|heavy|)gauss": r"\1gaussrifle",
    r"(light|medium|heavy)naval(ppc|gauss)": r"\1n\2",
    r"(?:guardian)?ecm(?:suite)?": "ecmsuite|guardianecmsuite",
    r"angelecm": "angelecmsuite",
    r"(artemisi?v)": r"\1fcs",
    r"apollo(?:fcs)?": "apollomrmfcs",
    r"bap|beagle(?:probe)?|activeprobe": "activeprobe|beagleactiveprobe",
    r"c3s(?:lave)?": "c3computerslave",
    r"c3m(?:aster)?": "c3computermaster",
    r"c3i": "improvedc3computerc3i",
    r"aes": "actuatorenhancementsystemaes",
    r".*ppc[rt]?capacitor": "ppccapacitor",
    r"hpg": "ismobilehpg",
}
_SMALL_ARMS = {
    r"(?:ballistic)?rifle": "autorifle",
    r"machinegun|mg": "machinegunportable",
    r"flamer": "flamermanportable",
    r"([sl]rm)launcher": r"infantry\1",
}


@lru_cache(maxsize=4096)
def resolve(name: str, *, clan: bool = False, carrier: str = "", by_hand: bool = False) -> Item | None:
    """Find the item that a design means by `name`.

    `carrier` is `battle_armor` or `infantry` for troopers' kit.
    In MegaMek's files each of its own names is one item on any design: `LRM 20` is the Inner Sphere's.
    Other names, and all that are written `by_hand`, follow the design unless they say `IS` or `Clan`.
    """
    if not by_hand and (own := find(name) or find(("Clan " if clan else "IS ") + name)):
        return own
    name = " ".join(name.lower().split())
    bare, asked = _split_tech(name)
    clan = asked == "Clan" if asked else clan
    fitting = [item for item in _find_candidates(bare, carrier) if not asked or item.tech in (asked, "All")]
    exact = find(name)
    preferences: list[Callable[[Item], bool]] = [
        lambda item: _find_carrier(item) == carrier,
        lambda item: "protomech" not in item.flags and not _RARE_NAMESAKES.match(item.id),
        lambda item: (item.tech == "Clan") == clan,
        lambda item: item == exact,
        lambda item: item.tech != "All",
    ]
    items = list(dict.fromkeys([*_find_loosely(name), *fitting]))
    for preference in preferences:
        items = list(filter(preference, items)) or items
    if len(items) == 1 and not isinstance(items[0], Ammo):
        return items[0]
    if ammo := _find_ammo_by_weapon(name, clan, carrier):
        return ammo
    if len(items) == 1:
        return items[0]
    return exact if by_hand else _find_without_tech(name, carrier)


def _find_without_tech(name: str, carrier: str) -> Item | None:
    """Find an item by a name that has a needless tech base: `CLCoolant Pod`, `ISIsiNarc Pods`."""
    joined = _JOINED_TECH.match(name)
    if joined is None:
        return None
    tech, rest = "Clan" if joined[1] == "cl" else "IS", name[joined.end() :]
    for spelling in (rest, rest.replace("(clan)", "")):
        item = resolve(spelling, clan=tech == "Clan", carrier=carrier, by_hand=True)
        # The other side's weapon of that name would have other figures.
        if item and (item.tech in (tech, "All") or not isinstance(item, Weapon)):
            return item
    return None


@lru_cache(maxsize=1024)
def munitions(weapon: Weapon, clan: bool) -> dict[str, Ammo]:
    """Map keywords such as `cluster` to a full bin of each kind of ammunition that the weapon fires."""
    for_suit = "battle_armor" in weapon.flags
    for_clan = weapon.tech == "Clan" or (clan and weapon.tech == "All")
    ranked = sorted(
        list_ammunition(weapon),
        key=lambda ammo: (
            "protomech" in ammo.flags,
            ("battle_armor" in ammo.flags) != for_suit,
            (ammo.tech == "Clan") != for_clan,
            -ammo.shots,
        ),
    )
    found: dict[str, Ammo] = {}
    for ammo in ranked:
        keyword = "_".join(sorted(ammo.munition)).replace("_capable", "")
        if {"ar10", "tele_operated"} <= ammo.flags:
            keyword += "_t"
        found.setdefault(keyword, ammo)
    # An MML's usual load is LRMs, and a Silver Bullet Gauss rifle fires only cluster rounds.
    usual = next((found[word] for word in ("standard", "lrm", "cluster") if word in found), None)
    return {"standard": usual, **found} if usual else found


def find_nearest_name(name: str, carrier: str = "") -> str:
    """Return the known name most like this one, or "" if none is near."""
    from difflib import get_close_matches

    known = _index_printed_names(carrier == "infantry")
    nearest = get_close_matches(alphanumeric_key(name), known, n=1)
    return known[nearest[0]] if nearest else ""


def _find_carrier(item: Item) -> str:
    if isinstance(item, Gear) and _SUIT_GEAR.match(item.id):
        return "battle_armor"
    return next((troops for troops in ("infantry", "battle_armor") if troops in item.flags), "")


def _split_tech(name: str) -> tuple[str, str]:
    """Split a name into the rest and the tech base that it states, if any."""
    marked = _TECH.fullmatch(name)
    if marked is None:
        return name, ""
    bare_name, tech = marked[2] or marked[3], marked[1] or marked[4]
    return bare_name, "Clan" if tech.startswith("cl") else "IS"


def _find_candidates(name: str, carrier: str) -> list[Item]:
    """List the items that a name may mean, by its short forms and with each tech base in front."""
    letters = alphanumeric_key(name)
    forms = [letters, f"{letters}clan"] if letters else []
    short_forms = _SMALL_ARMS if carrier == "infantry" else _SHORT_FORMS
    for pattern, known in short_forms.items():
        if short := re.fullmatch(pattern, letters):
            forms += short.expand(known).split("|")
    if carrier == "battle_armor":
        forms += [variant for form in forms for variant in (f"ba{form}", f"{form}ba")]
    elif carrier == "infantry":
        forms += [f"infantry{form}" for form in forms]
    items = []
    for form, tech in product(forms, ("", "is", "cl", "clan")):
        items += _find_loosely(tech + form)
    return items


def _find_ammo_by_weapon(name: str, clan: bool, carrier: str) -> Ammo | None:
    """Find ammunition that is named after its weapon: `LB 10-X Ammo`, `Ammo (SRM-6)`."""
    named = _AMMO.fullmatch(name)
    weapon_name = named and (named[1] or named[2] or named[3])
    if not weapon_name or _AMMO.fullmatch(weapon_name):
        return None
    weapon = resolve(weapon_name, clan=clan, carrier=carrier, by_hand=True)
    return munitions(weapon, clan).get("standard") if isinstance(weapon, Weapon) else None


@cache
def _index_printed_names(small_arms: bool) -> dict[str, str]:
    names = {}
    for item in all_items():
        if ("infantry" in item.flags) == small_arms:
            names[alphanumeric_key(item.name)] = item.name
            # Ammunition's short name is its weapon's.
            if not isinstance(item, Ammo):
                names[alphanumeric_key(item.short_name)] = item.short_name
    return names
