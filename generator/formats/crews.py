"""Pilots, from the text of an imported roster."""

from generator.formats import numbers
from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.unit import Pilot


def read_name(text: str, place: Place) -> str:
    name = " ".join(text.split())
    limits.check(len(name), limits.NAME_LENGTH, "characters in a name", place)
    return name


def read_pilot(name: str, callsign: str, gunnery: str, piloting: str, hits: str, place: Place) -> Pilot:
    dead = hits.lower() == "dead"
    return Pilot(
        read_name(name, place),
        read_name(callsign, place),
        _up_to(limits.SKILL, gunnery, "Gunnery", place),
        _up_to(limits.SKILL, piloting, "Piloting", place),
        limits.PILOT_HITS if dead else _up_to(limits.PILOT_HITS, hits, "The number of wounds", place) or 0,
    )


def _up_to(most: int, text: str, what: str, place: Place) -> int | None:
    if not text:
        return None
    value = numbers.whole(text, what, place)
    if value > most:
        raise CardwrightError(f"{what} is {value}.", f"Give a number from 0 to {most}.", place)
    return value
