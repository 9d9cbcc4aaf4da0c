"""What each control does to a draft. The changes themselves are those of `pipeline.editing`."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from generator.formats.quoting import quote_some
from generator.games.registry import KINDS, squadron_kind_for
from generator.model.damage import Repair
from generator.model.document import Document
from generator.model.errors import CardwrightError
from generator.model.resources import DESIGNS
from generator.model.roster import Force, Roster, RosterEntry
from generator.model.roster_tree import Item, map_all_entries
from generator.model.text import number_if_taken
from generator.pipeline.files.sources import read_file
from generator.pipeline.rosters import editing
from generator.pipeline.rosters.carriers import keep_aboard
from generator.pipeline.rosters.repairing import repair_roster
from generator.pipeline.rosters.selection import Selection
from generator.rules.profile import Profile
from generator.web.changes import picking
from generator.web.changes.field_edits import set_field
from generator.web.views import pilots
from generator.web.work.converted_draft import ConvertedDraft
from generator.web.work.drafts import DRAFT, Draft, open_draft
from generator.web.work.shelf import open_instead
from generator.web.work.state import AppState, open_to_change, store_draft
from generator.web.work.tree import Node
from generator.web.work.workspace import Workspace, blank

# After these, an address may mean another entry than it did.
REARRANGING = ("remove", "up", "down", "move", "copy", "clear", "sample", "undo", "drop_spare", "seat")
# What these replace is shelved, but for the print list.
REPLACING = ("clear", "sample")
# These give a roster whose entries are not those of the one before.
UNRELATED = (*REPLACING, "undo")
# These do no harm from a tab that is behind.
HARMLESS = ("add", "add_force", "add_squadron", "sample")


class EditRequest(NamedTuple):
    """One request to change a draft, at one of its nodes."""

    state: AppState
    work: Workspace
    draft: Draft
    node: Node
    form: Mapping[str, str]

    @property
    def roster(self) -> Roster:
        """The draft's roster, as it is before the change."""
        return self.draft.roster

    def review(self) -> ConvertedDraft:
        """Give what the page shows of the draft, before the change."""
        return self.state.as_shown(self.draft, self.work)

    def profile(self) -> Profile | None:
        """Give the profile of this node's entry."""
        return self.review().profile(self.node)


class EditResult(NamedTuple):
    """The changed roster, and the force or entry to show next."""

    roster: Roster
    selected: Item | None = None
    # Whether addresses have changed, although the edit is none of the `REARRANGING`.
    rearranged: bool = False


def apply(
    state: AppState,
    work: Workspace,
    job: str,
    form: Mapping[str, str],
    offered: Mapping[str, Callable[[EditRequest], EditResult]] | None = None,
) -> str | None:
    """Carry out the edit that a form asks for, of `offered` or `EDITS`. Give the address to show next."""
    offered = offered or EDITS
    action, draft = form.get("do", ""), open_to_change(state, work, job)
    node = node_at(draft, work, form)
    if action not in offered or (action in OF_AN_ENTRY and not node.path):
        raise _behind_error()
    roster, selected, rearranged = offered[action](EditRequest(state, work, draft, node, form))
    if action not in UNRELATED:
        roster = keep_aboard(draft.roster, roster, DRAFT, state.job(work))
    changed, field = Draft(job, roster), f"{node.address} {form['field']}" if "field" in form else ""
    if action in REPLACING and job != "cards":
        open_instead(state, work, changed)
        return None
    rearranged = rearranged or action in REARRANGING
    store_draft(state, work, changed, rearranged=rearranged, field=field, undoable=action != "undo")
    return changed.root.address_of(selected.id) if selected else form.get("selected")


def node_at(draft: Draft, work: Workspace, form: Mapping[str, str]) -> Node:
    """Find the node that a form is about, unless its tab is behind and may mean another."""
    node = draft.root.find(form.get("at", ""))
    behind = form.get("do") not in HARMLESS and form.get("revision") != str(work.revisions[draft.job])
    if node is None or behind:
        raise _behind_error()
    return node


