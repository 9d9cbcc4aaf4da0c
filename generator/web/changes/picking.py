"""From a result of the search to an entry of a roster."""

from collections.abc import Mapping
from dataclasses import replace

from generator.games.registry import KINDS, rulesets_for
from generator.model.nested import value_at
from generator.model.roster import RosterEntry
from generator.pipeline.library.entries import LibraryEntry
from generator.pipeline.rosters.library_entries import entry_for
from generator.web.views import customised, finder
from generator.web.work.converted_draft import ConvertedDraft
from generator.web.work.state import AppState
from generator.web.work.tree import Node, tree_of
from generator.web.work.workspace import Workspace


def find_picked(state: AppState, work: Workspace, asked: Mapping[str, str]) -> LibraryEntry:
    """Find the design that a request names, among those that were customised or else in the library."""
    own = (each for each in customised.list_customised(work) if finder.version(each) == asked.get("version"))
    return next(own, None) or finder.picked(state.library(work), asked)


def make_entry(state: AppState, work: Workspace, found: LibraryEntry, rules: str = "") -> RosterEntry:
    """Make the entry for a design, under these rules if they have a card for it."""
    fits = found.kind and any(ruleset.name == rules for ruleset in rulesets_for(KINDS[found.kind]))
    own = customised.list_customised(work).get(found)
    entry = customised.make_fresh(own) if own else entry_for(state.library(work), found)
    return replace(entry, rules=rules if fits else None)


def find_listed(state: AppState, work: Workspace, found: LibraryEntry, review: ConvertedDraft) -> Node | None:
    """Find the last entry of a list that is a single unit of this design."""
    wanted = tree_of(make_entry(state, work, found)).data

    def has_design(node: Node) -> bool:
        is_alike = all(value_at(node.data, key) == wanted.get(key) for key in ("design", "catalogue"))
        return node.text("count") in ("", "1") and (is_alike or node.text("design") == found.file)

    return next(filter(has_design, reversed(review.entries)), None)
