"""Each fighter's line on the squadron sheet, and the table of its critical hits."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.space.condition import HEAT
from generator.games.battletech.space.constants import constants
from generator.games.battletech.space.play import (
    HitResult,
    HitTable,
    read_hit_table,
    shorten_system,
)
from generator.games.battletech.space.squadron.condition import ARMOR, CARRY
from generator.games.battletech.space.squadron.members import Fighter
from generator.model.text import format_number, join_with_dots

TRACK_HEADS = {
    "nose_weapons": "Nose",
    "wing_weapons": "Wings",
    "aft_weapons": "Aft",
    "sensors": "Sensors",
    "fcs": "FCS",
    "avionics": "Avionics",
    "engine": "Engine",
    "crew": "Pilot",
    "life_support": "Life",
    "landing_gear": "Gear",
}
NAME_BLANK = "_" * 16
# A name of this many letters may need more than a line.
LONG_NAME = 60
# A label, a figure, and whether a line to write on follows.
Field = tuple[str, int | str | None, bool]


class FighterLine(NamedTuple):
    """What a `roll_call` block takes."""

    number: int
    name: str
    # The key, the count and how many are crossed off.
    pips: tuple[str, int, int]
    # Each is a head, a key, its boxes' labels and how many are crossed off.
    tracks: list[tuple[str, str, tuple[str, ...], int]]
    fields: list[Field]
    warning: str
    struck: bool


def fighter_line(fighter: Fighter) -> FighterLine:
    """Arrange one fighter's boxes and figures."""
    condition = fighter.condition
    tracks = [("Carry", fighter.key_of(CARRY), tuple(map(str, constants().carry)), fighter.carry)]
    for key, head in TRACK_HEADS.items():
        tracks.append((head, fighter.key_of(key), fighter.criticals[key].boxes, condition.crossed(key)))
    return FighterLine(
        number=fighter.number,
        name=fighter.name,
        pips=(fighter.key_of(ARMOR), fighter.boxes, fighter.boxes_lost),
        tracks=tracks,
        fields=list(_fields(fighter)),
        warning=join_with_dots(
            ["In bay" if fighter.status == "in_bay" else "", condition.summary, *fighter.notes]
        ),
        struck=fighter.status == "destroyed",
    )


def describe_pilot(fighter: Fighter) -> str:
    """Give the pilot's name and callsign."""
    pilot = fighter.pilot
    return " ".join(filter(None, (pilot.name, pilot.callsign and f"“{pilot.callsign}”")))


@cache
def critical_table() -> HitTable:
    """Give the hit table without its facings. A fighter here has only one, so just its guns' arc matters."""
    return read_hit_table(BattleTechKind.FIGHTER, _word_risk)


def _word_risk(facing: str, system: str) -> HitResult:
    if system == "weapon":
        arc = facing if facing in ("nose", "aft") else "wing"
        return HitResult("", f"{arc} guns")
    return HitResult("", "pilot" if system == "crew" else shorten_system(system))


def _fields(fighter: Fighter) -> Iterator[Field]:
    pilot, name = fighter.pilot, describe_pilot(fighter)
    # Only whole fields wrap, so each word of a long name is one.
    yield from (("", word, False) for word in ([name] if len(name) < LONG_NAME else name.split()) if word)
    if not name:
        yield f"Pilot {NAME_BLANK}", None, False
    skills = ["–" if skill is None else str(skill) for skill in (pilot.gunnery, pilot.piloting)]
    is_blank = pilot.gunnery is None and pilot.piloting is None
    yield "G / P", None if is_blank else " / ".join(skills), is_blank
    yield "Fatal", fighter.fatal_threshold, False
    yield "Thrust", fighter.thrust, False
    yield "SI", fighter.native_si, False
    yield "Sheds", fighter.dissipation, False
    yield "Heat", fighter.condition.crossed(HEAT) or None, True
    yield "Fuel", fighter.fuel, True
    for supply in fighter.rounds:
        yield supply.name, format_number(supply.rounds if supply.left is None else supply.left), True
    if fighter.targeting_computer:
        yield "Targeting computer", None, False
