"""What every kind of `.blk` design has: its names, its armor, its engine and its transports."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any

from generator.formats import numbers
from generator.games.battletech.formats.blk.blocks import BlkBlocks
from generator.games.battletech.formats.design_files import (
    SAVE_DESIGN_AGAIN,
    read_quirks,
    read_role,
    read_rules_level,
)
from generator.games.battletech.formats.type_names import ARMOR_TYPES, ENGINE_TYPES, TRANSPORT_TYPES
from generator.games.battletech.model.designs import Transport
from generator.model.document import to_keyword
from generator.model.errors import CardwrightError, Place
from generator.model.text import humanize

# Some versions of MegaMek wrote their own objects here, of items that are listed as equipment too.
NOT_TRANSPORTS = ("dockingcollar", "battlearmorhandles", "megamek.")

BARRIER_RATINGS = {code: code - 41 for code in range(43, 52)}


def is_clan(blocks: BlkBlocks) -> bool:
    """Tell whether the design's tech base is Clan."""
    return "clan" in blocks.text("type").lower()


def read_common_fields(blocks: BlkBlocks) -> dict[str, Any]:
    """Read the fields that every design has. Call this last, so that they hold every warning."""
    armor_type = read_code(blocks, "armor_type", ARMOR_TYPES)
    patch_tags = [tag for tag in blocks.tags() if tag.endswith("_armor_type") and armor_type == "patchwork"]
    return {
        "chassis": blocks.text("Name"),
        "model": blocks.text("Model", ""),
        "place": Place(blocks.file),
        "year": blocks.whole("year", 0) or None,
        "role": read_role(blocks.text("role", "")),
        "rules_level": read_rules_level(blocks.text("type")),
        "clan": is_clan(blocks),
        "mixed_tech": "mixed" in blocks.text("type").lower(),
        "omni": blocks.text("omni", "0").lower() not in ("0", "false"),
        "armor_type": armor_type,
        "armor_types": {
            to_keyword(tag.removesuffix("_armor_type")): read_code(blocks, tag, ARMOR_TYPES)
            for tag in patch_tags
        },
        "barrier_rating": _read_barrier_rating(blocks),
        "quirks": read_quirks(blocks.lines("quirks")),
        "mul_id": numbers.read_id(blocks.text("mul id:", "")),
        "stated_value": blocks.whole("bv", 0) or None,
        "fluff_image": blocks.picture("fluffimage"),
        "icon": blocks.picture("icon"),
        "engine": read_code(blocks, "engine_type", ENGINE_TYPES),
        **read_transports(blocks),
        "unknown_types": tuple(blocks.unknown_types),
        "warnings": tuple(blocks.warnings),
    }


def _read_barrier_rating(blocks: BlkBlocks) -> int | None:
    if code := blocks.code("armor_type"):
        return BARRIER_RATINGS.get(code)
    return blocks.code("barrating") or None


def read_code(blocks: BlkBlocks, tag: str, names: Mapping[int, str]) -> str:
    """Read a numbered type as its keyword. One that is not known is the ordinary type, with a warning."""
    code = blocks.code(tag)
    if code in names:
        return names[code]
    blocks.warnings.append(f"Unknown <{tag}> {code}: it is taken as {names[0]}.")
    blocks.unknown_types.append(f"{humanize(tag)} {code}")
    return names[0]


def read_armor(blocks: BlkBlocks, *orders: Sequence[str]) -> dict[str, int]:
    """Read the armor of each location. The values have no labels: their number picks one of the `orders`."""
    blocks.text("armor")  # Raises if the block is missing or empty.
    values = blocks.whole_numbers("armor")
    for order in orders:
        if len(order) == len(values):
            return dict(zip(order, values, strict=True))
    counts = " or ".join(str(len(order)) for order in orders)
    cause = f"<armor> has {len(values)} values, and this kind of unit has {counts}."
    raise CardwrightError(cause, SAVE_DESIGN_AGAIN, blocks.place("armor"))


def read_head_count(blocks: BlkBlocks, tag: str) -> int:
    """Read a number of troopers or squads, which cannot be 0."""
    if count := blocks.whole(tag):
        return count
    raise CardwrightError(f"<{tag}> is 0.", "Give 1 or more.", blocks.place(tag))


def read_unit_type(blocks: BlkBlocks) -> str:
    """Give the file's `<UnitType>` as a keyword."""
    return to_keyword(blocks.text("UnitType"))


def read_transports(blocks: BlkBlocks) -> dict[str, Any]:
    """Read the fields of the bays, quarters and seats, warning of any that are not known."""
    transports, bay_numbers = [], _BayNumbers()
    for line, text in blocks.lines("transporters"):
        name, *fields = text.lower().replace(" ", "").removesuffix(":omni").split(":")
        name = name.removeprefix("arts").replace("mech", "mek")
        if name in TRANSPORT_TYPES and fields:
            place = Place(blocks.file, line)
            kind, unit = TRANSPORT_TYPES[name]
            doors = numbers.read_whole(fields[1], "The number of doors", place) if fields[1:] else 0
            transports.append(
                Transport(kind, numbers.read_decimal(fields[0], "The size", place), unit, doors)
            )
            bay_numbers.add(fields)
        elif not name.startswith(NOT_TRANSPORTS):
            blocks.warnings.append(f'Unknown transport "{text[:60]}" (line {line}) is not on this card.')
    return {"transports": tuple(transports), "transport_numbers": tuple(bay_numbers.given)}


class _BayNumbers:
    """Numbers bays as MegaMek does: a number that is missing or taken becomes the lowest free one."""

    def __init__(self) -> None:
        self.given: list[int] = []
        self._used: set[int] = set()
        self._unasked = count(1)

    def add(self, fields: list[str]) -> None:
        """Number the next transport. One with no field for doors is no bay, and has 0."""
        number = numbers.read_id(fields[2]) if fields[2:] else None
        if fields[1:] and (not number or number in self._used):
            number = next(free for free in self._unasked if free not in self._used)
        self.given.append(number or 0)
        self._used.add(number or 0)


def count_docking_collars(blocks: BlkBlocks) -> int:
    """Count the docking collars, whether they are listed as transporters or given as a number."""
    listed = sum(text.lower().startswith("dockingcollar") for _, text in blocks.lines("transporters"))
    return listed + blocks.whole("docking_collar", 0)
