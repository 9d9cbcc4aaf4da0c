"""An entity's `<pilot>` or `<crew>`."""

from collections.abc import Iterator, Sequence
from typing import Any

from generator.formats.pilots import SKILLS, PilotText, read_pilot
from generator.formats.rejected import UnreadValues
from generator.formats.xml import Element
from generator.games.battletech.formats.mul.entity import (
    ABILITY_LISTS,
    find_edge_points,
    is_set,
    read_edge,
    read_traits,
)
from generator.games.battletech.kinds import FIGHTERS, TROOPS, BattleTechKind
from generator.games.battletech.model.designs import BattleTech, Vehicle
from generator.model import limits
from generator.model.errors import Place
from generator.model.text import pluralize
from generator.model.unit import Pilot
from generator.rules.arithmetic import round_half_up

# In these cockpits the second seat does the shooting.
WITH_GUNNER = ("tripod", "superheavy_tripod", "quadvee", "dual")
PILOT_ATTRIBUTES = ("name", "nick", "gunnery", "piloting", "hits")
# Under the role-playing option, these stand in place of `gunnery`.
GUNNERIES = {"gunneryL": "laser", "gunneryM": "missile", "gunneryB": "ballistic"}
# A LAM pilot's second pair of skills: our key, the attribute, and the skill that it equals unless it is set.
AEROSPACE_SKILLS = (("aero_gunnery", "gunneryAero", "gunnery"), ("aero_piloting", "pilotingAero", "piloting"))
BONUSES = {"toughness": "Toughness", "fatigue": "Fatigue", "initB": "Initiative", "commandB": "Command"}
APTITUDES = {"naturalAptitudeGunnery": "aptitude_gunnery", "naturalAptitudePiloting": "aptitude_piloting"}
SKILLS_BY_TEXT = {str(skill): skill for skill in SKILLS}
GROUND_KINDS = (BattleTechKind.MECH, BattleTechKind.PROTOMECH, BattleTechKind.VEHICLE, BattleTechKind.VTOL)
NAVAL_CREW, SHIP_CREW = "naval", "ship"
NAVAL_MOTIVES = ("naval", "hydrofoil", "submarine")


def read_crew(entity: Element, rejected: UnreadValues) -> tuple[Pilot, tuple[str, ...]]:
    """Give whom the card names, and notes on the others and on what the card has no box for."""
    crew = entity.first("crew")
    seats = sorted(crew.all("crewmember"), key=lambda seat: seat.get("slot")) or entity.all("pilot")[:1]
    limits.check(len(seats), limits.TROOPERS, "members of one crew", entity.place)
    if not seats:
        return Pilot(), ()
    texts, gunner = [_read_pilot_text(seat) for seat in seats], seats[0]
    if len(seats) > 1 and crew.get("crewtype").lower() in WITH_GUNNER and texts[1].gunnery:
        texts[0], gunner = texts[0]._replace(gunnery=texts[1].gunnery), seats[1]
    pilot = _add_abilities(read_pilot(texts[0], seats[0].place, rejected), (crew, seats[0]), rejected)
    pilot = _add_aerospace_skills(pilot, seats[0], rejected)
    notes = [*_describe_gunneries(gunner), *_describe_other_figures(seats[0], texts[0])]
    for text, seat in zip(texts[1:], seats[1:], strict=True):
        other = _read_other_seat(text, seat.place, rejected)
        if other.name or other.hits:
            notes.append(f"Also in the crew: {describe_person(other)}")
    ejected = is_set(crew, "ejected") or is_set(seats[0], "ejected")
    if ejected and pilot.hits < limits.PILOT_HITS:
        notes.append("The pilot has ejected")
    return pilot, tuple(notes)


