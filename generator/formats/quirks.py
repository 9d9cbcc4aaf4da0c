"""Design quirks, as `.mtf` and `.blk` files list them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from generator.model import equipment, limits
from generator.model.battletech import Mount


def read_quirks(lines: Iterable[tuple[int, str]]) -> tuple[str, ...]:
    """Read the keys of a design's own quirks. A key keeps its value, as in `obsolete:2780`."""
    return tuple(dict.fromkeys(text[: limits.NAME_LENGTH].lower() for _, text in lines if text))


def add_weapon_quirks(
    mounts: Sequence[Mount], lines: Iterable[tuple[int, str]], locations: Mapping[str, str], clan: bool
) -> tuple[tuple[Mount, ...], list[str]]:
    """Put each `key:location:slot:name` on its weapon, and warn of those that name none.

    `locations` maps MegaMek's abbreviations, in lower case, to our names.
    """
    quirked, warnings = list(mounts), []
    by_item: dict[str, list[int]] = defaultdict(list)
    for index, mount in enumerate(mounts):
        by_item[mount.item.id].append(index)
    for line, text in lines:
        fields = [field.strip() for field in text[: limits.NAME_LENGTH].split(":", 3)]
        key, code, slot, name = [*fields, "", "", ""][:4]
        item = equipment.resolve(name, clan=clan)
        location = locations.get(code.lower(), code.lower())
        place = (location, int(slot) + 1 if slot.isdecimal() else 0)
        namesakes = by_item[item.id if item else name]
        found = _find_weapon(quirked, namesakes, place, key.lower())
        if found is None:
            warnings.append(f'The quirk "{text[:60]}" (line {line}) names no weapon of this design.')
        elif key.lower() not in quirked[found].quirks:
            quirked[found] = quirked[found]._replace(quirks=(*quirked[found].quirks, key.lower()))
    return tuple(quirked), warnings


def _find_weapon(mounts: list[Mount], namesakes: list[int], place: tuple[str, int], key: str) -> int | None:
    """Pick among weapons of one name. Files go on giving a weapon's old slot after it has moved."""

    def rank(index: int) -> tuple[bool, bool, bool]:
        mount = mounts[index]
        return place in mount.slots, place[0] in mount.locations, key not in mount.quirks

    return max(namesakes, key=rank, default=None)
