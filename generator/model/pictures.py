"""Pictures for a unit's card. None is read until a card is printed."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp")


class PictureFile(NamedTuple):
    """A picture that may yet turn out to be missing or damaged."""

    # Equal keys mean equal pictures.
    key: str
    # As a warning on a card names it, without a folder: `atlas.jpg`, `in Atlas.mtf`.
    label: str
    read: Callable[[], bytes]
    # A sprite, which has too few pixels to print larger than an icon.
    is_icon: bool = False


# Gives a unit's pictures, the best first.
PictureSearch = Callable[[], Iterable[PictureFile]]
