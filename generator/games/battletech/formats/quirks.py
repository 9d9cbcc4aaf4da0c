"""Design quirks, as `.mtf` and `.blk` files list them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from generator.games.battletech.model import equipment
from generator.games.battletech.model.designs import Mount
from generator.model import limits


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
