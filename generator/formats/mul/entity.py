"""One `<entity>`: its design, its crew and its force."""

import base64
import re
import zlib
from dataclasses import replace
from pathlib import PurePath

from generator.formats.crews import PilotText, read_name, read_pilot
from generator.formats.embedded import FORMATS, read_embedded
from generator.formats.forces import ForceKey
from generator.formats.mul.record import EntityState
from generator.formats.rejected import RejectedValues
from generator.formats.xml import Element
from generator.model import limits
from generator.model.errors import CardwrightError, Place
from generator.model.roster import Embedded, Reference, RosterEntry
from generator.model.source import Source
from generator.model.text import pluralize
from generator.model.unit import Pilot

# What MegaMek calls people who have left their unit. They have no design.
_STRANDED = re.compile(
    r"pilot|me(ch|k)warrior|vehicle crew|(spacecraft crew|pods/lifeboats)( from.*)?|combat vehicle escape pod"
)
# In these cockpits the second seat does the shooting.
WITH_GUNNER = ("tripod", "superheavy_tripod", "quadvee", "dual")
PILOT_ATTRIBUTES = ("name", "nick", "gunnery", "piloting", "hits")
GZIP = 16 + zlib.MAX_WBITS
SAVE_AGAIN = "Save the list again from MegaMek or MekHQ."


def is_stranded(element: Element) -> bool:
    """Tell whether an entity is only people who have left their unit."""
    return bool(_STRANDED.fullmatch(element.get("chassis").lower())) and not element.all("construction_data")


def stranded_note(element: Element) -> str:
    """Word the summary's note about such people."""
    name = element.first("pilot").get("name") or design_name(element)
    return f"Ejected, and without a card: {' '.join(name.split())[: limits.NAME_LENGTH]}."


def design_name(element: Element) -> str:
    """Give an entity's chassis and model."""
    return " ".join(f"{element.get('chassis')} {element.get('model')}".split())


def read_entity(element: Element) -> RosterEntry:
    """Read an entity. Its damage waits for its design."""
    place, rejected = element.place, RejectedValues()
    chassis, model = (read_name(element.get(key), place) for key in ("chassis", "model"))
    if not chassis:
        raise CardwrightError("This unit has no chassis.", SAVE_AGAIN, place)
    pilot, notes = _read_crew(element, rejected)
    reference = Reference(design_name(element), otherwise=f"{model} {chassis}" if model else "")
    entry = RosterEntry(design=reference, place=place, pilot=pilot, damage=EntityState(element, notes))
    entry = rejected.added_to(entry)
    if not (data := element.first("construction_data")).text:
        return entry
    try:
        custom = _unpack_design(data)
    except CardwrightError as error:
        # A catalogue's design of the same name would not be this one.
        cause, remedy, _ = error.problems[0]
        raise CardwrightError(
            f"The design stored for {reference.name} cannot be read. {cause}", remedy, place
        ) from None
    return replace(entry, design=custom)


def _unpack_design(data: Element) -> Embedded:
    suffix = PurePath(data.get("filename")).suffix.lower().lstrip(".")
    unpacker = zlib.decompressobj(GZIP)
    try:
        packed = base64.b64decode(data.text)
        # Real designs shrink about tenfold; the bound keeps a whole file's designs in step with its size.
        most = min(len(packed) * limits.UNPACKED_RATIO, limits.EMBEDDED_BYTES)
        design = unpacker.decompress(packed, most + 1)
    except (ValueError, zlib.error):
        raise CardwrightError("It is damaged.", SAVE_AGAIN, data.place) from None
    limits.check(len(design), most, "bytes once it is unpacked", data.place)
    if not unpacker.eof:
        raise CardwrightError("It is cut off.", SAVE_AGAIN, data.place)
    text = "\n".join(line.rstrip() for line in Source("", design).text().strip().splitlines()) + "\n"
    if suffix not in FORMATS:
        suffix = "blk" if "<unittype>" in text.lower() else "mtf"
    return read_embedded(suffix, text, data.place)


def _read_crew(entity: Element, rejected: RejectedValues) -> tuple[Pilot, tuple[str, ...]]:
    """Give whom the card names, and notes on the others."""
    crew = entity.first("crew")
    seats = sorted(crew.all("crewmember"), key=lambda seat: seat.get("slot")) or entity.all("pilot")[:1]
    limits.check(len(seats), limits.TROOPERS, "members of one crew", entity.place)
    if not seats:
        return Pilot(), ()
    texts = [PilotText(*map(seat.get, PILOT_ATTRIBUTES)) for seat in seats]
    if len(seats) > 1 and crew.get("crewtype").lower() in WITH_GUNNER and texts[1].gunnery:
        texts[0] = texts[0]._replace(gunnery=texts[1].gunnery)
    pilot = read_pilot(texts[0], seats[0].place, rejected)
    others = [
        _read_other_seat(text, seat.place, rejected) for text, seat in zip(texts[1:], seats[1:], strict=True)
    ]
    notes = [f"Also in the crew: {_describe_person(other)}" for other in others if other.name or other.hits]
    ejected = "true" in (crew.get("ejected").lower(), seats[0].get("ejected").lower())
    if ejected and pilot.hits < limits.PILOT_HITS:
        notes.append("The pilot has ejected")
    return pilot, tuple(notes)


def _read_other_seat(text: PilotText, place: Place, rejected: RejectedValues) -> Pilot:
    """Our YAML has no keys for these people, so a faulty value of theirs must not take the pilot's."""
    own = RejectedValues()
    person = read_pilot(text, place, own)
    said = {problem.cause for problem in rejected.problems}
    for (keys, value), problem in zip(own.values.items(), own.problems, strict=True):
        # A gunner's skill was read with the pilot's.
        if problem.cause not in said:
            rejected.values["pilot", f"crew_{len(rejected.values) + 1}_{keys[-1]}"] = value
            rejected.problems.append(problem)
    return person


def _describe_person(pilot: Pilot) -> str:
    name = f"{pilot.name} “{pilot.callsign}”" if pilot.callsign else pilot.name
    skills = "" if None in (pilot.gunnery, pilot.piloting) else f"{pilot.gunnery}/{pilot.piloting}"
    wounds = pluralize(pilot.hits, "wound") if pilot.hits else ""
    return ", ".join(filter(None, (name, skills, wounds)))


def read_forces(entity: Element) -> tuple[ForceKey, ...]:
    """Give an entity's forces, from the top down."""
    text = entity.first("force").get("force")
    levels = [level for level in text.split("||" if "||" in text else "\\") if level.strip("| ")]
    # One level is kept for the part of a battle's record.
    limits.check(len(levels), limits.FORCE_LEVELS - 1, "forces within one another", entity.place)
    forces = []
    for level in levels:
        name, number, *_ = *level.lstrip("| ").split("|"), ""
        forces.append(ForceKey(read_name(name, entity.place) or "Force", number))
    return tuple(forces)
