"""Pictures without Pillow: the browser decodes, turns and scales them, in `worker/pictures.js`.

This stands in for `render/pictures/photos.py`. What the browser made is kept on the device, so that a pack
need not be broken off once for each of its pictures.
"""

import marshal
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from typing import NamedTuple

from generator.browser.needs import Need
from generator.model import limits
from generator.model.errors import Place
from generator.model.pictures import KEPT_PIXELS, not_a_picture_error, too_many_pixels_error
from generator.pipeline.files.cache import keep_newest, read_cached, write_cached
from generator.pipeline.files.user_folders import cache_folder
from generator.render.marks import Image, Photo

# How a PNG, a JPEG, a GIF, a WebP and a BMP begin. A browser knows more sorts than the commands do.
OPENINGS = (b"\x89PNG", b"\xff\xd8", b"GIF8", b"RIFF", b"BM")
MOST_KEPT = 300


class Decoded(NamedTuple):
    """A picture as the browser prepared it: two JPEGs, and their size in pixels."""

    in_color: bytes
    in_gray: bytes
    width: int
    height: int


# Those that were used since Python started. None for a file that the browser could not decode.
_decoded: dict[str, Decoded | None] = {}


def remember(key: str, decoded: Decoded | None) -> None:
    """Take the picture that a request needed."""
    _decoded[key] = decoded
    if decoded:
        write_cached(cache_folder("pictures") / key, marshal.dumps(tuple(decoded)))
        keep_newest(cache_folder("pictures"), MOST_KEPT)


def read_photo(data: bytes, place: Place, is_icon: bool = False) -> Photo:
    """Read a picture, turned the way that the camera was held, and without its metadata."""
    key = sha256(data).hexdigest()
    if key not in _decoded:
        if not (kept := read_cached(cache_folder("pictures") / key)):
            _check_header(data, place)
            raise Need("picture", key=key, data=data, mostPixels=KEPT_PIXELS)
        _decoded[key] = Decoded(*marshal.loads(kept))
    if (decoded := _decoded[key]) is None:
        raise not_a_picture_error(place)
    return Photo(key, decoded.in_color, decoded.width, decoded.height, is_icon)


def encode_for_print(mark: Image, mono: bool) -> bytes:
    """Give a picture as a JPEG."""
    decoded = _decoded[mark.photo.key]
    return decoded.in_gray if decoded and mono else mark.photo.data


def _check_header(data: bytes, place: Place) -> None:
    """Refuse a picture whose decoding could end the worker, before any of it is decoded."""
    import imagesize

    if not data.startswith(OPENINGS):
        raise not_a_picture_error(place)
    width = height = 0
    # The browser will say whether a file with a faulty header is a picture at all.
    with suppress(Exception):
        width, height = imagesize.get(BytesIO(data))
    if width * height > limits.PICTURE_PIXELS:
        raise too_many_pixels_error(limits.PICTURE_PIXELS, place)
    limits.check(max(width, height), limits.PICTURE_SIDE, "pixels along one side", place)
