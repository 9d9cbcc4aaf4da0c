"""The parts of a campaign's file that make a roster. The rest is passed over as it is unpacked."""

import gzip
import io
import zlib
from collections.abc import Iterator
from functools import partial
from typing import IO

from bs4.dammit import EncodingDetector

from generator.formats import xml
from generator.formats.xml import WHOLE, WantedTags
from generator.games.battletech.formats.mul.entity import ABILITY_LISTS
from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.source import Source

GZIP_START = b"\x1f\x8b"
PIECE = 500_000
# The tags under which a unit lists its crew.
SEATS = ("driverId", "gunnerId", "vesselCrewId", "navigatorId", "techOfficerId")
SAVE_AGAIN = "Save the campaign again from MekHQ, or use an earlier save."


def _want_texts(*tags: str) -> WantedTags:
    return {tag.lower(): {} for tag in tags}


_PERSON: WantedTags = {
    **_want_texts(
        "givenName", "surname", "bloodname", "name", "callsign", "rank", "commander", "hits", "edge"
    ),
    **_want_texts(*ABILITY_LISTS, "xp", "status", "primaryRole"),
    "atowattributes": _want_texts("edge"),
    "injuries": _want_texts("injury"),
    "skill": _want_texts("type", "level", "bonus"),
}
_UNIT: WantedTags = {
    **_want_texts(*SEATS, "formationId", "forceId"),
    **_want_texts("fluffName", "mothballed", "salvaged", "refit", "daysToArrival"),
    "entity": WHOLE,
}
_FORMATION: WantedTags = {"name": {}, "units": _want_texts("unit")}
_FORMATION |= {"subformations": {"formation": _FORMATION}, "subforces": {"force": _FORMATION}}
# Version 0.51 moved the people and renamed the forces. Both layouts are here.
_CAMPAIGN: WantedTags = {
    "info": _want_texts("name", "calendar"),
    "campaignoptions": _want_texts("useSmallArmsOnly"),
    "units": {"unit": _UNIT},
    "humanresources": {"personnel": {"person": _PERSON}},
    "personnel": {"person": _PERSON},
    "formations": {"formation": _FORMATION},
    "forces": {"force": _FORMATION},
    "skilltypes": {"skilltype": _want_texts("name", "target")},
    "kills": {"kill": _want_texts("pilotId")},
    "custom": _want_texts("name", "mtf", "blk"),
}


def parse_campaign(source: Source) -> xml.Element:
    """Give a campaign's root element, with only the parts that we read."""
    place = Place(source.name)
    try:
        _check_size(source)
        root = xml.parse_pieces(_read_text(source), source.name, _CAMPAIGN)
    except (OSError, EOFError, zlib.error):
        raise CardwrightError("This compressed file is damaged or cut off.", SAVE_AGAIN, place) from None
    except UnicodeError:
        raise CardwrightError("This is not UTF-8 text, which MekHQ writes.", SAVE_AGAIN, place) from None
    if root.tag != "campaign":
        cause = f"This is not a MekHQ campaign: it starts with <{root.tag[:40]}>."
        raise CardwrightError(cause, "Give a .cpnx or .cpnx.gz file that MekHQ saved.", root.place)
    return root


def _open_unpacked(source: Source) -> IO[bytes] | gzip.GzipFile:
    """Open a campaign, unpacking it if its bytes say so. Browsers unpack a file without renaming it."""
    data = io.BytesIO(source.data)
    return gzip.GzipFile(fileobj=data) if source.data.startswith(GZIP_START) else data


def _check_size(source: Source) -> None:
    """Refuse a campaign with too many bytes or tags. Counting them is far quicker than parsing."""
    size, tags, place = 0, 0, Place(source.name)
    for piece in iter(partial(_open_unpacked(source).read, PIECE), b""):
        size, tags = size + len(piece), tags + piece.count(b"<")
        limits.check(size, limits.CAMPAIGN_BYTES, "bytes in one campaign, once unpacked", place)
        limits.check(tags, limits.CAMPAIGN_TAGS, "XML tags in one campaign", place)


def _read_text(source: Source) -> Iterator[str]:
    _, encoding = EncodingDetector.strip_byte_order_mark(_open_unpacked(source).read(PIECE))
    text = io.TextIOWrapper(_open_unpacked(source), encoding or "utf-8")
    yield text.read(PIECE).removeprefix("\ufeff")
    yield from iter(partial(text.read, PIECE), "")
