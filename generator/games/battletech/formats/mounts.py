"""Lines of equipment, as `.blk` and `.mtf` files write them: a name between markers."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

from generator.games.battletech.model import equipment
from generator.games.battletech.model.designs import Mount
from generator.games.battletech.model.equipment import Ammo, Item
from generator.model import limits

_PREFIX = re.compile(r"((?:IS|CL)?\(R\)\s*)?(\(B\)\s*)?", re.IGNORECASE)
_SUFFIX = re.compile(
    r"""(?: :size:(?P<size>\d{1,9}(?:\.\d{0,20})?) | :(?:shots)?(?P<shots>\d{1,7})\#?
        | :(?P<word>omni|body|la|ra|tu|apm|dwp|sswm)
        | \((?P<mark>r|t|omnipod|armored|split|st|pt|fl|fr|rl|rr|f)\) )$""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)
# As a ProtoMech counts its ammunition.
_ROUNDS = re.compile(r"(.+?) ?\((\d{1,7})\)", re.ASCII)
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
    text = _PREFIX.sub("", text, count=1)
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
