"""Checks users' pictures, and scales each to the size at which it prints."""

import warnings
from functools import lru_cache
from hashlib import sha256
from io import BytesIO

import PIL.Image
import PIL.ImageFile
import PIL.ImageOps

from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.render.marks import Image, Photo

FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
PIXELS_A_POINT = 300 / 72
# Enough for 50 mm at that fineness.
KEPT_PIXELS = 600
JPEG_QUALITY = 85
# Until it is scaled for print. No loss shows, and a PNG takes eight times as long.
KEPT_QUALITY = 97


# The web page lays the same card out again at every tap.
@lru_cache(maxsize=4)
def read_photo(data: bytes, place: Place, is_icon: bool = False) -> Photo:
    """Read a picture, turned the way that the camera was held, and without its metadata."""
    # Importing WeasyPrint switches this on, and half a picture would then print without a word.
    PIL.ImageFile.LOAD_TRUNCATED_IMAGES = False
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            PIL.Image.open(BytesIO(data), formats=FORMATS) as opened,
        ):
            if opened.width * opened.height > limits.PICTURE_PIXELS:
                raise PIL.Image.DecompressionBombError
            opened.draft(None, (KEPT_PIXELS, KEPT_PIXELS))
            picture = _crop_empty_border(_convert_to_rgba(PIL.ImageOps.exif_transpose(opened)))
    except PIL.Image.DecompressionBombError:
        cause = f"Too many pixels: the limit is {limits.PICTURE_PIXELS:,}."
        raise CardwrightError(cause, "Save a smaller copy.", place) from None
    except (OSError, ValueError, SyntaxError) as error:
        raise CardwrightError(
            "This is no picture, or is damaged.", "Save it as PNG or JPEG.", place
        ) from error
    picture.thumbnail((KEPT_PIXELS, KEPT_PIXELS))
    paper = PIL.Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture)
    kept = _encode(paper, is_icon, quality=KEPT_QUALITY, subsampling="4:4:4")
    return Photo(sha256(data).hexdigest(), kept, paper.width, paper.height, is_icon)


def encode_for_print(mark: Image, mono: bool) -> bytes:
    """Give a picture with no more pixels than print can show. A sprite keeps its sharp edges."""
    picture = PIL.Image.open(BytesIO(mark.photo.data)).convert("L" if mono else "RGB")
    picture.thumbnail((max(mark.width * PIXELS_A_POINT, 1), max(mark.height * PIXELS_A_POINT, 1)))
    return _encode(picture, mark.photo.is_icon, quality=JPEG_QUALITY)


def _convert_to_rgba(picture: PIL.Image.Image) -> PIL.Image.Image:
    if picture.mode.startswith("I"):
        # Pillow would clip 16-bit greys to white.
        picture = picture.point(lambda level: level / 256)
    return picture.convert("RGBA")


def _crop_empty_border(picture: PIL.Image.Image) -> PIL.Image.Image:
    return picture.crop(picture.getbbox())


def _encode(picture: PIL.Image.Image, is_icon: bool, **jpeg_options: int | str) -> bytes:
    out = BytesIO()
    if is_icon:
        picture.save(out, "PNG", compress_level=3)
    else:
        picture.save(out, "JPEG", **jpeg_options)
    return out.getvalue()
