"""What the list says of each entry: the same as the summary, from the same profiles."""

from functools import cached_property
from typing import NamedTuple

from generator.games.registry import RULESETS
from generator.model.damage import NO_DAMAGE
from generator.model.kinds import Currency
from generator.model.roster import Force, RosterEntry
from generator.model.text import join_with_dots, pluralize
from generator.model.unit import Squadron
from generator.pipeline.conversion.totals import Totals
from generator.pipeline.printing.pack.rows import describe_condition, format_skills
from generator.pipeline.rosters.saving import picture_paths
from generator.rules.counters import is_in_play
from generator.rules.profile import Profile
from generator.web.views.balance import SideTotal
from generator.web.work.converted_draft import ConvertedDraft
from generator.web.work.drafts import Draft
from generator.web.work.tree import Node


class ListRow(NamedTuple):
    """One line of the list."""

    title: str
    detail: str
    condition: str = ""


class Rows:
    """The lines of a reviewed draft, and its totals."""

    def __init__(self, draft: Draft, review: ConvertedDraft) -> None:
        self._draft, self._review = draft, review

    def of(self, node: Node) -> ListRow:
        """Describe a force by its totals, and an entry as the summary would."""
        item = node.item
        if isinstance(item, Force):
            return ListRow(self.title(node), str(Totals.of(self._review.fielded(node), item.budget)))
        return self._squadron_row(node, item) if item.is_squadron else self._unit_row(node, item)

    def title(self, node: Node) -> str:
        """Name a node. A second `Lance` beside the first is `Lance (2)`, as in the pack."""
        if not isinstance(node.item, Force):
            return self.of(node).title
        return self._force_names.get(node.item.id) or node.item.name or "Unnamed force"

    @cached_property
    def side_total(self) -> SideTotal:
        """The whole draft, added up."""
        totals = Totals.of(self._review.fielded(self._review.root), self._draft.roster.budget)
        return SideTotal(self._draft.title, totals, frozenset(self._review.rulesets))

    @cached_property
    def faulty(self) -> list[Node]:
        """The entries and forces that have a fault."""
        nodes = self._review.root.walk()
        return [node for node in nodes if node.path and self._review.faults.get(node) and not is_empty(node)]

    @cached_property
    def has_counters(self) -> bool:
        """Whether any unit in play has a counter."""
        firsts = {each.rules: each for each in self._review.fielded(self._review.root) if is_in_play(each)}
        return any(
            (counters := RULESETS[name].counters) and counters([each]) for name, each in firsts.items()
        )

    @property
    def own_rules(self) -> int:
        """How many entries name their own ruleset."""
        return sum(bool(entry.rules) for entry in self._draft.roster.all_entries())

    @property
    def has_pictures(self) -> bool:
        """Whether any unit or force has a picture of its own."""
        return bool(picture_paths(self._draft.roster))

    def is_marked(self, node: Node) -> bool:
        """Tell whether any unit within a node has damage, wounds or spent stores."""
        profiles = (self._review.profile(each) for each in node.walk() if each.sort != "force")
        return any(each and (each.condition.marked or each.unit.damage != NO_DAMAGE) for each in profiles)

    def is_lost(self, node: Node) -> bool:
        """Tell whether an entry's unit is destroyed, and so past repair."""
        profile = self._review.profile(node) if node.sort != "force" else None
        return profile is not None and profile.condition.is_destroyed

    @cached_property
    def _force_names(self) -> dict[int, str]:
        forces = self._draft.roster.all_forces()
        return {force.id: path[-1] for force, path in forces if force.name and path}

    def _squadron_row(self, node: Node, entry: RosterEntry) -> ListRow:
        assert isinstance(entry.design, Squadron)
        assert entry.design.kind.members
        sheets = self._review.profiles(node)
        members = self._count_members(node, entry.design.kind.members.noun)
        if len(sheets) > 1:
            detail = join_with_dots([f"{members} on {len(sheets)} sheets", _cost_left(sheets)])
            return ListRow(entry.design.name, detail)
        sheet = sheets[0] if sheets else None
        cost = _cost(sheet) if sheet and sheet.unit.is_reserve else _cost_left(sheets)
        detail = join_with_dots([members, cost, _carrier(sheet)])
        return ListRow(entry.design.name, detail, describe_condition(sheet) if sheet else "")

    def _count_members(self, node: Node, noun: str) -> str:
        """Count a squadron's members, with those that are lost or sit the game out set apart."""
        listed = sum(each.item.count for each in node.children if isinstance(each.item, RosterEntry))
        totals = Totals.of(self._review.fielded(node))
        benched = totals.reserves if totals.units else 0
        apart = [
            f"{count} {state}"
            for count, state in ((totals.destroyed, "lost"), (benched, "in reserve"))
            if count
        ]
        fielded = pluralize(listed - totals.destroyed - benched, noun) if listed else ""
        return f"{fielded} ({', '.join(apart)})" if apart else fielded

    def _unit_row(self, node: Node, entry: RosterEntry) -> ListRow:
        profile = self._review.profile(node)
        design = profile.name if profile else node.text("design") or node.text("design", "name") or "Design"
        crew = join_with_dots([entry.name and design, entry.pilot.name, format_skills(entry.pilot)])
        kind = profile.unit.design.kind.label if profile else ""
        detail = join_with_dots(
            [self.position(node), crew or kind, _cost(profile), _carrier(profile), _own_rules(entry)]
        )
        title = (entry.name or design) + _number(node, entry, profile)
        return ListRow(title, detail, describe_condition(profile) if profile else "")

    def position(self, node: Node) -> str:
        """Say where a squadron's member is on its sheet, as warnings number it. A reserve is on none."""
        sheets = self._review.profiles(node) if node.squadron else []
        if any(sheet.unit.is_reserve for sheet in sheets):
            return ""
        places = []
        for sheet in sheets:
            numbers = [n for n, each in enumerate(sheet.unit.members, 1) if each.entry_id == node.item.id]
            if numbers:
                name = f"{sheet.unit.design.name} " if len(sheets) > 1 else ""
                places.append(f"{name}#{numbers[0]}" + (f"–{numbers[-1]}" if numbers[1:] else ""))
        return ", ".join(places)


def is_empty(node: Node) -> bool:
    """Tell whether a node is a squadron that has yet to be given its members."""
    return node.sort == "squadron" and not node.children


def _number(node: Node, entry: RosterEntry, profile: Profile | None) -> str:
    if entry.count > 1:
        return f" × {entry.count}"
    return f" #{profile.unit.number}" if profile and profile.unit.number and not node.squadron else ""


def _own_rules(entry: RosterEntry) -> str:
    return RULESETS[entry.rules].title if entry.rules and entry.rules in RULESETS else ""


def _cost_left(sheets: list[Profile]) -> str:
    """Give what a squadron adds to the totals, which leave out its losses."""
    totals = Totals.of(sheets)
    if totals.battle_value:
        return f"{totals.worth} {Currency.BATTLE_VALUE}"
    return f"{totals.points:,} {Currency.POINTS}" if totals.points else ""


def _carrier(profile: Profile | None) -> str:
    return f"aboard {profile.unit.carrier}" if profile and profile.unit.carrier else ""


def _cost(profile: Profile | None) -> str:
    if profile is None or profile.worth.amount is None:
        return ""
    return f"{profile.worth} {profile.unit.design.kind.currency}"
