"""Checks a fleet against the limits of its catalogue's fleet list."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.games.gothic.fleet.muster import FLEETS, Fleet, describe_shortage, get_design, spell_number
from generator.games.gothic.fleet.reserves import check_reserves
from generator.games.gothic.model.changes import STEP_SIGNS, Requirement, read_first_number
from generator.games.gothic.model.fleet_lists import (
    COMMANDER_CATEGORY,
    Adjustment,
    FleetList,
    FleetListItem,
    FleetRules,
    Limit,
)
from generator.games.gothic.profile import EscortsProfile, GothicProfile, ShipProfile, list_singles
from generator.model.errors import suggest
from generator.model.messages import MessageCode
from generator.rules.arithmetic import ceil_div

# The category of the cruisers that earn a fleet its battlecruisers and heavy cruisers.
LINE_CRUISER = "CV"
ANYTHING = ("any", "unit", "model", "upgrade")


class CountedUnit(NamedTuple):
    """A ship, a squadron or a commander, as the limits count it."""

    # Those of its entries and its categories.
    ids: frozenset[str]
    points: int


def check_list_limits(fleet: Fleet) -> Iterator[str]:
    """Warn of each limit of its fleet list that a fleet breaks, or that the list cannot be found."""
    rules = fleet.catalogue_rules
    found = rules.find(fleet.list_name)
    if len(found) == 1:
        yield from check_reserves(fleet, found[0].name)
        yield from _warn_of_barred_options(fleet, found[0].name)
        yield from _ListChecker(fleet, rules, found[0]).check_limits()
    elif rules.lists:
        names = [each.name for each in found or rules.lists]
        fault = "more than one fleet list like" if found else "no fleet list"
        remedy = f"Use one of: {'; '.join(names)}." if found else suggest(fleet.list_name, names)
        yield f'The catalogue has {fault} "{fleet.list_name}", so its limits are not checked. {remedy}'
    else:
        fault = f'No catalogue in the library has these ships in the list "{fleet.list_name}"'
        yield MessageCode.NO_CATALOGUE(cause=fault)


def _warn_of_barred_options(fleet: Fleet, list_name: str) -> Iterator[str]:
    """Warn of each option that the fleet list does not offer."""
    for single in fleet.singles:
        for option in single.not_offered:
            yield f"{single.title} has {option}, which is not in the list {list_name}."


class _ListChecker:
    """Counts a fleet's units as its catalogue's limits do, and words each limit that is broken."""

    def __init__(self, fleet: Fleet, rules: FleetRules, chosen: FleetList) -> None:
        self.fleet, self.rules, self.chosen = fleet, rules, chosen
        self.category_ids = {name: id_ for id_, name in rules.categories.items()}
        self.names = {**rules.categories, **{entry.id: entry.name for entry in rules.entries}}
        self.units = [CountedUnit(self._list_ids(unit), unit.points) for unit in fleet.units]
        self.units = [self._apply_moves(unit) for unit in self.units]

    def check_limits(self) -> Iterator[str]:
        """Check the list's categories, and each entry that it offers."""
        # The catalogues count commanders badly, so those are checked by the rules themselves.
        categories = [item for item in self.chosen.categories if item.name != COMMANDER_CATEGORY]
        entries = [item for item in self.rules.entries if self.chosen.name not in item.not_in]
        miscounted = tuple(self.fleet.demands["miscounted"])
        for item in (*categories, *entries):
            if item.name.startswith(miscounted):
                continue
            for limit in item.limits:
                if limit.is_minimum and not limit.value and _is_raised_by_ships(limit):
                    yield from self._check_each_demand(item, limit)
                elif self._is_checked(item, limit):
                    yield from self._check_limit(item, limit)

    def _list_ids(self, unit: GothicProfile) -> frozenset[str]:
        """List the ids of the entries and categories that a unit counts towards."""
        if isinstance(unit, EscortsProfile):
            return frozenset([self.category_ids.get("Escort", "")])
        design = get_design(list_singles(unit)[0])
        ids = set(design.fit.ids) if design.fleet_rules.lists else set()
        names = {self.rules.categories[id_] for id_ in ids if id_ in self.rules.categories}
        if isinstance(unit, ShipProfile) and not design.fleet_rules.lists:
            names = {unit.type, LINE_CRUISER} if unit.type == "Cruiser" else {unit.type}
        ids -= self.rules.categories.keys()
        categories = _correct_categories(names, unit.faction)
        return frozenset(ids | {self.category_ids[name] for name in categories if name in self.category_ids})

    def _apply_moves(self, unit: CountedUnit) -> CountedUnit:
        """Add to a unit the categories that the rest of the fleet moves it into."""
        moves = [move for entry in self.rules.entries if entry.id in unit.ids for move in entry.moves]
        return unit._replace(ids=unit.ids | {move.value for move in moves if self._count_repeats(move)})

    def _is_checked(self, item: FleetListItem, limit: Limit) -> bool:
        """Tell whether a limit is checked here.

        An entry that is compulsory from so many points is the fleet's commander, who is checked elsewhere.
        """
        if not limit.is_minimum or item.id in self.rules.categories:
            return True
        by_points = any(each.in_points for change in limit.adjustments for each in change.when.comparisons())
        return not by_points and item.name not in FLEETS["not_compulsory"]

    def _check_each_demand(self, item: FleetListItem, limit: Limit) -> Iterator[str]:
        """Check the cruisers that each sort of larger ship demands.

        Some catalogues add the demands up, but by the rules the same cruisers serve them all.
        """
        for change in limit.adjustments:
            for repeat in change.repeats:
                larger = [unit for unit in self.units if repeat.option in unit.ids]
                needed = len(larger) // max(repeat.value, 1) * read_first_number(change.value)
                have = sum(item.id in unit.ids and repeat.option not in unit.ids for unit in self.units)
                if have < needed:
                    other = "other " if any(item.id in unit.ids for unit in larger) else ""
                    noun = other + self._name_item(item.id)
                    yield describe_shortage(len(larger), self._name_item(repeat.option), needed, noun, have)

    def _check_limit(self, item: FleetListItem, limit: Limit) -> Iterator[str]:
        have = self._count(Requirement(option=item.id, in_points=limit.in_points))
        bound, name = self._compute_bound(limit), self._name_item(item.id)
        if bound < 0 or (have >= bound if limit.is_minimum else have <= bound):
            return
        if limit.in_points:
            which = "least" if limit.is_minimum else "most"
            yield f"This fleet may spend at {which} {bound:,} points on {name}s; it spends {have:,}."
        elif limit.is_minimum:
            yield f"This fleet needs at least {spell_number(bound, name)}; it has {spell_number(have)}."
        else:
            general = f"This fleet may have {'at most ' if bound else ''}{spell_number(bound, name)}"
            yield self._describe_need(limit, have, name) or f"{general}; it has {spell_number(have)}."

    def _describe_need(self, limit: Limit, have: int, name: str) -> str:
        """Word a maximum that is earned by other ships, or by points, as what is lacking."""
        if limit.value or len(limit.adjustments) != 1 or limit.adjustments[0].how != "increment":
            return ""
        (change,) = limit.adjustments
        if len(change.repeats) != 1 or read_first_number(change.value) < 1:
            return ""
        (repeat,) = change.repeats
        needed = ceil_div(have, read_first_number(change.value)) * repeat.value
        counted = repeat.option if repeat.option in self.names else repeat.scope
        noun = "point" if repeat.in_points else self._name_item(counted)
        return describe_shortage(have, name, needed, noun, self._count(repeat))

    def _name_item(self, id_: str) -> str:
        """Name an entry or a category, for use within a sentence."""
        name = self.names.get(id_, "unit")
        if id_ not in self.rules.categories:
            return name
        return "other cruiser" if name == LINE_CRUISER else name.lower().replace("reserves", "reserve")

    def _compute_bound(self, limit: Limit) -> int:
        """Work out a limit's value for this fleet, with its adjustments."""
        value = limit.value
        for change in limit.adjustments:
            times, amount = self._count_repeats(change), read_first_number(change.value)
            if times and change.how == "set":
                value = amount
            else:
                value += times * amount * STEP_SIGNS.get(change.how, 0)
        if limit.is_percentage and value > 0:
            return value * self._count(Requirement(option="any", in_points=limit.in_points)) // 100
        return value

    def _count_repeats(self, change: Adjustment) -> int:
        """Count how often an adjustment is made for this fleet."""
        counted = {repeat.option for repeat in change.repeats if not repeat.in_points}
        # A test of what a repeat counts anyway adds nothing, unless it is set too high.
        parts = [
            _correct_comparison(part)
            for part in change.when.parts
            if part.in_points or part.option not in counted
        ]
        if not Requirement(parts=tuple(parts)).holds(self._count):
            return 0
        if not change.repeats:
            return 1
        return sum(self._count(repeat) // max(repeat.value, 1) for repeat in change.repeats)

    def _count(self, what: Requirement) -> int:
        """Count the units, or add up the points, that a comparison is about."""
        if any(what.option == each.id for each in self.rules.lists):
            if what.option != self.chosen.id:
                return 0
            return self.fleet.points if what.in_points else 1
        within = self.units
        if what.scope in self.rules.categories:
            if what.test == "instanceOf":
                return 1
            within = [each for each in within if what.scope in each.ids]
        found = [each for each in within if what.option in ANYTHING or what.option in each.ids]
        return sum(each.points for each in found) if what.in_points else len(found)


def _is_raised_by_ships(limit: Limit) -> bool:
    """Tell whether a limit only ever rises with the number of some other ships."""
    return bool(limit.adjustments) and all(
        change.how == "increment" and change.repeats and not any(each.in_points for each in change.repeats)
        for change in limit.adjustments
    )


def _correct_comparison(test: Requirement) -> Requirement:
    """Read a test for an exact number of points as "at least", since no list means the former."""
    return test._replace(test="atLeast") if test.in_points and test.test == "equalTo" else test


def _correct_categories(categories: set[str], faction: str) -> set[str]:
    """Count the larger cruisers as the rules do.

    The catalogues differ from ship to ship on which of them are cruisers, and class some as reserves in
    the very list that offers them.
    """
    categories = {name for name in categories if not name.endswith("Reserves")}
    if "Grand Cruiser" in categories:
        return categories - {"Cruiser"}
    if faction != "orks" and categories & {"Battlecruiser", "Heavy Cruiser"}:
        return (categories | {"Cruiser"}) - {LINE_CRUISER}
    return categories
