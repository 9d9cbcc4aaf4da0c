"""Cutting some characters out of a font, as a font of their own."""

from collections.abc import Container, Iterable

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

# Rows of a font's name table: its family; its unique, full and PostScript names; and its description.
FAMILY_ID, OWN_NAME_IDS, DESCRIPTION_ID = 1, (3, 4, 6), 10


def keep_characters(font: TTFont, characters: Iterable[int], **options: object) -> None:
    """Drop every other character. The font's copyright and licence notices stay."""
    subsetter = Subsetter(Options(layout_features=[], name_IDs=["*"], notdef_outline=True, **options))
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)


def rename(font: TTFont, name: str, description: str, name_ids: Container[int] = OWN_NAME_IDS) -> None:
    """Give a changed font a name of its own, and say in its description what was changed."""
    for record in font["name"].names:
        if record.nameID in name_ids:
            record.string = name
    font["name"].setName(description, DESCRIPTION_ID, platformID=3, platEncID=1, langID=0x409)
