"""Storing a changed draft, with what Undo needs."""

import json

from generator.model import limits
from generator.model.errors import Place
from generator.web.review import MOST_UNITS, spelled_out
from generator.web.state import AppState, UndoStep
from generator.web.tree import tree_of
from generator.web.workspace import Data, Workspace


def commit(state: AppState, work: Workspace, job: str, before: UndoStep | None, rearranged: bool) -> None:
    nodes = list(tree_of(work.drafts[job]).walk())
    limits.check(len(nodes) - 1, MOST_UNITS, "entries for the page", Place())
    limits.check(max(node.path.count("forces") for node in nodes), limits.FORCE_LEVELS, "forces", Place())
    # Nothing is stored that the page could not read back.
    spelled_out(work.drafts[job])
    work.revisions[job] += rearranged
    state.store.save(work)
    history = state.history[job]
    # The keystrokes in one field are one step.
    typing_on = before and before.field and history and history[-1].field == before.field
    if before and not typing_on and before.draft != json.dumps(work.drafts[job]):
        history.append(before)


def replace_draft(state: AppState, work: Workspace, job: str, data: Data) -> None:
    if job != "cards" and tree_of(work.drafts[job]).children:
        state.say("done", f"Undo brings back the {job} that was here.", "files")
    work.drafts[job] = data
