"""What each control does to a draft. Every edit gives the address of the entry to show next."""

import json
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any, NamedTuple

from generator.model.document import Document, to_keyword
from generator.model.errors import CardwrightError
from generator.model.resources import DESIGNS
from generator.model.unit import SQUADRON_KINDS
from generator.pipeline.sources import read_file
from generator.rules.registry import RULESETS
from generator.web import finder
from generator.web.drafts import commit, replace_draft
from generator.web.embedding import as_entry
from generator.web.review import Review
from generator.web.state import AppState, UndoStep
from generator.web.tree import FORCE_LISTS, Node, tree_of
from generator.web.workspace import Workspace, blank

# After these, an address may mean another entry than it did.
REARRANGING = ("remove", "up", "down", "move", "copy", "clear", "sample", "undo")
# These do no harm from a tab that is behind.
ADDING = ("add", "add_force", "add_squadron")


class Edit(NamedTuple):
    state: AppState
    work: Workspace
    job: str
    root: Node
    node: Node
    form: Mapping[str, str]


def apply(state: AppState, work: Workspace, job: str, form: Mapping[str, str]) -> str | None:
    action, root = form.get("do", ""), tree_of(work.drafts[job])
    node = root.find(form.get("at", ""))
    behind = action not in ADDING and form.get("revision") != str(work.revisions[job])
    if node is None or behind or action not in EDITS or (action in OF_AN_ENTRY and node is root):
        cause = "The list had changed since this page showed it, perhaps in another tab."
        raise CardwrightError(cause, "Here it is as it stands: make that change again.")
    before = UndoStep(json.dumps(root.data), f"{node.address} {form['field']}" if "field" in form else "")
    address = EDITS[action](Edit(state, work, job, root, node, form))
    commit(state, work, job, None if action == "undo" else before, action in REARRANGING)
    return address


def holder_of(node: Node, kind: str = "") -> tuple[Node, str]:
    """The list that a new unit of this kind joins while `node` is selected."""
    holder = node.parent if node.sort == "unit" and node.parent else node
    if holder.sort == "force":
        return holder, "units"
    fellows = {other for rules in RULESETS.values() if kind in rules.kinds for other in rules.kinds}
    return holder, max(
        SQUADRON_KINDS, key=lambda key: (bool(holder.get(key)), SQUADRON_KINDS[key] in fellows)
    )


def _set(edit: Edit) -> str:
    keys, form = edit.form.get("field", "").split("\t")[:3], edit.form
    text = form.get("value", "")
    value: Any = text if text.strip() else None
    if "item" in form:
        others = [item for item in edit.node.items(*keys) if to_keyword(item) != to_keyword(form["item"])]
        value = [*others, form["item"]] if value else others
    elif keys[-1] == "notes":
        value = [line for line in text.splitlines() if line.strip()]
    if edit.node.path or to_keyword(keys[0]) != "kind":
        edit.node.set(keys, value)
    return edit.node.address


def _add(edit: Edit) -> str:
    library = edit.state.library(edit.work)
    found = finder.picked(library, edit.form)
    holder, key = holder_of(edit.root if edit.job == "cards" else edit.node, found.kind)
    return holder.append(key, finder.entry_for(library, found, edit.form.get("rules", "")))


def _force_of(node: Node) -> Node:
    return node if node.sort == "force" or not node.parent else _force_of(node.parent)


def _add_force(edit: Edit) -> str:
    number = sum(node.sort == "force" for node in edit.root.walk())
    return edit.root.append("forces", {"name": f"Force {number}"})


def _add_squadron(edit: Edit) -> str:
    """The squadron builder's, if that is asked for, or else an empty one."""
    built = edit.work.drafts["squadron"] if edit.form.get("built") else blank("squadron")
    return _force_of(edit.node).append("units", as_entry(built))


def _remove(edit: Edit) -> str | None:
    node = edit.node
    node.remove()
    if not node.siblings and node.parent:
        node.parent.set([str(node.path[-2])], None)
        return node.parent.address or None
    return _address(node, min(node.index, len(node.siblings) - 1))


def _shift(node: Node, step: int) -> str:
    target = min(max(node.index + step, 0), len(node.siblings) - 1)
    node.siblings.insert(target, node.siblings.pop(node.index))
    return _address(node, target)


def _copy(edit: Edit) -> str:
    edit.node.siblings.insert(edit.node.index + 1, deepcopy(edit.node.data))
    return _address(edit.node, edit.node.index + 1)


def _address(sibling: Node, index: int) -> str:
    return f"{sibling.address.rpartition('.')[0]}.{index}"


def destinations(root: Node, node: Node) -> list[Node]:
    inside = set(node.walk())
    sorts = ("force", "squadron") if node.sort == "unit" else ("force",)
    return [other for other in root.walk() if other.sort in sorts and other not in inside]


def _move(edit: Edit) -> str:
    node, target = edit.node, edit.root.find(edit.form.get("to"))
    if target is None or target not in destinations(edit.root, node):
        return node.address
    data = node.mapping()
    unit = Review(edit.root.data, edit.state.job(edit.work)).units.get(node)
    key = FORCE_LISTS[1] if node.sort == "force" else holder_of(target, unit.design.kind if unit else "")[1]
    target.append(key, data)
    _remove(edit)
    return next(moved.address for moved in tree_of(edit.root.data).walk() if moved.data is data)


def _repair(edit: Edit) -> str:
    for node in edit.node.walk():
        node.set(["damage"], None)
        node.set(["pilot", "hits"], None)
        if to_keyword(node.text("status")) == "destroyed":
            node.set(["status"], None)
    return edit.node.address


def _sample(edit: Edit) -> None:
    campaign = Document(read_file(DESIGNS / "campaign.yaml").text(), "campaign").data
    if edit.job == "squadron":
        entry = next(node.data for node in tree_of(campaign).walk() if node.sort == "squadron")
        campaign = {**blank("squadron"), "name": entry.pop("squadron"), **entry}
    replace_draft(edit.state, edit.work, edit.job, campaign)


def _undo(edit: Edit) -> str:
    if history := edit.state.history[edit.job]:
        edit.work.drafts[edit.job] = json.loads(history.pop().draft)
    return edit.form.get("selected", "")


OF_AN_ENTRY: dict[str, Callable[[Edit], str | None]] = {
    "remove": _remove,
    "up": lambda edit: _shift(edit.node, -1),
    "down": lambda edit: _shift(edit.node, 1),
    "copy": _copy,
    "move": _move,
}
EDITS: dict[str, Callable[[Edit], str | None]] = {
    **OF_AN_ENTRY,
    "set": _set,
    "add": _add,
    "add_force": _add_force,
    "add_squadron": _add_squadron,
    "repair": _repair,
    "clear": lambda edit: replace_draft(edit.state, edit.work, edit.job, blank(edit.job)),
    "sample": _sample,
    "undo": _undo,
}