def _behind_error() -> CardwrightError:
    cause = "The list had changed since this page showed it, perhaps in another tab."
    return CardwrightError(cause, "The page now shows it as it is, so make your change again.")


def holder_of(node: Node) -> Node:
    """Give the force or squadron that a new unit joins while `node` is selected."""
    return node.parent if node.sort == "unit" and node.parent else node


def destinations(root: Node, node: Node) -> list[Node]:
    """List the forces and squadrons that a node can be moved to."""
    inside = set(node.walk())
    sorts = ("force", "squadron") if node.sort == "unit" else ("force",)
    return [other for other in root.walk() if other.sort in sorts and other not in inside]


def _set(edit: EditRequest) -> EditResult:
    review = partial(edit.state.as_shown, work=edit.work)
    return EditResult(set_field(edit.draft, edit.node, edit.form, review), edit.node.item)


def _add(edit: EditRequest) -> EditResult:
    found = picking.find_picked(edit.state, edit.work, edit.form)
    entry = picking.make_entry(edit.state, edit.work, found, edit.form.get("rules", ""))
    holder = holder_of(edit.draft.root if edit.draft.job == "cards" else edit.node)
    kind = squadron_kind_for(KINDS.get(found.kind))
    return EditResult(editing.add(edit.roster, holder.item.id, entry, kind), entry)


def _add_force(edit: EditRequest) -> EditResult:
    force = Force(name=f"Force {sum(node.sort == 'force' for node in edit.draft.root.walk())}")
    return EditResult(editing.add(edit.roster, edit.roster.id, force), force)


def _add_squadron(edit: EditRequest) -> EditResult:
    """Add the squadron builder's, if that is asked for, or else an empty one."""
    built = (
        open_draft(edit.work, "squadron")
        if edit.form.get("built")
        else Draft.of("squadron", blank("squadron"))
    )
    force, squadron = edit.node, editing.copy_of(built.roster.entries[0])
    while force.sort != "force" and force.parent:
        force = force.parent
    holder = force.item if force.sort == "force" else edit.roster
    return EditResult(editing.add(edit.roster, holder.id, squadron), squadron)


def _remove(edit: EditRequest) -> EditResult:
    node = edit.node
    others = [sibling for sibling in node.siblings if sibling is not node]
    nearest = others[min(node.index, len(others) - 1)] if others else node.parent
    return EditResult(
        editing.remove(edit.roster, node.item.id), nearest.item if nearest and nearest.path else None
    )


def _shift(edit: EditRequest, steps: int) -> EditResult:
    return EditResult(editing.shift(edit.roster, edit.node.item.id, steps), edit.node.item)


def _copy(edit: EditRequest) -> EditResult:
    copy = editing.copy_of(edit.node.item)
    if isinstance(copy, Force) and copy.name:
        taken = {force.name for force, _ in edit.roster.all_forces()}
        copy = replace(copy, name=number_if_taken(copy.name, taken))
    return EditResult(editing.insert_after(edit.roster, edit.node.item.id, copy), copy)


def _move(edit: EditRequest) -> EditResult:
    root, item = edit.draft.root, edit.node.item
    target = root.find(edit.form.get("to"))
    if target is None or target not in destinations(root, edit.node):
        return EditResult(edit.roster, item)
    profile = edit.profile()
    kind = squadron_kind_for(profile.unit.design.kind if profile else None)
    return EditResult(editing.move(edit.roster, item, target.item.id, kind), item)


