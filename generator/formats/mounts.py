"""Lines of equipment, as `.blk` and `.mtf` files write them: a name between markers."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

from generator.model import equipment, limits
from generator.model.battletech import Mount
from generator.model.equipment import Item

_PREFIX = re.compile(r"(\(R\)\s*)?(\(B\)\s*)?", re.IGNORECASE)
_SUFFIX = re.compile(
    r"""(?: :size:(?P<size>\d{1,9}(?:\.\d{0,20})?) | :(?:shots)?(?P<shots>\d{1,7})\#?
        | :(?P<word>omni|body|la|ra|tu|apm|dwp|sswm)
        | \((?P<mark>r|t|omnipod|armored|split|st|pt|fl|fr|rl|rr|f)\) )$""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)
_MARKERS: dict[str, dict[str, Any]] = {
    "r": {"rear": True},
    "t": {"turret": True},
    "body": {"position": "body"},
    "la": {"position": "left_arm"},
    "ra": {"position": "right_arm"},
    "tu": {"position": "turret"},
    "apm": {"anti_personnel": True},
    "dwp": {"detachable": True},
    "sswm": {"squad_support": True},
}


@lru_cache(maxsize=16384)
def read_mount(line: str, location: str, clan: bool, battle_armor: bool = False) -> tuple[Mount, bool] | None:
    """The mount, and whether the line opens a weapon bay. None if the name is unknown."""
    prefix = _PREFIX.match(line)
    if prefix is None or len(line) > limits.NAME_LENGTH:
        return None
    text = line[prefix.end() :]
    # Exact names first, at every depth of markers: some names really end in brackets or numbers.
    loosely = partial(equipment.resolve, clan=clan, battle_armor=battle_armor)
    mount = _strip_until_known(text, location, equipment.find) or _strip_until_known(text, location, loosely)
    if mount is None:
        return None
    return mount._replace(rear=mount.rear or bool(prefix[1])), bool(prefix[2])


def _strip_until_known(text: str, location: str, look_up: Callable[[str], Item | None]) -> Mount | None:
    marks: dict[str, Any] = {}
    while (item := look_up(text)) is None:
        suffix = _SUFFIX.search(text)
        if suffix is None:
            return None
        if suffix["size"]:
            marks["size"] = Fraction(suffix["size"])
        elif suffix["shots"]:
            marks["shots"] = int(suffix["shots"])
        else:
            marks |= _MARKERS.get((suffix["word"] or suffix["mark"]).lower(), {})
        text = text[: suffix.start()].rstrip()
    return Mount(item, location, text, **marks)


def unknown_item(name: str, location: str, line: int | None) -> str:
    where = location.replace("_", " ") + (f", line {line}" if line else "")
    return f'Unknown equipment "{name[: limits.NAME_LENGTH]}" ({where}) has no figures on this card.'
