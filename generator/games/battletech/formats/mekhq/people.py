"""A campaign's people and their skills, and each unit's crew as the one pilot that its card names."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.formats.pilots import SKILLS, PilotText, read_pilot
from generator.formats.rejected import UnreadValues
from generator.formats.xml import Element
from generator.games.battletech.formats.mekhq.sections import SAVE_AGAIN
from generator.games.battletech.formats.mul.crew import NAVAL_CREW, SHIP_CREW, average_skills, describe_person
from generator.games.battletech.formats.mul.entity import (
    ABILITY_LISTS,
    find_edge_points,
    read_edge,
    read_traits,
)
from generator.games.battletech.kinds import BattleTechKind
from generator.model import limits
from generator.model.errors import CardwrightError, Place, Problem
from generator.model.text import alphanumeric_key, pluralize
from generator.model.unit import Pilot

# The words that earlier versions have in the names of skills.
OLD_WORDS = {"mech": "mek", "battlesuit": "battlearmor", "climbing": ""}
POINTS = range(limits.FIGURE + 1)
_WHOLE_NUMBER = re.compile(r"[-+]?\d{1,9}", re.ASCII)

ANTI_MECH = "Anti-Mek"
SMALL_ARMS = "Small Arms"
# A soldier shoots with the best of these, unless the campaign allows only the first.
INFANTRY_GUNNERIES = (
    SMALL_ARMS,
    "Archery",
    "Demolitions",
    "Martial Arts",
    "Melee Weapons",
    "Support Weapons",
    "Thrown Weapons",
)
# Gunnery and Piloting for each sort of crew that `name_crew_sort` gives.
SKILL_NAMES: dict[str, tuple[str, str]] = {
    BattleTechKind.MECH: ("Gunnery/Mek", "Piloting/Mek"),
    BattleTechKind.PROTOMECH: ("Gunnery/ProtoMek", "Gunnery/ProtoMek"),
    BattleTechKind.VEHICLE: ("Gunnery/Vehicle", "Piloting/Ground Vehicle"),
    BattleTechKind.VTOL: ("Gunnery/Vehicle", "Piloting/VTOL"),
    BattleTechKind.FIGHTER: ("Gunnery/Aerospace", "Piloting/Aerospace"),
    BattleTechKind.CONVENTIONAL_FIGHTER: ("Gunnery/Aircraft", "Piloting/Aircraft"),
    BattleTechKind.BATTLE_ARMOR: ("Gunnery/BattleArmor", ANTI_MECH),
    BattleTechKind.INFANTRY: (SMALL_ARMS, ANTI_MECH),
    NAVAL_CREW: ("Gunnery/Vehicle", "Piloting/Naval"),
    SHIP_CREW: ("Gunnery/Spacecraft", "Piloting/Spacecraft"),
}
# The roles of those who crew a unit alone, by `_normalize_skill_name`. No other spare people are listed.
PILOT_ROLES = {
    "mekwarrior": BattleTechKind.MECH,
    "lampilot": BattleTechKind.MECH,
    "protomekpilot": BattleTechKind.PROTOMECH,
    "aerospacepilot": BattleTechKind.FIGHTER,
    "conventionalaircraftpilot": BattleTechKind.CONVENTIONAL_FIGHTER,
}
# A platoon's Anti-'Mech skill, for a trooper who has not learnt it.
UNTRAINED = 8
MOST_NAMED = 3


class CampaignPerson(NamedTuple):
    """Someone who may be in a crew."""

    # Without skills, which depend on the unit.
    pilot: Pilot
    # What to roll, by `_normalize_skill_name`. It is None where the file's figures do not give it.
    skills: Mapping[str, int | None]
    # Whoever has the highest leads a crew.
    seniority: tuple[bool, int]
    injuries: int
    rejected: UnreadValues
    place: Place


class Personnel:
    """A campaign's people by id. Each is read when a unit first asks."""

    def __init__(self, campaign: Element) -> None:
        listed = (
            *campaign.all("humanResources", "personnel", "person"),
            *campaign.all("personnel", "person"),
        )
        self._elements = {person.get("id"): person for person in listed}
        self._read: dict[str, CampaignPerson] = {}
        self._kills = Counter(pilot.text for pilot in campaign.all("kills", "kill", "pilotId"))
        self._small_arms_only = campaign.first("campaignOptions", "useSmallArmsOnly").text.lower() == "true"
        self._targets = {
            _normalize_skill_name(kind.first("name").text): read_figure(kind.first("target").text)
            for kind in campaign.all("skillTypes", "skillType")
        }

    def find(self, person_id: str) -> CampaignPerson | None:
        """Give the person with this id, if there is one."""
        if person_id in self._elements and person_id not in self._read:
            self._read[person_id] = self._read_person(self._elements[person_id])
        return self._read.get(person_id)

    def list_unassigned(self, roles: Collection[str]) -> Iterator[tuple[CampaignPerson, str]]:
        """Give each active person in one of these roles whom no unit has asked for, with that role."""
        for person_id, element in self._elements.items():
            role = _normalize_skill_name(element.first("primaryRole").text)
            is_active = element.first("status").text.lower() in ("", "active")
            if person_id not in self._read and role in roles and is_active:
                yield self._read_person(element), role

    def _read_person(self, person: Element) -> CampaignPerson:
        def text(*path: str) -> str:
            return person.first(*path).text

        place, rejected = person.place, UnreadValues()
        name = f"{text('givenName')} {text('bloodname') or text('surname')}".strip() or text("name")
        pilot = read_pilot(PilotText(name, text("callsign"), "", "", text("hits")), place, rejected)
        pilot = pilot._replace(
            abilities=read_traits(("pilot", "abilities"), map(text, ABILITY_LISTS), place, rejected),
            edge=read_edge(find_edge_points(text("edge")) or text("atowAttributes", "edge"), place, rejected),
            xp=rejected.read_number(("pilot", "xp"), text("xp"), "Experience", POINTS, place),
            kills=self._kills[person.get("id")] or None,
        )
        skills = dict(map(self._read_skill, person.all("skill")))
        if not self._small_arms_only:
            skills |= _choose_infantry_gunnery(skills)
        seniority = (text("commander").lower() == "true", read_figure(text("rank")) or 0)
        return CampaignPerson(
            pilot, skills, seniority, len(person.all("injuries", "injury")), rejected, place
        )

    def _read_skill(self, skill: Element) -> tuple[str, int | None]:
        key = _normalize_skill_name(skill.first("type").text)
        target = self._targets.get(key)
        level, bonus = (read_figure(skill.first(tag).text or "0") for tag in ("level", "bonus"))
        if target is None or level is None or bonus is None:
            return key, None
        return key, max(target - level - bonus, 0)