def _repair(edit: EditRequest, level: Repair) -> EditResult:
    """Repair as between games. The whole roster is converted, as a force hands down its catalogue."""
    item, job = edit.node.item, edit.state.job(edit.work)
    whole = Draft(edit.draft.job, repair_roster(edit.roster, DRAFT, job, level))
    repaired = next(node.item for node in whole.root.walk() if node.item.id == item.id)
    profiles = (edit.review().profile(node) for node in edit.node.walk() if node.sort == "unit")
    if wrecks := [each.label for each in profiles if each and each.condition.is_destroyed]:
        remedy = "To rebuild one, select it and press “Bring back, undamaged”."
        edit.state.say("warning", f"Wrecks are not repaired: {quote_some(wrecks)}. {remedy}", "tools")
    elif repaired == item:
        edit.state.say("done", "There is nothing here that can be repaired.", "tools")
    return EditResult(editing.update(edit.roster, item.id, lambda _: repaired), item)


def _rebuild(edit: EditRequest) -> EditResult:
    """Restore the wreck that is selected. A pilot who was killed leaves it, and is not revived."""
    item, job = edit.node.item, edit.state.job(edit.work)
    only = Selection(entry_ids={node.item.id for node in edit.node.walk()})
    rebuilt = repair_roster(edit.roster, DRAFT, job, Repair.REBUILD, only)
    for spare in set(rebuilt.all_spare_pilots()) - set(edit.roster.all_spare_pilots()):
        name = spare.pilot.name or spare.pilot.callsign
        edit.state.say("warning", f"{name} was killed, and is now listed with the spare pilots.", "tools")
    return EditResult(rebuilt, item)


def _use_list_rules(edit: EditRequest) -> EditResult:
    return EditResult(map_all_entries(edit.roster, lambda entry: replace(entry, rules=None)))


def _change_force(edit: EditRequest, change: Callable[[Force], Force]) -> EditResult:
    if edit.node.sort != "force":
        raise _behind_error()
    return EditResult(editing.update(edit.roster, edit.node.item.id, change), edit.node.item)


def _set_spare(edit: EditRequest) -> EditResult:
    position, _, key = edit.form.get("field", "").partition("\t")
    text = edit.form.get("value", "")
    return _change_force(edit, lambda force: pilots.change_spare(force, position, key, text))


def _seat(edit: EditRequest) -> EditResult:
    spares = {spare.address: spare for spare in pilots.spares_in(edit.draft.root)}
    spare, entry = spares.get(edit.form.get("to", "")), edit.node.item
    if spare is None or not isinstance(entry, RosterEntry):
        raise _behind_error()
    return EditResult(pilots.seat(edit.roster, entry, spare), entry)


def _clear(edit: EditRequest) -> EditResult:
    return EditResult(Draft.of(edit.draft.job, blank(edit.draft.job)).roster)


def _sample(edit: EditRequest) -> EditResult:
    text = read_file(DESIGNS / "campaign.yaml").text()
    campaign = Draft.of("roster", Document(text, "campaign").data).roster
    if edit.draft.job != "squadron":
        return EditResult(campaign)
    return EditResult(Roster(entries=(next(entry for entry, _ in campaign.listed() if entry.is_squadron),)))


def _undo(edit: EditRequest) -> EditResult:
    history = edit.state.history[edit.draft.job]
    return EditResult(
        Draft.of(edit.draft.job, json.loads(history.pop().draft)).roster if history else edit.roster
    )


OF_AN_ENTRY: dict[str, Callable[[EditRequest], EditResult]] = {
    "remove": _remove,
    "up": lambda edit: _shift(edit, -1),
    "down": lambda edit: _shift(edit, 1),
    "copy": _copy,
    "move": _move,
    "seat": _seat,
}
EDITS: dict[str, Callable[[EditRequest], EditResult]] = {
    **OF_AN_ENTRY,
    "set": _set,
    "add": _add,
    "add_force": _add_force,
    "add_squadron": _add_squadron,
    "repair_armor": lambda edit: _repair(edit, Repair.ARMOR),
    "repair": lambda edit: _repair(edit, Repair.ALL),
    "revive": _rebuild,
    "use_list_rules": _use_list_rules,
    "add_spare": lambda edit: _change_force(edit, pilots.add_spare),
    "set_spare": _set_spare,
    "drop_spare": _set_spare,
    "clear": _clear,
    "sample": _sample,
    "undo": _undo,
}
