"""A catalogue's fleet lists, and the limits on its categories and its entries."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from generator.formats.xml import Element
from generator.games.gothic.battlescribe.conditions import find_barring_lists, list_modifiers, read_comparison
from generator.games.gothic.battlescribe.contents import name_of, whole
from generator.games.gothic.battlescribe.effects import with_missing_effects_flagged
from generator.games.gothic.battlescribe.entries import Entries, list_children
from generator.games.gothic.model.designs import Commander, Ship
from generator.games.gothic.model.fleet_lists import Adjustment, FleetList, FleetRules, Limit, Slot
from generator.model.design import Design


def complete_design(design: Design, fleet_list: str, namesakes: Callable[[str], list[Design]]) -> Design:
    """Give a design that stands in a roster what its catalogue would have given it."""
    if isinstance(design, Ship):
        design = with_missing_effects_flagged(design)
    return with_limits(design, fleet_list, namesakes) if isinstance(design, Ship | Commander) else design


def with_limits(design: Design, fleet_list: str, namesakes: Callable[[str], list[Design]]) -> Design:
    """Give a design that was saved apart from its catalogue the limits of its namesake in that fleet list."""
    assert isinstance(design, Ship | Commander)
    fleet_list = fleet_list or design.fleet_list
    if design.fleet_rules.lists or not fleet_list:
        return design
    name = (isinstance(design, Ship) and design.role) or design.name
    for listed in namesakes(name):
        if isinstance(listed, Ship | Commander) and listed.fleet_rules.find(fleet_list):
            fit = design.fit._replace(ids=(*design.fit.ids, *listed.fit.ids), not_in=listed.fit.not_in)
            return replace(design, fit=fit, fleet_rules=listed.fleet_rules)
    return design


def read_fleet_rules(catalogue: Element, game: Element, entries: Entries) -> FleetRules:
    """Read what a catalogue and its game system say about choosing a fleet."""
    categories: dict[str, str] = {}
    for root in (game, catalogue):
        categories |= {each.get("id"): name_of(each) for each in root.all("categoryEntries", "categoryEntry")}
    lists = []
    for force in [*catalogue.all("forceEntries", "forceEntry"), *game.all("forceEntries", "forceEntry")]:
        links = force.all("categoryLinks", "categoryLink")
        slots = (_read_category(link, categories.get(link.get("targetId"), name_of(link))) for link in links)
        lists.append(FleetList(force.get("id"), name_of(force), tuple(slot for slot in slots if slot.limits)))
    return FleetRules(tuple(lists), tuple(_read_entries(catalogue, entries)), categories)


def _read_category(link: Element, name: str) -> Slot:
    return Slot(link.get("targetId"), name, tuple(_read_limits([link])))


def _read_entries(catalogue: Element, entries: Entries) -> Iterator[Slot]:
    for link in list_children(catalogue):
        if target := entries.target(link):
            parts = [target] if link is target else [target, link]
            limits, moves = tuple(_read_limits(parts)), _read_adjustments(parts, "category")
            yield Slot(
                target.get("id"), name_of(target), limits, moves, find_barring_lists(parts, entries.lists)
            )


def _read_limits(parts: list[Element]) -> Iterator[Limit]:
    for part in parts:
        for constraint in part.all("constraints", "constraint"):
            yield Limit(
                is_minimum=constraint.get("type") == "min",
                value=whole(constraint, "value"),
                in_points=constraint.get("field") == "points",
                is_percentage=constraint.get("percentValue") == "true",
                adjustments=_read_adjustments(parts, constraint.get("id")),
            )


def _read_adjustments(parts: list[Element], field: str) -> tuple[Adjustment, ...]:
    adjustments = []
    for part in parts:
        for modifier, when in list_modifiers(part):
            if modifier.get("field") == field:
                repeats = tuple(map(read_comparison, modifier.all("repeats", "repeat")))
                adjustments.append(Adjustment(modifier.get("type"), modifier.get("value"), when, repeats))
    return tuple(adjustments)
