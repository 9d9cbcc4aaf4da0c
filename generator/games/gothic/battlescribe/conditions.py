"""A catalogue's modifiers, each with the conditions under which it applies."""

from collections.abc import Iterator, Mapping

from generator.formats.xml import Element
from generator.games.gothic.battlescribe.contents import whole
from generator.games.gothic.model.changes import Requirement


def list_modifiers(
    holder: Element, outer: tuple[Requirement, ...] = ()
) -> Iterator[tuple[Element, Requirement]]:
    """Give each modifier of an element, those in groups too, with all that it requires."""
    for modifier in holder.all("modifiers", "modifier"):
        yield modifier, Requirement(parts=(*outer, *_read_conditions(modifier)))
    for group in holder.all("modifierGroups", "modifierGroup"):
        yield from list_modifiers(group, (*outer, *_read_conditions(group)))


def read_comparison(element: Element) -> Requirement:
    """Read a condition, or what a repeat counts."""
    return Requirement(
        element.get("type"),
        element.get("childId"),
        whole(element, "value"),
        scope=element.get("scope"),
        in_points=element.get("field") == "points",
    )


def find_barring_lists(parts: list[Element], lists: Mapping[str, str]) -> tuple[str, ...]:
    """Name the fleet lists in which an entry stays hidden. `lists` has their names by their ids."""
    modifiers = [pair for part in parts for pair in list_modifiers(part) if pair[0].get("field") == "hidden"]
    starts_hidden = any(part.get("hidden") == "true" for part in parts)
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
    if when.test in ("and", "or"):
        results = (_holds_in_list(part, list_id, lists, otherwise) for part in when.parts)
        return all(results) if when.test == "and" else any(results)
    if when.option not in lists:
        return otherwise and not (when.test == "instanceOf" and when.scope == "force")
    asks_for_absence = when.holds(lambda _: 0)
    return (when.option == list_id) != asks_for_absence


def _read_conditions(holder: Element) -> Iterator[Requirement]:
    yield from map(read_comparison, holder.all("conditions", "condition"))
    for group in holder.all("conditionGroups", "conditionGroup"):
        yield Requirement(group.get("type"), parts=tuple(_read_conditions(group)))
