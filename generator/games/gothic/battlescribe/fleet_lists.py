"""Reads a catalogue's fleet lists, and the limits on its categories and its entries."""

from collections.abc import Iterator

from generator.formats.xml import Element
from generator.games.gothic.battlescribe.contents import read_name, read_whole_number
from generator.games.gothic.battlescribe.entries import (
    EntryReader,
    find_barring_lists,
    list_children,
    list_modifiers,
    read_comparison,
)
from generator.games.gothic.model.fleet_lists import Adjustment, FleetList, FleetListItem, FleetRules, Limit


def read_fleet_rules(catalogue: Element, game: Element, entries: EntryReader) -> FleetRules:
    """Read what a catalogue and its game system say about choosing a fleet."""
    categories: dict[str, str] = {}
    for root in (game, catalogue):
        categories |= {
            each.get("id"): read_name(each) for each in root.all("categoryEntries", "categoryEntry")
        }
    lists = []
    for force in [*catalogue.all("forceEntries", "forceEntry"), *game.all("forceEntries", "forceEntry")]:
        links = force.all("categoryLinks", "categoryLink")
        slots = (
            _read_category(link, categories.get(link.get("targetId"), read_name(link))) for link in links
        )
        lists.append(
            FleetList(force.get("id"), read_name(force), tuple(slot for slot in slots if slot.limits))
        )
    return FleetRules(tuple(lists), tuple(_read_entries(catalogue, entries)), categories)


def _read_category(link: Element, name: str) -> FleetListItem:
    return FleetListItem(link.get("targetId"), name, tuple(_read_limits([link])))


def _read_entries(catalogue: Element, entries: EntryReader) -> Iterator[FleetListItem]:
    """Yield the limits of each entry at the top of a catalogue."""
    for link in list_children(catalogue):
        if target := entries.find_target(link):
            parts = [target] if link is target else [target, link]
            limits, moves = tuple(_read_limits(parts)), _read_adjustments(parts, "category")
            yield FleetListItem(
                target.get("id"), read_name(target), limits, moves, find_barring_lists(parts, entries.lists)
            )


def _read_limits(parts: list[Element]) -> Iterator[Limit]:
    for part in parts:
        for constraint in part.all("constraints", "constraint"):
            yield Limit(
                is_minimum=constraint.get("type") == "min",
                value=read_whole_number(constraint, "value"),
                in_points=constraint.get("field") == "points",
                is_percentage=constraint.get("percentValue") == "true",
                adjustments=_read_adjustments(parts, constraint.get("id")),
            )


def _read_adjustments(parts: list[Element], field: str) -> tuple[Adjustment, ...]:
    """Read the modifiers of one field, which is a constraint's id or `category`."""
    adjustments = []
    for part in parts:
        for modifier, when in list_modifiers(part):
            if modifier.get("field") == field:
                repeats = tuple(map(read_comparison, modifier.all("repeats", "repeat")))
                adjustments.append(Adjustment(modifier.get("type"), modifier.get("value"), when, repeats))
    return tuple(adjustments)
