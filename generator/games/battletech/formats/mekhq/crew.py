"""A unit's crew, as the one pilot that its card names."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.formats.crews import SKILLS
from generator.formats.rejected import UnreadValues
from generator.games.battletech.formats.mekhq.people import CampaignPerson, Personnel, _normalize_skill_name
from generator.games.battletech.formats.mekhq.sections import SAVE_AGAIN
from generator.games.battletech.formats.mul.crew import average_skills, describe_person
from generator.games.battletech.kinds import BattleTechKind
from generator.games.battletech.model.designs import BattleTech, Vehicle
from generator.model import limits
from generator.model.errors import CardwrightError, Problem
from generator.model.text import pluralize
from generator.model.unit import Pilot

ANTI_MECH = "Anti-Mek"
# Gunnery and Piloting for each kind of unit. Any other is a ship.
SKILL_NAMES = {
    BattleTechKind.MECH: ("Gunnery/Mek", "Piloting/Mek"),
    BattleTechKind.PROTOMECH: ("Gunnery/ProtoMek", "Gunnery/ProtoMek"),
    BattleTechKind.VEHICLE: ("Gunnery/Vehicle", "Piloting/Ground Vehicle"),
    BattleTechKind.VTOL: ("Gunnery/Vehicle", "Piloting/VTOL"),
    BattleTechKind.FIGHTER: ("Gunnery/Aerospace", "Piloting/Aerospace"),
    BattleTechKind.CONVENTIONAL_FIGHTER: ("Gunnery/Aircraft", "Piloting/Aircraft"),
    BattleTechKind.BATTLE_ARMOR: ("Gunnery/BattleArmor", ANTI_MECH),
    BattleTechKind.INFANTRY: ("Small Arms", ANTI_MECH),
}
SHIP_SKILLS = ("Gunnery/Spacecraft", "Piloting/Spacecraft")
# The roles of those who crew a unit alone, by `_normalize_skill_name`. No other spare people are listed.
PILOT_ROLES = {
    "mekwarrior": BattleTechKind.MECH,
    "lampilot": BattleTechKind.MECH,
    "protomekpilot": BattleTechKind.PROTOMECH,
    "aerospacepilot": BattleTechKind.FIGHTER,
    "conventionalaircraftpilot": BattleTechKind.CONVENTIONAL_FIGHTER,
}
NAVAL_MOTIVES = ("naval", "hydrofoil", "submarine")
# A platoon's Anti-'Mech skill, for a trooper who has not learnt it.
UNTRAINED = 8
MOST_NAMED = 3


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

    def build_pilot(self, design: BattleTech, rejected: UnreadValues) -> Pilot:
        """Give the leader, with the skills that the whole crew has in this design."""
        gunnery, piloting = SKILL_NAMES.get(design.kind, SHIP_SKILLS)
        if isinstance(design, Vehicle) and design.motive in NAVAL_MOTIVES:
            piloting = "Piloting/Naval"
        untrained = UNTRAINED if design.kind is BattleTechKind.INFANTRY else None
        # A crew of one is listed in only one of the two seats.
        gunners, drivers = self.gunners or self.drivers, self.drivers or self.gunners
        return self.leader.pilot._replace(
            gunnery=_average_skill("gunnery", gunners, gunnery, None, rejected),
            piloting=_average_skill("piloting", drivers, piloting, untrained, rejected),
        )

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
        gunnery, piloting = SKILL_NAMES[PILOT_ROLES[role]]
        yield person.pilot._replace(
            gunnery=_average_skill("gunnery", [person], gunnery, None, person.rejected),
            piloting=_average_skill("piloting", [person], piloting, None, person.rejected),
        )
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
