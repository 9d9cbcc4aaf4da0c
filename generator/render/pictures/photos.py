"""Checks users' pictures, and scales each to the size at which it prints."""

import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from math import ceil

import PIL.ExifTags
import PIL.Image
import PIL.ImageFile
import PIL.ImageOps
import PIL.JpegImagePlugin

from generator.model import limits
from generator.model.errors import Place
from generator.model.pictures import KEPT_PIXELS, not_a_picture_error, too_many_pixels_error
from generator.render.marks import Image, Photo

FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
PIXELS_A_POINT = 300 / 72
JPEG_QUALITY = 85
# Until it is scaled for print. No loss shows, and a PNG takes eight times as long.
KEPT_QUALITY = 97
BYTES_A_PIXEL = 4
# A decoder of frames, as WebP's always is, holds the canvas several times over.
FRAME_COPIES = 4
TILE_PIXELS = 1024
# The header of a JPEG's scan that has only one or two of the colours.
_PARTIAL_SCAN = re.compile(rb"\xff\xda\x00(?:\x08\x01|\x0a\x02)")
Box = tuple[int, int, int, int]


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
            _check_size(opened, data, place)
            opened.draft(None, (KEPT_PIXELS, KEPT_PIXELS))
            picture = _turn_upright(_shrink(opened, _find_filled_box(opened)), opened)
    except PIL.Image.DecompressionBombError:
        raise too_many_pixels_error(limits.PICTURE_PIXELS, place) from None
    except (OSError, ValueError, SyntaxError) as error:
        raise not_a_picture_error(place) from error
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


def _check_size(picture: PIL.Image.Image, data: bytes, place: Place) -> None:
    """Refuse a picture whose decoding would take too much memory, before any of it is decoded."""
    most = min(limits.PICTURE_PIXELS, int(limits.PICTURE_MEMORY / _count_bytes_a_pixel(picture, data)))
    if picture.width * picture.height > most:
        raise too_many_pixels_error(most, place)
    limits.check(max(picture.size), limits.PICTURE_SIDE, "pixels along one side", place)


def _count_bytes_a_pixel(picture: PIL.Image.Image, data: bytes) -> float:
    """Give the most memory that a decoder of this sort of picture holds for each pixel."""
    if isinstance(picture, PIL.JpegImagePlugin.JpegImageFile):
        # It is decoded at an eighth of its size, but one of several scans keeps two bytes for each sample.
        if not (picture.info.get("progressive") or _PARTIAL_SCAN.search(data)):
            return 1
        samples = [across * down for _, across, down, _ in picture.layer]
        return 2 * sum(samples) / max(*samples, 1) or BYTES_A_PIXEL
    has_frames = picture.format == "WEBP" or getattr(picture, "is_animated", False)
    return BYTES_A_PIXEL * (FRAME_COPIES if has_frames else 1)


def _list_tiles(picture: PIL.Image.Image, box: Box, side: int) -> Iterator[tuple[int, int, PIL.Image.Image]]:
    """Yield a part of a picture in squares, each with its corner. A whole copy would double the memory."""
    left, top, right, bottom = box
    for y in range(top, bottom, side):
        for x in range(left, right, side):
            yield x, y, _convert_to_rgba(picture.crop((x, y, min(x + side, right), min(y + side, bottom))))


def _convert_to_rgba(picture: PIL.Image.Image) -> PIL.Image.Image:
    if picture.mode.startswith("I"):
        # Pillow would clip 16-bit greys to white.
        picture = picture.point(lambda level: level / 256)
    return picture.convert("RGBA")


def _find_filled_box(picture: PIL.Image.Image) -> Box:
    """Give the part of a picture that lies within any transparent border."""
    whole = (0, 0, *picture.size)
    if picture.format == "JPEG":
        return whole
    filled = [
        (x + box[0], y + box[1], x + box[2], y + box[3])
        for x, y, tile in _list_tiles(picture, whole, TILE_PIXELS)
        if (box := tile.getbbox())
    ]
    lefts, tops, rights, bottoms = zip(*(filled or [whole]), strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _shrink(picture: PIL.Image.Image, box: Box) -> PIL.Image.Image:
    """Give a part of a picture in RGBA, divided by a whole number to no less than twice what is kept."""
    left, top, right, bottom = box
    factor = max(max(right - left, bottom - top) // (2 * KEPT_PIXELS), 1)
    small = PIL.Image.new("RGBA", (ceil((right - left) / factor), ceil((bottom - top) / factor)))
    for x, y, tile in _list_tiles(picture, box, TILE_PIXELS // factor * factor):
        small.paste(tile.reduce(factor), ((x - left) // factor, (y - top) // factor))
    return small


def _turn_upright(picture: PIL.Image.Image, original: PIL.Image.Image) -> PIL.Image.Image:
    """Turn a picture as the original's EXIF data says. Only that one tag is read, as others may be faulty."""
    orientation = PIL.ExifTags.Base.Orientation
    # Pillow has no one error for damaged metadata, and none of them is worth the picture.
    with suppress(Exception):
        picture.getexif()[orientation] = int(original.getexif().get(orientation, 1))
    return PIL.ImageOps.exif_transpose(picture) or picture


def _encode(picture: PIL.Image.Image, is_icon: bool, **jpeg_options: int | str) -> bytes:
    out = BytesIO()
    if is_icon:
        picture.save(out, "PNG", compress_level=3)
    else:
        picture.save(out, "JPEG", **jpeg_options)
    return out.getvalue()
