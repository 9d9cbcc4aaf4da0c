"""What `.blk` and `.mtf` files write alike: equipment, as a name between markers, and quirks."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

from generator.games.battletech.model import equipment
from generator.games.battletech.model.designs import RULES_LEVELS, Mount
from generator.games.battletech.model.equipment import Ammo, Item
from generator.model import limits

# The remedy for a damaged .blk or .mtf file.
SAVE_DESIGN_AGAIN = "Download the file again, or save it again from MegaMekLab."

_PREFIX = re.compile(r"((?:IS|CL)?\(R\)\s*)?(\(B\)\s*)?", re.IGNORECASE)
_SUFFIX = re.compile(
    r"""(?: :size:(?P<size>\d{1,9}(?:\.\d{0,20})?) | :(?:shots)?(?P<shots>\d{1,7})\#?
        | :(?P<word>omni|body|la|ra|tu|apm|dwp|sswm)
        | \((?P<mark>r|t|omnipod|armored|split|st|pt|fl|fr|rl|rr|f)\) )$""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)
# As a ProtoMech counts its ammunition.
_ROUNDS = re.compile(r"(.+?) ?\((\d{1,7})\)", re.ASCII)
_LEVELS = {
    **{name: level for level, name in enumerate(RULES_LEVELS, 1)},
    **{str(level): level for level, _ in enumerate(RULES_LEVELS, 1)},
}
_MARKERS: dict[str, dict[str, Any]] = {
    "r": {"rear": True},
    "t": {"turret": True},
    "armored": {"armored": True},
    "body": {"position": "body"},
    "la": {"position": "left_arm"},
    "ra": {"position": "right_arm"},
    "tu": {"position": "turret"},
    "apm": {"anti_personnel": True},
    "dwp": {"detachable": True},
    "sswm": {"squad_support": True},
}


@lru_cache(maxsize=16384)
def read_mount(line: str, location: str, clan: bool, battle_armor: bool = False) -> tuple[Mount, bool]:
    """Read a line of equipment as a mount, and tell whether it opens a weapon bay."""
    text = line[: limits.NAME_LENGTH]
    prefix = _PREFIX.match(text)
    rear, opens_bay = map(bool, prefix.groups() if prefix else ("", ""))
    text = text[prefix.end() :] if prefix else text
    # Exact names first, at every depth of markers: some names really end in brackets or numbers.
    loosely = partial(equipment.resolve, clan=clan, carrier="battle_armor" if battle_armor else "")
    mount = _strip_until_known(text, location, equipment.find)
    counted = None if mount.known else _ROUNDS.fullmatch(text)
    if counted and isinstance(ammo := loosely(counted[1]), Ammo):
        mount = Mount(ammo, location, counted[1], shots=int(counted[2]))
    elif not mount.known:
        mount = _strip_until_known(text, location, loosely)
    return mount._replace(rear=mount.rear or rear), opens_bay


def _strip_until_known(text: str, location: str, look_up: Callable[[str], Item | None]) -> Mount:
    """Take markers off the end of a line until an item's name is left, and build its mount with them."""
    marks: dict[str, Any] = {}
    while (item := look_up(text)) is None:
        suffix = _SUFFIX.search(text)
        if suffix is None:
            return Mount(equipment.make_unknown_item(text), location, text, **marks)
        if suffix["size"]:
            marks["size"] = Fraction(suffix["size"])
        elif shots := suffix["shots"]:
            marks["shots"] = int(shots)
        else:
            marks |= _MARKERS.get((suffix["word"] or suffix["mark"]).lower(), {})
        text = text[: suffix.start()].rstrip()
    return Mount(item, location, text, **marks)


def read_role(text: str) -> str:
    """Read a design's role, which many files give as `None`."""
    return "" if text.lower() in ("none", "undetermined") else text[: limits.NAME_LENGTH]


def read_rules_level(text: str) -> int | None:
    """Read the rules level that ends a text: `2`, `IS Level 2` or `Mixed (IS Chassis) Advanced`."""
    return _LEVELS.get(text.rpartition(" ")[2].lower())


def read_quirks(lines: Iterable[tuple[int, str]]) -> tuple[str, ...]:
    """Read the keys of a design's own quirks. A key keeps its value, as in `obsolete:2780`."""
    return tuple(dict.fromkeys(text[: limits.NAME_LENGTH].lower() for _, text in lines if text))


def add_weapon_quirks(
    mounts: Sequence[Mount], lines: Sequence[tuple[int, str]], locations: Mapping[str, str], clan: bool
) -> tuple[tuple[Mount, ...], list[str]]:
    """Put each `key:location:slot:name` on its weapon, and warn of those that name none.

    `locations` maps MegaMek's abbreviations, in lower case, to our names.
    """
    if not lines:
        return tuple(mounts), []
    quirked, warnings = list(mounts), []
    weapons = _WeaponFinder(mounts, clan)
    for line, text in lines:
        fields = [field.strip() for field in text[: limits.NAME_LENGTH].lower().split(":", 3)]
        key, code, slot, name = [*fields, "", "", ""][:4]
        found = weapons.find(name, locations.get(code, code), int(slot) + 1 if slot.isdecimal() else 0, key)
        if found is None:
            warnings.append(f'The quirk "{text[:60]}" (line {line}) names no weapon of this design.')
        elif key not in quirked[found].quirks:
            quirked[found] = quirked[found]._replace(quirks=(*quirked[found].quirks, key))
    return tuple(quirked), warnings


class _WeaponFinder:
    """The indexes of a design's mounts, by what a quirk says of them."""

    def __init__(self, mounts: Sequence[Mount], clan: bool) -> None:
        self._clan = clan
        self._by_slot: dict[tuple[str, str, int], int] = {}
        self._by_location: dict[tuple[str, str], list[int]] = defaultdict(list)
        self._bays: dict[tuple[str, int], int] = {}
        self._given: Counter[tuple[str, str, str]] = Counter()
        bays_so_far: dict[str, set[int]] = defaultdict(set)
        for index, mount in enumerate(mounts):
            item, bays = mount.item.id.lower(), bays_so_far[mount.location]
            self._by_slot |= {(item, location, slot): index for location, slot in mount.slots}
            for location in mount.locations:
                self._by_location[item, location].append(index)
            if mount.bay is not None and mount.bay not in bays:
                # In MegaMek a bay takes a slot of its own, after that of its first weapon.
                bays.add(mount.bay)
                self._bays[mount.location, mount.slots[0][1] + len(bays)] = index

    def find(self, name: str, location: str, slot: int, quirk: str) -> int | None:
        """Find a weapon, or the first weapon of a bay. `slot` counts from 1."""
        if name.endswith(" bay"):
            return self._bays.get((location, slot))
        known = equipment.resolve(name, clan=self._clan)
        item = known.id.lower() if known else name
        if (item, location, slot) in self._by_slot:
            return self._by_slot[item, location, slot]
        # Files go on giving a weapon's old slot after it has moved, so its namesakes take turns.
        namesakes, turn = self._by_location[item, location], self._given[item, location, quirk]
        self._given[item, location, quirk] += 1
        return namesakes[turn % len(namesakes)] if namesakes else None
