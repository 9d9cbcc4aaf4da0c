"""A roster within a link. It stands after the `#`, which a browser sends to no host."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from markupsafe import Markup

from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.source import Source

# `page/site.js` knows this too.
MARKER = "#roster="
# What messages call the roster of a link.
FILE = "The link.yaml"
# A denser code than one of so many characters is hard to read off a phone's screen.
MOST_IN_QR_CODE = 1_700
# Some browsers cut off a longer address.
MOST_CHARACTERS = 60_000


def make_link(address: str, roster: bytes) -> str:
    """Make the link that opens a roster's YAML on the site at `address`."""
    link = address + MARKER + urlsafe_b64encode(zlib.compress(roster, 9)).decode().rstrip("=")
    if len(link) > MOST_CHARACTERS:
        raise CardwrightError("This is too much for one link.", "Share one force, or export it as a file.")
    return link


def read_link(link: str) -> Source:
    """Give the YAML that a link holds, which is as little to be trusted as any file."""
    packed = "".join(link.partition(MARKER)[2].split())
    limits.check(len(packed), MOST_CHARACTERS, "characters in a link", Place())
    unpacker = zlib.decompressobj()
    try:
        roster = unpacker.decompress(urlsafe_b64decode(packed + "=="), limits.FILE_BYTES + 1)
    except (ValueError, zlib.error):
        roster = b""
    limits.check(len(roster), limits.FILE_BYTES, "bytes in the roster of a link", Place())
    if not unpacker.eof:
        raise CardwrightError("This link is cut off or damaged.", "Ask for it again, and copy all of it.")
    return Source(FILE, roster)


def draw_qr_code(link: str) -> Markup | None:
    """Draw a link's QR code as SVG, unless the link is too long for one."""
    import segno

    if len(link) > MOST_IN_QR_CODE:
        return None
    code = segno.make(link, error="l", micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", title="The link as a QR code"))
