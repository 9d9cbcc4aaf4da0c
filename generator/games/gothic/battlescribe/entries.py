"""Reads a catalogue's entries as trees of options, with links followed and modifiers kept for later."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from generator.formats.xml import Element
from generator.games.gothic.battlescribe.contents import (
    FIGURES,
    EntryContents,
    is_hull,
    is_marked_hidden,
    read_contents,
    read_name,
    read_points,
    read_whole_number,
)
from generator.games.gothic.model.changes import HIDDEN, Change, Requirement
from generator.games.gothic.model.designs import Option
from generator.model import limits
from generator.model.text import alphanumeric_key

LIST_TAGS = ("selectionentries", "selectionentrygroups", "entrylinks")
TARGET_TAGS = ("selectionentry", "selectionentrygroup", "profile", "rule", "infogroup")
CHANGE_TYPES = ("set", "increment", "decrement", "append")
ALWAYS_HIDDEN = Change(HIDDEN, "set", "true")


class CatalogueEntry(NamedTuple):
    """An option, with what only the reader needs to know of it."""

    option: Option
    element: Element
    members: tuple["CatalogueEntry", ...]
    # Options in the whole tree, and the names of the links in it that lead nowhere.
    size: int
    broken: tuple[str, ...]


class EntryReader:
    """Reads the entries of a catalogue and its game system, each only once."""

    def __init__(self, catalogue: Element, game: Element) -> None:
        self.targets: dict[str, Element] = {}
        self.fields = {"points": "points"}
        for root in (game, catalogue):
            for element in root.descendants():
                if element.tag in TARGET_TAGS:
                    self.targets[element.get("id")] = element
                elif element.tag == "characteristictype" and alphanumeric_key(element.get("name")) in FIGURES:
                    self.fields[element.get("id")] = FIGURES[alphanumeric_key(element.get("name"))]
        self.lists = {each.get("id"): read_name(each) for each in catalogue.all("forceEntries", "forceEntry")}
        self._cache: dict[int, CatalogueEntry] = {}

    def find_target(self, element: Element) -> Element | None:
        """Return what a link leads to, or None if it is broken. Any other element is its own target."""
        return self.targets.get(element.get("targetId")) if element.tag.endswith("link") else element

    def read_entry(self, element: Element, depth: int = 0) -> CatalogueEntry:
        """Read an entry, a group, or a link to one that exists, with everything below it."""
        if id(element) not in self._cache:
            limits.check(depth, limits.NESTING, "levels of options within options", element.place)
            self._cache[id(element)] = self._build_entry(element, self.find_target(element) or element, depth)
        return self._cache[id(element)]

    def _build_entry(self, link: Element, target: Element, depth: int) -> CatalogueEntry:
        parts = [target] if link is target else [target, link]
        children = [child for part in parts for child in list_children(part)]
        members = [self.read_entry(child, depth + 1) for child in children if self.find_target(child)]
        members = [_mark_default(member, target.get("defaultSelectionEntryId")) for member in members]
        size = 1 + sum(member.size for member in members)
        limits.check(size, limits.ENTRY_OPTIONS, "options under one entry", link.place)
        broken = [
            read_name(child) for child in (*children, *_list_info_links(parts)) if not self.find_target(child)
        ]
        for member in members:
            broken += member.broken
        option = self._read_option(parts, members)
        if depth:
            # The limits of an entry at the top are among the fleet lists' own.
            option = option._replace(
                most_in_force=min(_read_bounds(parts, "max", "force"), default=None),
                most_in_roster=min(_read_bounds(parts, "max", "roster"), default=None),
            )
        return CatalogueEntry(option, target, tuple(members), size, tuple(dict.fromkeys(broken)))

    def _read_option(self, parts: list[Element], members: list[CatalogueEntry]) -> Option:
        target, link = parts[0], parts[-1]
        contents = self._read_contents(parts)
        # An upgrade's link holds its price for that ship; a ship's own price is the one to trust.
        link_points = 0 if contents.hull else read_points(link)
        points = link_points or read_points(target)
        categories = [
            category.get("targetId") for category in _find_all(parts, "categoryLinks", "categoryLink")
        ]
        option = contents.build_option(read_name(target), points)._replace(
            ids=tuple(dict.fromkeys([target.get("id"), link.get("id"), *categories])),
            members=tuple(member.option for member in members),
            least=max(_read_bounds(parts, "min"), default=0),
            most=min(_read_bounds(parts, "max"), default=None),
            is_group=target.tag == "selectionentrygroup",
            hidden=any(map(is_marked_hidden, parts)),
            changes=self._read_changes(*parts),
            not_in=find_barring_lists(parts, self.lists),
        )
        return option._replace(is_group=True) if _is_choice(option) else option

    def _read_contents(self, parts: list[Element]) -> EntryContents:
        """Read an entry's profiles and rules, leaving out those that are hidden and that nothing reveals."""
        infos, changes = {}, {}
        for part in parts:
            for info, via in self._find_infos(part):
                hiding = self._read_hiding([info, *via])
                is_ever_shown = (
                    not hiding or hiding[0] != ALWAYS_HIDDEN or any(c.value != "true" for c in hiding)
                )
                if is_ever_shown:
                    infos[id(info)] = info
                    changes[id(info)] = (*self._read_changes(info, *via), *(() if is_hull(info) else hiding))
        return read_contents(infos.values(), lambda info: changes[id(info)])

    def _find_infos(self, holder: Element, grouped: bool = False) -> Iterator[tuple[Element, list[Element]]]:
        """Yield each profile and rule, with the links and the group that led to it."""
        own = [*holder.all("profiles", "profile"), *holder.all("rules", "rule")]
        for element in [*own, *holder.all("infoGroups", "infoGroup"), *_list_info_links([holder])]:
            info = self.find_target(element)
            links = [] if info is element else [element]
            if info and info.tag != "infogroup":
                yield info, links
            elif info and not grouped:
                yield from ((inner, [*via, info, *links]) for inner, via in self._find_infos(info, True))

    def _read_hiding(self, holders: list[Element]) -> tuple[Change, ...]:
        """Read the changes that hide a profile or a rule, or reveal it."""
        changes = [ALWAYS_HIDDEN] if any(map(is_marked_hidden, holders)) else []
        for holder in holders:
            for modifier, when in list_modifiers(holder):
                if modifier.get("field") == HIDDEN:
                    changes.append(Change(HIDDEN, "set", modifier.get("value"), self._name_lists(when)))
        return tuple(changes)

    def _name_lists(self, when: Requirement) -> Requirement:
        """Copy a condition with each fleet list's name in place of its id, since a roster gives the name."""
        parts = tuple(map(self._name_lists, when.parts))
        return when._replace(option=self.lists.get(when.option, when.option), parts=parts)

    def _read_changes(self, *holders: Element) -> tuple[Change, ...]:
        return tuple(change for holder in holders for change in self._read_modifiers(holder))

    def _read_modifiers(self, holder: Element) -> Iterator[Change]:
        for modifier, when in list_modifiers(holder):
            figure, how = self.fields.get(modifier.get("field")), modifier.get("type")
            if figure and how in CHANGE_TYPES:
                per = modifier.first("repeats", "repeat").get("childId")
                yield Change(figure, how, modifier.get("value")[: limits.NAME_LENGTH], when, per)


