"""Pilots, from the text of an imported roster."""

from typing import NamedTuple

from generator.formats import numbers
from generator.formats.rejected import RejectedValues
from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.unit import Pilot


class PilotText(NamedTuple):
    """A pilot's fields, as a file has them."""

    name: str
    callsign: str
    gunnery: str
    piloting: str
    hits: str


def read_name(text: str, place: Place) -> str:
    """Tidy a name's spacing, and check its length."""
    name = " ".join(text.split())
    limits.check(len(name), limits.NAME_LENGTH, "characters in a name", place)
    return name


def read_pilot(text: PilotText, place: Place, rejected: RejectedValues) -> Pilot:
    """Read a pilot. A figure that is not right is left blank, and goes to `rejected`."""

    def figure(key: str, written: str, what: str, most: int) -> int | None:
        with rejected.catching(("pilot", key), written):
            return _up_to(most, written, what, place)
        return None

    hits = str(limits.PILOT_HITS) if text.hits.lower() == "dead" else text.hits
    return Pilot(
        name=read_name(text.name, place),
        callsign=read_name(text.callsign, place),
        gunnery=figure("gunnery", text.gunnery, "Gunnery", limits.SKILL),
        piloting=figure("piloting", text.piloting, "Piloting", limits.SKILL),
        hits=figure("hits", hits, "The number of wounds", limits.PILOT_HITS) or 0,
    )


def _up_to(most: int, text: str, what: str, place: Place) -> int | None:
    if not text:
        return None
    value = numbers.whole(text, what, place)
    if value > most:
        raise CardwrightError(f"{what} is {value}.", f"Give a number from 0 to {most}.", place)
    return value
