"""Saved rosters and squadrons. Whatever takes the place of one puts it on the shelf, so none is lost."""

from dataclasses import replace
from datetime import datetime

from generator.model.errors import CardwrightError
from generator.web.work.drafts import Draft, check_fits, open_draft
from generator.web.work.state import AppState, store_draft
from generator.web.work.workspace import Shelved, Workspace, blank


def shelve(state: AppState, work: Workspace, draft: Draft) -> str:
    """Put a draft on the shelf, and give its key there. The work has yet to be stored."""
    check_fits(draft)
    key = state.store.shelve(draft.data)
    units = sum(entry.count for entry in draft.roster.all_entries() if not entry.is_squadron)
    when = datetime.now().astimezone().strftime("%d %b %Y, %H:%M").lstrip("0")
    work.shelf[key] = Shelved(draft.job, draft.title, units, when)
    return key


def open_instead(state: AppState, work: Workspace, draft: Draft, *, as_other_side: bool = False) -> None:
    """Make this the draft of its job. The one that was open is shelved, with its steps for Undo."""
    job, current = draft.job, open_draft(work, draft.job)
    check_fits(draft)
    is_worth_keeping = current.data not in (blank(job), draft.data)
    key = shelve(state, work, current) if is_worth_keeping or as_other_side else ""
    if job == "roster":
        work.other_side = key if as_other_side else ""
    store_draft(state, work, draft, rearranged=True, undoable=False)
    history = state.history.pop(job, None)
    if key and history:
        state.history[key] = history
    if key and not as_other_side:
        state.say("done", f"{current.title} is kept under Saved.", "files")


def take_down(state: AppState, work: Workspace, key: str) -> None:
    """Open a shelved draft. If it is the other side, the two change places."""
    draft = shelved_draft(state, work, key)
    del work.shelf[key]
    open_instead(state, work, draft, as_other_side=key == work.other_side)
    if key in state.history:
        state.history[draft.job] = state.history.pop(key)
    state.store.discard(key)


def shelve_copy(state: AppState, work: Workspace, job: str) -> None:
    """Shelve the open draft as it now stands, and leave it open."""
    draft = open_draft(work, job)
    key = shelve(state, work, draft)
    work.shelf[key] = replace(work.shelf[key], name=f"{draft.title} (copy)")
    state.store.save(work)
    state.say("done", f"A copy of {draft.title} is kept under Saved.", "files")


def delete(state: AppState, work: Workspace, key: str) -> None:
    """Take a draft off the shelf for good."""
    name = find_shelved(work, key).name
    del work.shelf[key]
    if work.other_side == key:
        work.other_side = ""
    state.store.save(work)
    state.store.discard(key)
    state.say("done", f"Deleted {name}.", "files")


def set_other_side(state: AppState, work: Workspace, key: str) -> None:
    """Have the open roster face a shelved one or, without a key, none."""
    if key and find_shelved(work, key).job != "roster":
        raise CardwrightError("A squadron is not a side.", "Add it to a roster first.")
    work.other_side = key
    state.store.save(work)


def shelved_draft(state: AppState, work: Workspace, key: str) -> Draft:
    """Read a draft from the shelf."""
    return Draft.of(find_shelved(work, key).job, state.store.shelved(key), owner=key)


def find_shelved(work: Workspace, key: str) -> Shelved:
    """Give what the shelf says of a draft, which another tab may have taken."""
    if key not in work.shelf:
        raise CardwrightError("That was opened or deleted in another tab.", "Here is what is saved now.")
    return work.shelf[key]
