"""Reading a campaign's units, with its custom designs and its table of organisation."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import itemgetter
from typing import NamedTuple

from generator.formats.embedded import FORMATS
from generator.formats.forces import EntryInForces, ForceKey, build_roster
from generator.formats.rejected import UnreadValues, read_name
from generator.formats.xml import Element
from generator.games.battletech.formats.mekhq.people import (
    CampaignCrew,
    CampaignPerson,
    Personnel,
    find_spare_pilots,
    read_figure,
)
from generator.games.battletech.formats.mekhq.sections import SEATS, parse_campaign
from generator.games.battletech.formats.mul.crew import name_crew_sort
from generator.games.battletech.formats.mul.entity import (
    explain_no_card,
    name_networks,
    read_design_name,
    read_entity,
    read_stored_design,
)
from generator.games.battletech.formats.mul.state import EntityState
from generator.games.battletech.model.designs import BattleTech
from generator.model import limits
from generator.model.damage import Damage
from generator.model.design import Design
from generator.model.errors import CardwrightError, Place, Problem, raise_any
from generator.model.roster import Embedded, Roster, RosterEntry
from generator.model.source import Source
from generator.model.text import name_key, pluralize

PLAIN_SKILLS = "Skills are without MekHQ's adjustments for age, attributes and injuries."

MARKS = {"mothballed": "Mothballed", "salvaged": "Marked for salvage"}

ForcePath = tuple[ForceKey, ...]
UNASSIGNED: ForcePath = (ForceKey("Unassigned"),)


def read(source: Source) -> Roster:
    """Read every unit that the command owns. Those on the markets and in its scenarios are passed over."""
    campaign = parse_campaign(source)
    units = campaign.all("units", "unit")
    limits.check(len(units), limits.UNITS, "units", Place(source.name))
    personnel, customs = Personnel(campaign), CustomDesigns(campaign)
    networks = name_networks([unit.first("entity") for unit in units])
    entries, left_out = [], []
    problems: list[Problem] = []
    for unit, network in zip(units, networks, strict=True):
        if reason := explain_no_card(unit.first("entity")):
            left_out.append(reason)
            continue
        try:
            entries.append((unit, replace(_read_unit(unit, personnel, customs), network=network)))
        except CardwrightError as error:
            problems += [problem.about(read_design_name(unit.first("entity"))) for problem in error.problems]
    if not entries:
        raise_any(problems)
        raise CardwrightError(
            "This campaign has no units.", "Save it again with some in it.", Place(source.name)
        )
    spare_pilots = tuple(find_spare_pilots(personnel, problems))
    limits.check(len(spare_pilots), limits.UNITS, "spare pilots", Place(source.name))
    name, date = campaign.first("info", "name"), campaign.first("info", "calendar").text[: len("3025-01-01")]
    return replace(
        build_roster(_assign_formations(campaign, entries)),
        name=read_name(name.text, name.place),
        spare_pilots=spare_pilots,
        notes=(*([f"Campaign date: {date}."] if date else []), PLAIN_SKILLS, *left_out),
        warnings=tuple(left_out),
        problems=tuple(problems),
    )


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
        pilot = self.crew.build_pilot(name_crew_sort(design), rejected)
        return rejected.added_to(replace(entry, pilot=pilot))

    def as_damage(self) -> Damage:
        """Give the `damage` that keeps the entity's state, and the crew's skills for any design."""
        return self.state.as_damage(self.crew.list_skills())


class CustomDesigns:
    """A campaign's own designs, by name. One that cannot be read costs only the units that are of it."""

    def __init__(self, campaign: Element) -> None:
        self._known: dict[str, Embedded | CardwrightError] = {}
        customs = campaign.all("custom")
        limits.check(len(customs), limits.UNITS, "custom designs", campaign.place)
        for custom in customs:
            self._add(custom)

    def find(self, name: str) -> Embedded | None:
        """Give the design of this name, if the campaign has one."""
        found = self._known.get(name_key(name))
        if isinstance(found, CardwrightError):
            raise CardwrightError.of(found.problems)
        return found

    def _add(self, custom: Element) -> None:
        name = " ".join(custom.first("name").text.split())
        stored = next((child for child in custom.children if child.tag in FORMATS), custom)
        try:
            found = read_stored_design(name[: limits.NAME_LENGTH], stored.text, stored.tag, stored.place)
        except CardwrightError as error:
            self._known[name_key(name)] = error
            return
        self._known[name_key(name)] = found
        assert isinstance(found.entry.design, Design)
        # Older saves leave the Clan name out of a unit's chassis.
        for other_name in found.entry.design.names:
            self._known.setdefault(name_key(other_name), found)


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
    return crew.leader.rejected.added_to(replace(entry, pilot=crew.leader.pilot, damage=state))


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


def _assign_formations(
    campaign: Element, entries: Sequence[tuple[Element, RosterEntry]]
) -> list[EntryInForces]:
    """Give the entry of each `<unit>` its formations, in the order of the table. Those in none come last."""
    tops = (*campaign.all("formations", "formation"), *campaign.all("forces", "force"))
    # The top formation is the whole command, whose name the roster has.
    formations = [found for top in tops for found in _walk_formations(top, ())]
    by_id, by_member = {}, {}
    for number, (formation, _) in enumerate(formations):
        by_id[formation.get("id")] = number
        for position, member in enumerate(formation.all("units", "unit")):
            by_member[member.get("id")] = (number, position)
    by_id.pop("", None)
    by_member.pop("", None)

    no_formation, last_position = len(formations), len(entries)
    ranked = []
    for unit, entry in entries:
        # A unit that no formation lists may still name one.
        named = by_id.get(unit.first("formationId").text or unit.first("forceId").text, no_formation)
        number, position = by_member.get(unit.get("id"), (named, last_position))
        ranked.append((number, position, entry))
    ranked.sort(key=itemgetter(0, 1))

    any_assigned = any(number != no_formation for number, _, _ in ranked)
    paths = [path for _, path in formations]
    paths.append(UNASSIGNED if any_assigned else ())
    return [EntryInForces(entry, paths[number]) for number, _, entry in ranked]


def _walk_formations(formation: Element, path: ForcePath) -> Iterator[tuple[Element, ForcePath]]:
    """Yield a formation and each within it, with the forces that lead down to it."""
    limits.check(len(path), limits.FORCE_LEVELS, "forces within one another", formation.place)
    yield formation, path
    inner = (*formation.all("subFormations", "formation"), *formation.all("subforces", "force"))
    for number, each in enumerate(inner):
        name = read_name(each.first("name").text, each.place) or "Force"
        yield from _walk_formations(each, (*path, ForceKey(name, str(number))))