def _mark_default(member: CatalogueEntry, default: str) -> CatalogueEntry:
    """Mark a member as standard if it has the id of its group's default."""
    standard = bool(default) and default in member.option.ids
    return member._replace(option=member.option._replace(standard=True)) if standard else member


def _list_info_links(parts: list[Element]) -> list[Element]:
    return _find_all(parts, "infoLinks", "infoLink")


def _find_all(parts: list[Element], *path: str) -> list[Element]:
    return [element for part in parts for element in part.all(*path)]


def _read_bounds(parts: list[Element], bound_type: str, scope: str = "parent") -> list[int]:
    """List an entry's `min` or `max` constraints on how often it is taken within a scope."""
    bounds = []
    for constraint in _find_all(parts, "constraints", "constraint"):
        applies = (constraint.get("type"), constraint.get("scope")) == (bound_type, scope)
        if applies and constraint.get("field", "selections") == "selections":
            value = read_whole_number(constraint, "value")
            if value >= 0:
                bounds.append(min(value, limits.TROOPERS))
    return bounds


def _is_choice(option: Option) -> bool:
    """Tell whether an entry is a group in all but name: compulsory, and only weapons to pick from."""
    empty = not (option.hull or option.weapons or option.rules or option.points)
    picks = len(option.members) > 1 and all(m.weapons and not (m.least or m.hull) for m in option.members)
    return (option.least, option.most) == (1, 1) and empty and picks


def list_children(holder: Element) -> list[Element]:
    """List the entries, groups and links directly within an element."""
    return [child for inner in holder.children if inner.tag in LIST_TAGS for child in inner.children]


def list_modifiers(
    holder: Element, outer: tuple[Requirement, ...] = ()
) -> Iterator[tuple[Element, Requirement]]:
    """Yield each modifier of an element, those in groups too, with all that it requires."""
    for modifier in holder.all("modifiers", "modifier"):
        yield modifier, Requirement(parts=(*outer, *_read_conditions(modifier)))
    for group in holder.all("modifierGroups", "modifierGroup"):
        yield from list_modifiers(group, (*outer, *_read_conditions(group)))


def _read_conditions(holder: Element) -> Iterator[Requirement]:
    yield from map(read_comparison, holder.all("conditions", "condition"))
    for group in holder.all("conditionGroups", "conditionGroup"):
        yield Requirement(group.get("type"), parts=tuple(_read_conditions(group)))


def read_comparison(element: Element) -> Requirement:
    """Read a condition, or what a repeat counts."""
    return Requirement(
        element.get("type"),
        element.get("childId"),
        read_whole_number(element, "value"),
        scope=element.get("scope"),
        in_points=element.get("field") == "points",
    )


def find_barring_lists(parts: list[Element], lists: Mapping[str, str]) -> tuple[str, ...]:
    """Name the fleet lists in which an entry stays hidden. `lists` has their names by their ids."""
    modifiers = [pair for part in parts for pair in list_modifiers(part) if pair[0].get("field") == HIDDEN]
    starts_hidden = any(map(is_marked_hidden, parts))
    barring = []
    for list_id, name in lists.items():
        is_hidden = starts_hidden
        for modifier, when in modifiers:
            hides = modifier.get("value") == "true"
            # What depends on more than the list is given the benefit of the doubt.
            if _holds_in_list(when, list_id, lists, otherwise=not hides):
                is_hidden = hides
        if is_hidden:
            barring.append(name)
    return tuple(barring)


def _holds_in_list(when: Requirement, list_id: str, lists: Mapping[str, str], otherwise: bool) -> bool:
    """Tell whether a condition holds in one fleet list.

    A test of anything but the list counts as `otherwise`.
    """
    if when.test in ("and", "or"):
        results = (_holds_in_list(part, list_id, lists, otherwise) for part in when.parts)
        return all(results) if when.test == "and" else any(results)
    if when.option not in lists:
        return otherwise and not (when.test == "instanceOf" and when.scope == "force")
    asks_for_absence = when.holds(lambda _: 0)
    return (when.option == list_id) != asks_for_absence
