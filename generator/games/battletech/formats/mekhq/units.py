"""One `<unit>` of a campaign: an entity as a `.mul` has it, with its crew kept elsewhere."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from generator.formats.rejected import UnreadValues
from generator.formats.xml import Element
from generator.games.battletech.formats.mekhq.crew import CampaignCrew
from generator.games.battletech.formats.mekhq.customs import CustomDesigns
from generator.games.battletech.formats.mekhq.people import CampaignPerson, Personnel, read_figure
from generator.games.battletech.formats.mul.entity import read_design_name, read_entity
from generator.games.battletech.formats.mul.record import EntityState
from generator.games.battletech.model.designs import BattleTech
from generator.model.damage import Damage
from generator.model.design import Design
from generator.model.roster import RosterEntry
from generator.model.text import pluralize

SEATS = ("driverId", "gunnerId", "vesselCrewId", "navigatorId", "techOfficerId")
NO_SKILLS = "Gunnery and Piloting are blank: the design was not found when the campaign was read"
MARKS = {"mothballed": "Mothballed", "salvaged": "Marked for salvage"}


class CrewedState(NamedTuple):
    """An entity's state and its crew's skills, which both wait for its design. It is an `ImportedState`."""

    state: EntityState
    crew: CampaignCrew

    def applied_to(self, entry: RosterEntry, design: Design) -> RosterEntry:
        """Give the entry with its damage, and with the skills that this kind of unit calls for."""
        entry = self.state.applied_to(entry, design)
        if not isinstance(design, BattleTech):
            return entry
        rejected = UnreadValues()
        return _add_rejected(replace(entry, pilot=self.crew.build_pilot(design, rejected)), rejected)

    def as_damage(self) -> Damage:
        """Give the `damage` that keeps the entity's state. The skills cannot be kept."""
        return self.state._replace(notes=(*self.state.notes, NO_SKILLS)).as_damage()


def _read_unit(unit: Element, personnel: Personnel, customs: CustomDesigns) -> RosterEntry:
    """Read a unit. Its damage and its crew's skills wait for its design."""
    entity, rejected = unit.first("entity"), UnreadValues()
    entry = read_entity(entity, rejected)
    entry = replace(
        entry,
        design=customs.find(read_design_name(entity)) or entry.design,
        name=rejected.read_name(("name",), unit.first("fluffName").text, unit.place),
    )
    crew, missing = _find_crew(unit, personnel)
    if missing:
        entry = replace(entry, warnings=(f"The campaign has no record of {missing:,} of its crew.",))
    entry, notes = rejected.added_to(entry), tuple(_describe_readiness(unit))
    if not crew.everyone:
        return replace(entry, damage=EntityState(entity, (*notes, "No crew")))
    state = CrewedState(EntityState(entity, (*notes, *crew.describe())), crew)
    return _add_rejected(replace(entry, pilot=crew.leader.pilot, damage=state), crew.leader.rejected)


def _find_crew(unit: Element, personnel: Personnel) -> tuple[CampaignCrew, int]:
    """Give a unit's crew, and how many more it lists who are not among the campaign's people."""
    ids = {seat: [element.text for element in unit.all(seat)] for seat in SEATS}
    people = {person_id: personnel.find(person_id) for seated in ids.values() for person_id in seated}

    def in_seat(seat: str) -> list[CampaignPerson]:
        return list(filter(None, map(people.get, ids[seat])))

    everyone = list(filter(None, people.values()))
    return CampaignCrew(in_seat("driverId"), in_seat("gunnerId"), everyone), len(people) - len(everyone)


def _describe_readiness(unit: Element) -> Iterator[str]:
    yield from (words for tag, words in MARKS.items() if unit.first(tag).text.lower() == "true")
    if unit.all("refit"):
        yield "Being refitted"
    if (days := read_figure(unit.first("daysToArrival").text) or 0) > 0:
        yield f"Arrives in {pluralize(days, 'day')}"


def _add_rejected(entry: RosterEntry, rejected: UnreadValues) -> RosterEntry:
    return replace(
        entry, rejected={**entry.rejected, **rejected.values}, problems=(*entry.problems, *rejected.problems)
    )
