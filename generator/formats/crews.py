"""Pilots, from the text of an imported roster."""

from typing import NamedTuple

from generator.formats.rejected import UnreadValues
from generator.model import limits
from generator.model.errors import Place
from generator.model.unit import Pilot

SKILLS = range(limits.SKILL + 1)
WOUNDS = range(limits.PILOT_HITS + 1)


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


def read_pilot(text: PilotText, place: Place, rejected: UnreadValues) -> Pilot:
    """Read a pilot. A value that is not right is left blank, and goes to `rejected`."""
    hits = str(limits.PILOT_HITS) if text.hits.lower() == "dead" else text.hits
    return Pilot(
        name=rejected.read_name(("pilot", "name"), text.name, place),
        callsign=rejected.read_name(("pilot", "callsign"), text.callsign, place),
        gunnery=rejected.read_number(("pilot", "gunnery"), text.gunnery, "Gunnery", SKILLS, place),
        piloting=rejected.read_number(("pilot", "piloting"), text.piloting, "Piloting", SKILLS, place),
        hits=rejected.read_number(("pilot", "hits"), hits, "The number of wounds", WOUNDS, place) or 0,
    )
