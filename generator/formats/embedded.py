"""A MegaMek design whose text stands inside a roster."""

from dataclasses import replace
from typing import Any

from generator import formats
from generator.model.errors import Place
from generator.model.source import Source
from generator.model.unit import Unit

FORMATS = ("blk", "mtf")


def read_embedded(suffix: str, text: str, place: Place) -> Unit[Any]:
    """Errors name the roster's line, then the line within the design."""
    source = Source(f"{place}, embedded design.{suffix}", text.encode())
    return replace(formats.read(source, {}).units[0], written={suffix: text})
