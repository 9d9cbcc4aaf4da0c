"""Each fighter's line on the squadron sheet, and the table of its critical hits."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from generator.games.battletech.common.critical_tracks import DESTROYED_BOX
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.space.craft.condition import HEAT
from generator.games.battletech.space.squadron.fighters import ARMOR, CARRY, Fighter
from generator.games.battletech.space.tables.constants import load_constants
from generator.games.battletech.space.tables.play import (
    HitResult,
    HitTable,
    read_hit_table,
    shorten_system,
)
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
# In a squadron each of these hits is 1 off the roll for damage, so a lone fighter's figures do not apply.
UNNUMBERED = ("sensors", "fcs")
NAME_BLANK = "_" * 16
# A name of this many letters may need more than a line.
LONG_NAME = 60


class FighterPips(NamedTuple):
    """A fighter's one run of armor pips."""

    key: str
    number: int
    crossed: int


class FighterTrack(NamedTuple):
    """One of a fighter's tracks, with the head of its column and the labels of its boxes."""

    head: str
    key: str
    boxes: tuple[str, ...]
    crossed: int


class FighterFigure(NamedTuple):
    """A figure after its label, either of which may be empty, and whether a line to write on follows."""

    label: str
    value: int | str | None = None
    has_blank: bool = False


class FighterLine(NamedTuple):
    """One fighter's boxes and figures. A `roll_call` block draws it."""

    number: int | str
    name: str
    pips: FighterPips
    tracks: list[FighterTrack]
    fields: list[FighterFigure]
    warning: str
    struck: bool


def build_fighter_line(fighter: Fighter) -> FighterLine:
    """Arrange one fighter's boxes and figures."""
    condition = fighter.condition
    tracks = [
        FighterTrack("Carry", fighter.key_of(CARRY), tuple(map(str, load_constants().carry)), fighter.carry)
    ]
    for key, head in TRACK_HEADS.items():
        boxes = label_critical_boxes(fighter, key)
        tracks.append(FighterTrack(head, fighter.key_of(key), boxes, condition.crossed(key)))
    return FighterLine(
        number=fighter.number,
        name=fighter.name,
        pips=FighterPips(fighter.key_of(ARMOR), fighter.boxes, fighter.boxes_lost),
        tracks=tracks,
        fields=list(_list_figures(fighter)),
        warning=join_with_dots(
            ["In bay" if fighter.status == "in_bay" else "", condition.summary, *fighter.notes]
        ),
        struck=fighter.status == "destroyed",
    )


def label_critical_boxes(fighter: Fighter, system: str) -> tuple[str, ...]:
    """Give what is written in each of a system's boxes."""
    boxes = fighter.criticals[system].boxes
    return tuple("" if system in UNNUMBERED and box != DESTROYED_BOX else box for box in boxes)


def _list_figures(fighter: Fighter) -> Iterator[FighterFigure]:
    """Give the pilot's name and skills, and then its other figures."""
    pilot, name = fighter.pilot, describe_pilot(fighter)
    if not name:
        yield FighterFigure(f"Pilot {NAME_BLANK}")
    elif len(name) < LONG_NAME:
        yield FighterFigure("", name)
    else:
        # Only whole figures wrap, so each word of a long name is one.
        yield from (FighterFigure("", word) for word in name.split())
    for label, skill in (("Gunnery", pilot.gunnery), ("Piloting", pilot.piloting)):
        yield FighterFigure(label, skill, has_blank=skill is None)
    yield FighterFigure("Fatal threshold", fighter.fatal_threshold)
    yield FighterFigure("Thrust", fighter.thrust)
    yield FighterFigure("Native SI", fighter.native_si)
    yield FighterFigure("Cooling", fighter.dissipation)
    yield FighterFigure("Heat", fighter.condition.crossed(HEAT) or None, has_blank=True)
    yield FighterFigure("Fuel", fighter.fuel, has_blank=True)
    for supply in fighter.rounds:
        yield FighterFigure(f"{supply.name} rounds", format_number(supply.remaining), has_blank=True)
    if fighter.targeting_computer:
        yield FighterFigure("Targeting computer")


def describe_pilot(fighter: Fighter) -> str:
    """Give the pilot's name and callsign."""
    pilot = fighter.pilot
    return " ".join(filter(None, (pilot.name, pilot.callsign and f"“{pilot.callsign}”")))


@cache
def build_critical_table() -> HitTable:
    """Build the hit table without its facings. In a squadron, only the arc of a fighter's guns matters."""
    return read_hit_table(BattleTechKind.FIGHTER, _word_risk)


def _word_risk(facing: str, system: str) -> HitResult:
    if system == "weapon":
        arc = facing if facing in ("nose", "aft") else "wing"
        return HitResult("", f"{arc} guns")
    return HitResult("", "pilot" if system == "crew" else shorten_system(system))