def name_crew_sort(design: BattleTech) -> str:
    """Name the sort of crew that a design calls for. For most, that is the keyword of their kind."""
    if isinstance(design, Vehicle) and design.motive in NAVAL_MOTIVES:
        return NAVAL_CREW
    return design.kind if design.kind in (*GROUND_KINDS, *FIGHTERS, *TROOPS) else SHIP_CREW


def average_skills(skills: Sequence[int]) -> int:
    """Give the mean of some skills, with halves rounded up as MegaMek does."""
    return round_half_up(sum(skills), len(skills))


def describe_person(pilot: Pilot) -> str:
    """Word a member of a crew whom the card does not name."""
    name = f"{pilot.name} “{pilot.callsign}”" if pilot.callsign else pilot.name
    skills = "" if None in (pilot.gunnery, pilot.piloting) else f"{pilot.gunnery}/{pilot.piloting}"
    wounds = pluralize(pilot.hits, "wound") if pilot.hits else ""
    return ", ".join(filter(None, (name, skills, wounds)))


def _read_pilot_text(seat: Element) -> PilotText:
    text = PilotText(*map(seat.get, PILOT_ATTRIBUTES))
    gunneries = list(filter(None, map(seat.get, GUNNERIES)))
    if text.gunnery or not gunneries:
        return text
    # A faulty one is refused as any faulty Gunnery is.
    for gunnery in gunneries:
        if gunnery not in SKILLS_BY_TEXT:
            return text._replace(gunnery=gunnery)
    average = average_skills([int(gunnery) for gunnery in gunneries])
    return text._replace(gunnery=str(average))


def _add_abilities(pilot: Pilot, holders: Sequence[Element], rejected: UnreadValues) -> Pilot:
    place = holders[-1].place
    lists = [holder.get(name) for holder in holders for name in ABILITY_LISTS]
    lists += [key for holder in holders for name, key in APTITUDES.items() if is_set(holder, name)]
    edge = find_edge_points("::".join(holder.get("edge") for holder in holders))
    return pilot._replace(
        abilities=read_traits(("pilot", "abilities"), lists, place, rejected),
        edge=read_edge(edge, place, rejected),
    )


def _add_aerospace_skills(pilot: Pilot, seat: Element, rejected: UnreadValues) -> Pilot:
    skills: dict[str, Any] = {}
    for key, attribute, usual in AEROSPACE_SKILLS:
        label = f"Aerospace {usual.title()}"
        skill = rejected.read_number(("pilot", key), seat.get(attribute), label, SKILLS, seat.place)
        if skill != getattr(pilot, usual):
            skills[key] = skill
    return pilot._replace(**skills)


def _describe_gunneries(seat: Element) -> Iterator[str]:
    given = {kind: seat.get(name) for name, kind in GUNNERIES.items() if seat.get(name)}
    if set(given.values()) - {_read_pilot_text(seat).gunnery}:
        yield "Gunnery: " + ", ".join(f"{kind} {skill}" for kind, skill in given.items())


def _describe_other_figures(seat: Element, text: PilotText) -> Iterator[str]:
    figures = []
    if seat.get("artillery") not in ("", text.gunnery):
        figures.append(f"Artillery {seat.get('artillery')}")
    figures += [
        f"{label} {seat.get(name)}" for name, label in BONUSES.items() if seat.get(name) not in ("", "0")
    ]
    if figures:
        yield ", ".join(figures)


def _read_other_seat(text: PilotText, place: Place, rejected: UnreadValues) -> Pilot:
    """Read a crew member who is not the pilot.

    Our YAML has no keys for these people, so their faulty values are kept under keys of their own.
    """
    own = UnreadValues()
    person = read_pilot(text, place, own)
    said = {problem.cause for problem in rejected.problems}
    for (keys, value), problem in zip(own.values.items(), own.problems, strict=True):
        # A gunner's skill was read with the pilot's.
        if problem.cause not in said:
            rejected.values["pilot", f"crew_{len(rejected.values) + 1}_{keys[-1]}"] = value
            rejected.problems.append(problem)
    return person
