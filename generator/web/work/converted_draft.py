"""A draft put through the pipeline, with each result and each fault beside its entry."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from generator.model import limits
from generator.model.errors import KeyPath, Place, Problem
from generator.model.unit import ResolvedRoster
from generator.pipeline.conversion.converter import Converted
from generator.pipeline.conversion.job import Job
from generator.pipeline.rosters.sides import Side
from generator.rules.profile import Profile
from generator.web.work.drafts import DRAFT, MOST_UNITS, Draft
from generator.web.work.tree import Node


class FieldFault(NamedTuple):
    """A problem in words, and the keys within its force or entry that it is about."""

    text: str
    keys: KeyPath


class ConvertedDraft:
    """What the list and the preview show. The PDF is made from the same units."""

    def __init__(self, draft: Draft, job: Job) -> None:
        self.job, self.root, self.asked = job, draft.root, draft.roster
        self.roster = self._resolve(draft) if self.entries else ResolvedRoster(())
        if draft.job == "roster":
            self.roster = self.roster._replace(name=draft.side_name)
        self.side = Side(draft.side_name, self.roster, job.convert_side(self.roster))
        if draft.job == "cards" and not self.roster.is_force:
            self.side = self.side.without_counters()
        self._converted = _by_entry(self.side)
        self.remarks = job.force_warnings(self.fielded(self.root), self.roster)
        self.faults: dict[Node, list[FieldFault]] = defaultdict(list)
        by_path = {node.item.place.path: node for node in self.root.walk()}
        for problem in job.report.problems:
            self._trace(problem, by_path)

    @cached_property
    def entries(self) -> list[Node]:
        """The nodes that each stand for a design."""
        return [node for node in self.root.walk() if node.sort == "unit"]

    @property
    def rulesets(self) -> list[str]:
        """Those that the cards use."""
        cards = (part for profile in self.fielded(self.root) for part in profile.with_supplements())
        return list(dict.fromkeys(card.rules for card in cards))

    def mark_as(self, side: Side) -> None:
        """Give the cards the band and the counters' numbers that they have as this one of several sides."""
        self._converted = _by_entry(side)

    def profiles(self, node: Node) -> list[Profile]:
        """Give the profiles that print an entry, or the first unit of its count.

        A squadron's member is printed by its squadron's; and if it is in reserve, by that of the reserves.
        """
        top = node.squadron or node
        sheets = [self._converted[each.item.id][0] for each in top.walk() if each.item.id in self._converted]
        for unit, profiles in sheets:
            if any(member.entry_id == node.item.id for member in unit.members):
                return profiles
        return sheets[0].profiles if sheets and node.sort != "force" else []

    def profile(self, node: Node) -> Profile | None:
        """Give the profile that has an entry's own unit and condition."""
        profiles = self.profiles(node)
        candidates = (
            [each for profile in profiles for each in profile.single_units] if node.squadron else profiles
        )
        return next((profile for profile in candidates if profile.unit.entry_id == node.item.id), None)

    def fielded(self, node: Node) -> list[Profile]:
        """Give a profile for every unit in a force, as many times as its count."""
        inside = (converted for each in node.walk() for converted in self._converted.get(each.item.id, ()))
        return [profile for converted in inside for profile in converted.profiles]

    def _resolve(self, draft: Draft) -> ResolvedRoster:
        """Find the draft's designs.

        Too many units are a fault, so that a mistyped count cannot stall the page.
        """
        with self.job.report.catching():
            roster = self.job.resolver.resolve_roster(draft.roster, DRAFT)
            craft = sum(len(unit.members) or 1 for unit in roster.units)
            limits.check(craft, MOST_UNITS, "units for the page", Place())
            return roster
        return ResolvedRoster(())

    def _trace(self, problem: Problem, by_path: dict[KeyPath, Node]) -> None:
        """Put a problem beside the innermost force or entry that holds its value."""
        if not problem.place.file.startswith(DRAFT):
            self.faults[self.root].append(FieldFault(problem.message, ()))
            return
        path = problem.place.path
        length = next((n for n in range(len(path), 0, -1) if path[:n] in by_path), 0)
        node = by_path.get(path[:length], self.root)
        self.faults[node].append(FieldFault(problem._replace(place=Place()).message, path[length:]))


def _by_entry(side: Side) -> dict[int, list[Converted]]:
    """Sort a side's units by their entries' ids. A squadron's reserves go by that of the first of them."""
    by_entry = defaultdict(list)
    for converted in side.converted:
        by_entry[converted.unit.entry_id].append(converted)
    return by_entry
