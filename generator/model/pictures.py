"""Pictures for a unit's card. None is read until a card is printed."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from generator.model.errors import CardwrightError, Place

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp")
# Along the longer side: enough for 50 mm at 300 to the inch.
KEPT_PIXELS = 600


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


def not_a_picture_error(place: Place) -> CardwrightError:
    """Make the error for a file that cannot be decoded."""
    return CardwrightError("This file is not a picture, or it is damaged.", "Save it as PNG or JPEG.", place)


def too_many_pixels_error(most: int, place: Place) -> CardwrightError:
    """Make the error for a picture that would take too much memory to decode."""
    cause = f"Too many pixels: the limit for this sort of picture is {most:,}."
    return CardwrightError(cause, "Save a smaller copy.", place)
