"""An entity's `<pilot>`, or its `<crew>` where the cockpit seats a gunner."""

from xml.etree.ElementTree import Element, SubElement

from generator.formats.left_out import LeftOut
from generator.games.battletech.formats.mul.writer.listed import ListedUnit
from generator.games.battletech.kinds import FIGHTERS
from generator.games.battletech.model.designs import BattleTech, Mech, ProtoMech
from generator.model import limits
from generator.model.unit import Pilot

USUAL_GUNNERY, USUAL_PILOTING = 4, 5
SEATS = {"tripod": 2, "superheavy_tripod": 3, "quadvee": 2, "dual": 2}
MOST_STANDARD_TONS = 100


def _write_crew(entity: Element, listed: ListedUnit, left_out: LeftOut) -> None:
    """Add the crew. Without one, MegaMek gives the unit its usual crew."""
    pilot, design = listed.unit.pilot, listed.unit.design
    if pilot._replace(xp=None, kills=None) == Pilot():
        return
    if None in (pilot.gunnery, pilot.piloting):
        left_out.say(
            "MegaMek drops a pilot who lacks a skill, so a blank one is Gunnery 4 or Piloting 5", listed.label
        )
    skills = {
        "gunnery": str(USUAL_GUNNERY if pilot.gunnery is None else pilot.gunnery),
        "piloting": str(USUAL_PILOTING if pilot.piloting is None else pilot.piloting),
    }
    person = {"name": pilot.name, "nick": pilot.callsign, **skills}
    if pilot.hits:
        person["hits"] = "Dead" if pilot.hits >= limits.PILOT_HITS else str(pilot.hits)
    crew_type = _name_crew_type(design)
    if not crew_type:
        # Given a blank size, MegaMek counts the crew itself.
        is_alone = isinstance(design, Mech | ProtoMech) or design.kind in FIGHTERS
        SubElement(entity, "pilot", {"size": "1" if is_alone else "", **person, **_describe_options(pilot)})
        return
    crew = SubElement(entity, "crew", {"crewType": crew_type, **_describe_options(pilot)})
    for seat in range(SEATS[crew_type]):
        SubElement(crew, "crewMember", {"slot": str(seat), **({"name": "", **skills} if seat else person)})


def _describe_options(pilot: Pilot) -> dict[str, str]:
    options = {"advantages": "::".join(pilot.abilities), "edge": f"edge {pilot.edge}" if pilot.edge else ""}
    return {name: value for name, value in options.items() if value}


def _name_crew_type(design: BattleTech) -> str:
    """Name the cockpit, if another than the pilot does its shooting."""
    if not isinstance(design, Mech):
        return ""
    if design.config == "tripod" and design.tons > MOST_STANDARD_TONS:
        return "superheavy_tripod"
    return next((name for name in (design.config, design.cockpit) if name in SEATS), "")
