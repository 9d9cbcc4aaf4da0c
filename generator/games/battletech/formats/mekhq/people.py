"""A campaign's people, and the figures that their skills give."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from generator.formats.crews import PilotText, read_pilot
from generator.formats.rejected import UnreadValues
from generator.formats.xml import Element
from generator.games.battletech.formats.mul.options import (
    ABILITY_LISTS,
    find_edge_points,
    read_edge,
    read_traits,
)
from generator.model import limits
from generator.model.errors import Place
from generator.model.text import alphanumeric_key
from generator.model.unit import Pilot

# The words that earlier versions have in the names of skills.
OLD_WORDS = {"mech": "mek", "battlesuit": "battlearmor", "climbing": ""}
POINTS = range(limits.FIGURE + 1)
_WHOLE_NUMBER = re.compile(r"[-+]?\d{1,9}", re.ASCII)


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


def _normalize_skill_name(name: str) -> str:
    """Reduce a skill's name to what all versions of MekHQ agree on."""
    key = alphanumeric_key(name)
    for old, new in OLD_WORDS.items():
        key = key.replace(old, new)
    return key


def read_figure(text: str) -> int | None:
    """Read a whole number, which may be negative. Anything else gives None."""
    return int(text) if _WHOLE_NUMBER.fullmatch(text) else None
