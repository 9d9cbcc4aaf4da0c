"""A draft put through the pipeline, with each result and each fault traced back to its entry."""

import re
from collections import defaultdict
from functools import cached_property
from typing import Any, NamedTuple

import yaml

from generator.model import limits
from generator.model.document import Document
from generator.model.errors import Place, Problem
from generator.model.source import Source
from generator.model.unit import Roster, Unit
from generator.pipeline.job import Job
from generator.pipeline.sources import LazyFile
from generator.pipeline.squadrons import members_of
from generator.rules.profile import Profile
from generator.web.tree import Node, tree_of
from generator.web.workspace import Data

DRAFT = "(this page).yaml"
MOST_UNITS = 1_000
# The place of a design written inside the draft begins with the draft's own.
_LINE = re.compile(rf"{re.escape(DRAFT)}, line (\d+)")


class Fault(NamedTuple):
    text: str
    line: int


def as_file(name: str, text: str) -> LazyFile:
    return LazyFile(name, lambda: Source(name, text.encode()))


def spelled_out(data: Data) -> tuple[str, Document]:
    """Block style gives every key a line of its own, so a fault's line tells its field."""
    text = yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True)
    return text, Document(text, DRAFT)


class Review:
    def __init__(self, data: Data, job: Job) -> None:
        self.job, self.root = job, tree_of(data)
        text, self._document = spelled_out(data)
        self._nodes = {self._line_of(node): node for node in self.root.walk()}
        self.units: dict[Node, Unit[Any]] = {}
        self.profiles: dict[Node, list[Profile]] = {}
        self.roster = self._read(text) if self.entries else Roster(())
        converted = [profile for unit in job.prepare_units(self.roster) for profile in self._convert(unit)]
        self.remarks = job.force_warnings(converted, DRAFT)
        self.faults: dict[Node, list[Fault]] = defaultdict(list)
        for problem in dict.fromkeys(job.report.problems):
            self._trace(problem)

    @cached_property
    def entries(self) -> list[Node]:
        return [node for node in self.root.walk() if node.sort == "unit"]

    @property
    def rulesets(self) -> list[str]:
        cards = (part for each in self.profiles.values() for p in each for part in p.with_supplements())
        return list(dict.fromkeys(card.rules for card in cards))

    def warnings(self, node: Node) -> list[str]:
        cards = (part for profile in self.profiles.get(node, ()) for part in profile.with_supplements())
        return list(dict.fromkeys(warning for card in cards for warning in card.warnings))

    def line_of_field(self, node: Node, keys: tuple[str, ...]) -> int | None:
        """None for the entry's first line, where the faults of the whole entry are too."""
        line = self._line_of(node, *keys)
        return line if node.get(*keys) is not None and line != self._line_of(node) else None

    def _line_of(self, node: Node, *keys: str) -> int:
        return self._document.place(*node.path, *keys).line or 1

    def _read(self, text: str) -> Roster:
        """A slip in a count must not keep the page from answering."""
        roster = self.job.read(as_file(DRAFT, text))
        with self.job.report.catching():
            craft = sum(len(members_of(unit)) or 1 for unit in roster.units)
            limits.check(craft, MOST_UNITS, "units for the page", Place())
            return roster
        return Roster(())

    def _convert(self, unit: Unit[Any]) -> list[Profile]:
        """An entry with a count is converted once."""
        node = self._node_at(unit.place)
        if node not in self.units:
            inside = [member for member in members_of(unit) if member.place.file == DRAFT]
            self.units |= {self._node_at(member.place): member for member in inside} | {node: unit}
            self.profiles[node] = self.job.convert(unit)
        return self.profiles.get(node, [])

    def _node_at(self, place: Place) -> Node:
        return self._nodes.get(place.line or 1, self.root) if place.file == DRAFT else self.root

    def _trace(self, problem: Problem) -> None:
        found = _LINE.match(str(problem.place))
        line = int(found[1]) if found else 0
        node = self._nodes[max((start for start in self._nodes if start <= line), default=1)]
        # A key that follows a force's or a squadron's list is its own, not its last entry's.
        while node.parent and self._is_past(node, line):
            node = node.parent
        elsewhere = not problem.place.file.startswith(DRAFT)
        said = problem if elsewhere else problem._replace(place=Place())
        self.faults[node].append(Fault(str(said), line))

    def _is_past(self, node: Node, line: int) -> bool:
        parent = node.parent or node
        return any(self._line_of(node) < self._line_of(parent, key) <= line for key in parent.data)
