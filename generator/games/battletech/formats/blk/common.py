"""What every kind of `.blk` design has."""

from collections.abc import Mapping, Sequence
from typing import Any

from generator.formats import numbers
from generator.games.battletech.formats import SAVE_DESIGN_AGAIN
from generator.games.battletech.formats.blk.blocks import Blocks
from generator.games.battletech.formats.blk.codes import ARMOR_TYPES, BARRIER_RATINGS, ENGINE_TYPES
from generator.games.battletech.formats.blk.transports import read_transports
from generator.games.battletech.formats.quirks import read_quirks
from generator.model.document import to_keyword
from generator.model.errors import CardwrightError, Place
from generator.model.text import humanize


def is_clan(blocks: Blocks) -> bool:
    """Tell whether the design's tech base is Clan."""
    return "clan" in blocks.text("type").lower()


def read_common_fields(blocks: Blocks) -> dict[str, Any]:
    """Read the fields that every design has. Call this last, so that they hold every warning."""
    armor_type = read_code(blocks, "armor_type", ARMOR_TYPES)
    patch_tags = [tag for tag in blocks.tags() if tag.endswith("_armor_type") and armor_type == "patchwork"]
    return {
        "chassis": blocks.text("Name"),
        "model": blocks.text("Model", ""),
        "place": Place(blocks.file),
        "year": blocks.whole("year", 0) or None,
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


def _read_barrier_rating(blocks: Blocks) -> int | None:
    if code := blocks.code("armor_type"):
        return BARRIER_RATINGS.get(code)
    return blocks.code("barrating") or None


def read_code(blocks: Blocks, tag: str, names: Mapping[int, str]) -> str:
    """Read a numbered type as its keyword. One that is not known is the ordinary type, with a warning."""
    code = blocks.code(tag)
    if code in names:
        return names[code]
    blocks.warnings.append(f"Unknown <{tag}> {code}: it is taken as {names[0]}.")
    blocks.unknown_types.append(f"{humanize(tag)} {code}")
    return names[0]


def read_armor(blocks: Blocks, *orders: Sequence[str]) -> dict[str, int]:
    """Read the armor of each location. The values have no labels: their number picks one of the `orders`."""
    blocks.text("armor")  # Raises if the block is missing or empty.
    values = blocks.whole_numbers("armor")
    for order in orders:
        if len(order) == len(values):
            return dict(zip(order, values, strict=True))
    counts = " or ".join(str(len(order)) for order in orders)
    cause = f"<armor> has {len(values)} values, and this kind of unit has {counts}."
    raise CardwrightError(cause, SAVE_DESIGN_AGAIN, blocks.place("armor"))


def read_head_count(blocks: Blocks, tag: str) -> int:
    """Read a number of troopers or squads, which cannot be 0."""
    if count := blocks.whole(tag):
        return count
    raise CardwrightError(f"<{tag}> is 0.", "Give 1 or more.", blocks.place(tag))
