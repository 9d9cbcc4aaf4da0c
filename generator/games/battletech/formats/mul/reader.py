"""Reading a `.mul`: an entry for each entity, in its force, its squadron and its side of a battle."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from generator.formats import xml
from generator.formats.forces import EntryInForces, ForceKey, build_roster, build_squadron_entry
from generator.formats.rejected import UnreadValues
from generator.formats.xml import Element
from generator.games.battletech.formats.mul.crew import read_crew
from generator.games.battletech.formats.mul.entity import (
    explain_no_card,
    is_asset,
    name_networks,
    read_design_name,
    read_entity,
    read_forces,
)
from generator.games.battletech.formats.mul.state import EntityState
from generator.games.battletech.kinds import BattleTechKind
from generator.model import limits
from generator.model.errors import CardwrightError, Place, Problem, raise_any
from generator.model.roster import Roster
from generator.model.source import Source
from generator.model.unit import Status

_NAMES = "chassis|model|name|nick|force|killed|filename|camoCategory|camoFileName|portraitCat|portraitFile"
# A value ends at the first quote mark that is followed by another attribute or by the end of the tag.
# One that never ends takes the rest of its line, so that no line is searched twice.
_NAME = re.compile(
    rf"""(\s(?:{_NAMES})=")(.*?)("(?=\s+[\w:.-]+\s*=\s*["']|\s*/?>)|$)""", re.IGNORECASE | re.MULTILINE
)
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)")

# The force that holds each part of the record. The player's own units need none.
SIDE_FORCES = {"survivors": "", "allies": "Allies", "salvage": "Salvage", "retreated": "Retreated"}
WRECKS = ("salvage", "devastated")
# Only our own files have a part for reserves.
SECTION_STATUSES: dict[str, Status] = {"devastated": "destroyed", "reserve": "reserve"}
# Only our own files have these attributes of an entity, which other programs pass over.
OWN_NAME, OWN_STATUS = "cardwrightName", "cardwrightStatus"
ENEMY_LOSSES = "Enemy losses"
EITHER_SIDE = "Wrecks of either side"
# What MegaMek adds to a design's name on the screen: a number, an id and the owner.
_OWNER = re.compile(r" \((?:[^()]|\([^()]*\))*\)$")
_NUMBERS = re.compile(r" (?:#|ID:)\d+")


def read(source: Source) -> Roster:
    """Read every entity, into its force, its network and its squadron."""
    root = xml.parse_text(_escape_names(source.text()), source.name)
    entities = list(_list_entities(root))
    limits.check(len(entities), limits.UNITS, "units", Place(source.name))
    from_mekbay = root.get("version").lower().startswith("mekbay")
    networks = name_networks([element for _, element in entities])
    listed, notes = [], []
    problems: list[Problem] = []
    for (section, element), network in zip(entities, networks, strict=True):
        if reason := explain_no_card(element):
            notes.append(reason)
            continue
        try:
            listed.append(
                ListedEntity(element, _read_entry_in_forces(element, network, from_mekbay), section)
            )
        except CardwrightError as error:
            name = read_design_name(element) if element.get("chassis") else ""
            problems += [problem.about(name) for problem in error.problems]
    warnings = [explain_no_card(element) for _, element in entities if is_asset(element)]
    posted = list(_form_squadrons(_board(list(_separate_sides(listed, root, warnings))), notes))
    if not posted:
        raise_any(problems)
        cause = " ".join(("There are no units here.", *notes[:1]))
        raise CardwrightError(cause, "Save the list again with some in it.", Place(source.name))
    return replace(
        build_roster(posted),
        problems=tuple(problems),
        notes=tuple(notes),
        warnings=tuple(warnings),
    )


def _read_entry_in_forces(element: xml.Element, network: str, from_mekbay: bool) -> EntryInForces:
    rejected = UnreadValues()
    entry = read_entity(element, rejected)
    pilot, notes = read_crew(element, rejected)
    entry = replace(
        entry,
        name=rejected.read_name(("name",), element.get(OWN_NAME), element.place),
        status="in_bay" if element.get(OWN_STATUS) == "in_bay" else "active",
        pilot=pilot,
        network=network,
        damage=EntityState(element, notes, from_mekbay),
    )
    return EntryInForces(rejected.added_to(entry), read_forces(element))


def _list_entities(root: xml.Element) -> Iterator[tuple[str, xml.Element]]:
    """Yield each `<entity>`, after the tag of the part of the file that holds it."""
    if root.tag not in ("unit", "record", "entity"):
        cause = f"This is not a MegaMek unit list: it starts with <{root.tag[:40]}>."
        raise CardwrightError(cause, "Give a .mul file that MegaMek, MekHQ or MekBay saved.", root.place)
    for child in [root] if root.tag == "entity" else root.children:
        for element in [child] if child.tag == "entity" else child.all("entity"):
            yield child.tag, element


class ListedEntity(NamedTuple):
    """An `<entity>`, and the entry that it was read as."""

    element: Element
    posted: EntryInForces
    # The tag of the part of a battle's record that it is in.
    section: str

    @property
    def id(self) -> str:
        """Its number in the game that saved the file."""
        return self.element.first("game").get("id")

    @property
    def conveyance(self) -> str:
        """The id of the squadron or the carrier that it is in."""
        return self.element.first("conveyance").get("id").removeprefix("-1")

    @property
    def known_as(self) -> str:
        """Its own name, or else its design's."""
        return self.posted.entry.name or read_design_name(self.element)

    def with_keys(self, **keys: Any) -> "ListedEntity":
        """Give it with other values in its entry."""
        return self._replace(posted=self.posted._replace(entry=replace(self.posted.entry, **keys)))

    @property
    def is_squadron(self) -> bool:
        """Whether it stands for a squadron as a whole."""
        return self.element.get("type").lower() == "squadron"

    @property
    def may_be_fighter(self) -> bool:
        """Whether it flies, with one pilot and no bays."""
        flies = self.element.get("type").lower() in ("aerodyne", "aerospace")
        crewed = self.element.first("pilot").get("size", "1") != "1"
        return flies and not crewed and not self.element.all("transportbay")


def _escape_names(text: str) -> str:
    """Escape what MegaMek leaves bare in names. Valid XML keeps its meaning, and every line its number."""
    return _NAME.sub(_escape_name, text)


def _escape_name(found: re.Match[str]) -> str:
    start, value, end = found.groups()
    if not end:
        return found[0]
    return start + _BARE_AMPERSAND.sub("&amp;", value).replace('"', "&quot;").replace("<", "&lt;") + end


def _separate_sides(
    listed: Sequence[ListedEntity], root: Element, warnings: list[str]
) -> Iterator[ListedEntity]:
    """Put everyone but the player's own units under a force that says whose they are."""
    known = _find_sides_of_forces(listed)
    kills = _count_kills(root)
    unclaimed = Counter(
        read_design_name(entity.element)
        for entity in listed
        if entity.section in WRECKS and entity.posted.forces[:1] not in known
    )
    for entity in listed:
        entry, forces = entity.posted
        name, side = read_design_name(entity.element), SIDE_FORCES.get(entity.section, "")
        if entity.section in WRECKS and forces[:1] in known:
            side = known[forces[:1]]
        elif entity.section == "devastated" and kills[name] >= unclaimed[name]:
            side = ENEMY_LOSSES
        elif entity.section == "devastated" and kills[name]:
            side = EITHER_SIDE
            warnings.append(f'The record does not say which {name} was the enemy\'s: see "{EITHER_SIDE}".')
        if entity.section in SECTION_STATUSES:
            entry = replace(entry, status=SECTION_STATUSES[entity.section])
        if side:
            forces = (ForceKey(side, side), *forces)
        yield entity._replace(posted=entity.posted._replace(entry=entry, forces=forces))


def _find_sides_of_forces(listed: Sequence[ListedEntity]) -> dict[tuple[ForceKey, ...], str]:
    """Give the side of each top force that has friendly units. A wreck in that force is on that side."""
    friendly = (entity for entity in listed if entity.section in ("survivors", "allies"))
    return {
        entity.posted.forces[:1]: SIDE_FORCES[entity.section] for entity in friendly if entity.posted.forces
    }


def _count_kills(root: Element) -> Counter[str]:
    """Count the enemy's losses by design. A last bracket may be the owner or a part of the model."""
    kills: Counter[str] = Counter()
    for kill in root.all("kills", "kill"):
        shown = _NUMBERS.sub("", " ".join(kill.get("killed")[: limits.NOTE_LENGTH].split()))
        kills.update({shown, _OWNER.sub("", shown)})
    return kills


def _form_squadrons(listed: list[ListedEntity], notes: list[str]) -> Iterator[EntryInForces]:
    """Put fighters into their squadrons. Each stands where it or the first of its fighters is listed."""
    by_id = {entity.id: entity for entity in listed if entity.id}
    members = _find_squadron_members(listed, by_id)
    joined = {id(member) for fighters in members.values() for member in fighters}
    unnamed = 0
    for entity in listed:
        key = entity.id if entity.is_squadron else entity.conveyance
        if not entity.is_squadron and id(entity) not in joined:
            yield entity.posted
        elif key not in members:
            name = read_design_name(entity.element)
            notes.append(f"The file does not say which fighters are in {name}, so each has its own card.")
        elif fighters := members[key]:
            members[key] = []
            unnamed += key not in by_id
            yield _build_squadron(by_id.get(key), fighters, unnamed)


def _board(listed: list[ListedEntity]) -> list[ListedEntity]:
    """Put each unit or squadron aboard the unit that its `<Conveyance>` points at."""
    listed = _name_carriers(listed)
    carriers = {entity.id: entity for entity in listed if entity.id and not entity.is_squadron}
    return [_put_aboard(entity, carriers.get(entity.conveyance)) for entity in listed]


def _name_carriers(listed: list[ListedEntity]) -> list[ListedEntity]:
    """See that each carrier has a name that no other unit has, since `aboard` goes by names."""
    carrying = {entity.conveyance for entity in listed} - {""}
    uses, numbers = Counter(entity.known_as.casefold() for entity in listed), Counter[str]()
    named = []
    for entity in listed:
        name, state = entity.known_as, entity.posted.entry.damage
        numbers[name.casefold()] += 1
        assert isinstance(state, EntityState)
        if entity.is_squadron or entity.id not in carrying:
            named.append(entity)
        elif uses[name.casefold()] > 1:
            named.append(
                entity.with_keys(name=f"{name[: limits.NAME_LENGTH - 10]} No. {numbers[name.casefold()]}")
            )
        else:
            named.append(entity.with_keys(damage=state._replace(carries_as=name)))
    return named


def _put_aboard(entity: ListedEntity, carrier: ListedEntity | None) -> ListedEntity:
    if carrier is None or carrier is entity:
        return entity
    status = entity.posted.entry.status
    if status == "active" and carrier.element.all("transportbay") and not entity.element.get(OWN_STATUS):
        status = "in_bay"
    return entity.with_keys(aboard=carrier.known_as, status=status)


def _find_squadron_members(
    listed: list[ListedEntity], by_id: dict[str, ListedEntity]
) -> dict[str, list[ListedEntity]]:
    """Give each squadron's fighters by its id.

    Older files leave the squadron out, so that its fighters point at an id that nothing has.
    """
    members = defaultdict(list)
    for entity in listed:
        leader = by_id.get(entity.conveyance)
        in_squadron = leader.is_squadron if leader else entity.may_be_fighter
        if entity.conveyance and in_squadron and not entity.is_squadron:
            members[entity.conveyance].append(entity)
    return {key: fighters for key, fighters in members.items() if key in by_id or len(fighters) > 1}


def _build_squadron(own: ListedEntity | None, fighters: list[ListedEntity], number: int) -> EntryInForces:
    name = read_design_name(own.element)[: limits.NAME_LENGTH] if own else f"Squadron {number}"
    squadron = build_squadron_entry(name, [fighter.posted for fighter in fighters], BattleTechKind.SQUADRON)
    if own:
        aboard, in_bay = own.posted.entry.aboard, own.posted.entry.status == "in_bay"
        is_ours = any(fighter.element.get(OWN_STATUS) for fighter in fighters)
        status: Status = "in_bay" if in_bay and not is_ours else "active"
        squadron = squadron._replace(entry=replace(squadron.entry, aboard=aboard, status=status))
    if own and len(own.posted.forces) >= len(squadron.forces):
        return squadron._replace(forces=own.posted.forces)
    return squadron