def _choose_infantry_gunnery(skills: Mapping[str, int | None]) -> dict[str, int]:
    """Give a soldier's best skill with any weapon in place of Small Arms, if they have one."""
    figures = (skills.get(_normalize_skill_name(name)) for name in INFANTRY_GUNNERIES)
    known = [figure for figure in figures if figure is not None]
    return {_normalize_skill_name(SMALL_ARMS): min(known)} if known else {}


def _normalize_skill_name(name: str) -> str:
    """Reduce a skill's name to what all versions of MekHQ agree on."""
    key = alphanumeric_key(name)
    for old, new in OLD_WORDS.items():
        key = key.replace(old, new)
    return key


def read_figure(text: str) -> int | None:
    """Read a whole number, which may be negative. Anything else gives None."""
    return int(text) if _WHOLE_NUMBER.fullmatch(text) else None


class CampaignCrew(NamedTuple):
    """The people who are assigned to one unit."""

    drivers: Sequence[CampaignPerson]
    gunners: Sequence[CampaignPerson]
    # Each once, with the drivers and the gunners first.
    everyone: Sequence[CampaignPerson]

    @property
    def leader(self) -> CampaignPerson:
        """The most senior who is alive."""
        return max(self.everyone, key=lambda one: (one.pilot.hits < limits.PILOT_HITS, one.seniority))

    def build_pilot(self, sort: str, rejected: UnreadValues) -> Pilot:
        """Give the leader, with the skills that the whole crew has as this sort of crew."""
        gunnery, piloting = SKILL_NAMES[sort]
        untrained = UNTRAINED if sort == BattleTechKind.INFANTRY else None
        # A crew of one is listed in only one of the two seats.
        gunners, drivers = self.gunners or self.drivers, self.drivers or self.gunners
        return self.leader.pilot._replace(
            gunnery=_average_skill("gunnery", gunners, gunnery, None, rejected),
            piloting=_average_skill("piloting", drivers, piloting, untrained, rejected),
        )

    def list_skills(self) -> dict[str, tuple[int | None, int | None]]:
        """Give its Gunnery and Piloting as each sort of crew for which it has either."""
        pilots = {sort: self.build_pilot(sort, UnreadValues()) for sort in SKILL_NAMES}
        skills = {sort: (pilot.gunnery, pilot.piloting) for sort, pilot in pilots.items()}
        return {sort: pair for sort, pair in skills.items() if pair != (None, None)}

    def describe(self) -> Iterator[str]:
        """Word the leader's injuries, and the others: by name if they are few, or else the wounded."""
        leader = self.leader
        if leader.injuries:
            yield f"{leader.pilot.name} has {pluralize(leader.injuries, 'injury', 'injuries')}"
        others = [person for person in self.everyone if person is not leader]
        named = others
        if len(others) > MOST_NAMED:
            wounded = [person for person in others if _is_wounded(person)]
            named = wounded[:MOST_NAMED]
            yield f"Crew of {len(self.everyone):,}" + (f", with {len(wounded):,} wounded" if wounded else "")
        if named:
            yield "Also in the crew: " + "; ".join(describe_person(person.pilot) for person in named)


def find_spare_pilots(personnel: Personnel, problems: list[Problem]) -> Iterator[Pilot]:
    """Give the pilots who have no unit, once every unit has found its crew."""
    for person, role in personnel.list_unassigned(PILOT_ROLES):
        alone = CampaignCrew(drivers=[person], gunners=[person], everyone=[person])
        yield alone.build_pilot(PILOT_ROLES[role], person.rejected)
        problems += (problem.about(person.pilot.name) for problem in person.rejected.problems)


def _is_wounded(person: CampaignPerson) -> bool:
    return bool(person.pilot.hits or person.injuries)


def _average_skill(
    key: str, people: Sequence[CampaignPerson], name: str, untrained: int | None, rejected: UnreadValues
) -> int | None:
    """Give the rounded mean of a skill, without the wounded unless there is nobody else."""
    on_duty = [person for person in people if not _is_wounded(person)] or people
    skill, figures = _normalize_skill_name(name), []
    with rejected.catching(("pilot", key), "unknown"):
        for person in on_duty:
            figure = person.skills.get(skill, untrained)
            if skill in person.skills and figure not in SKILLS:
                cause = f"The campaign's figures give {person.pilot.name} no {name} from 0 to {limits.SKILL}."
                raise CardwrightError(cause, SAVE_AGAIN, person.place)
            if figure is not None:
                figures.append(figure)
        return average_skills(figures) if figures else None
    return None
