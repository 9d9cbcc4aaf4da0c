"""Saved rosters and squadrons. Whatever takes the place of one puts it on the shelf, so none is lost."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from time import time

from generator.model.errors import CardwrightError
from generator.web.work.drafts import Draft, check_fits, open_draft
from generator.web.work.state import AppState, store_draft
from generator.web.work.workspace import Shelved, Workspace, blank, format_time


def shelve(state: AppState, work: Workspace, draft: Draft, remark: str = "") -> str:
    """Shelve a draft on a line unlike any other, and give its key. The work has yet to be stored."""
    check_fits(draft)
    key = state.store.shelve(draft.data)
    taken = {kept.name for kept in work.shelf.values() if kept.job == draft.job}
    name = next(name for name in _list_names(draft.title, remark) if name not in taken)
    work.shelf[key] = Shelved(draft.job, name, draft.unit_count, format_time(time()))
    return key


def open_instead(
    state: AppState, work: Workspace, draft: Draft, *, as_other_side: bool = False, copy_key: str = ""
) -> None:
    """Make this the draft of its job. The one that was open is shelved, with its steps for Undo.

    `copy_key` is that of the kept copy from which the draft comes, if it does.
    """
    job, current = draft.job, open_draft(work, draft.job)
    is_vacant_side = job == "roster" and bool(work.other_side) and not current.roster.children
    if is_vacant_side and not (as_other_side or copy_key) and draft.roster.budget is None:
        draft = Draft(job, replace(draft.roster, budget=current.roster.budget))
    check_fits(draft)
    is_empty = (_without_budget(current) if is_vacant_side else current).data == blank(job)
    is_reopened = current.data == draft.data and not copy_key
    key = _put_away(state, work, current) if as_other_side or not (is_empty or is_reopened) else ""
    if as_other_side:
        work.set_other_side(key, is_switch=bool(work.other_side))
    elif job == "roster" and work.other_side and not (is_vacant_side or is_reopened):
        other = find_shelved(work, work.other_side).name
        state.say(
            "warning",
            f"{other} is no longer the other side. To choose another, use “Play against” under Saved.",
            "files",
        )
        work.set_other_side("")
    work.set_opened_copy(job, copy_key)
    store_draft(state, work, draft, rearranged=True, undoable=False)
    state.moves.forget(job)
    history = state.history.pop(job, None)
    if key and history:
        state.history[key] = history
    if key and not as_other_side:
        state.say("done", f"{work.shelf[key].name} is kept under Saved.", "files")


def start_other_side(state: AppState, work: Workspace) -> None:
    """Open an empty roster against the one that is open, with the same budget."""
    work.set_other_side("")
    budget = open_draft(work, "roster").roster.budget
    empty = Draft.of("roster", blank("roster")).roster
    open_instead(state, work, Draft("roster", replace(empty, budget=budget)), as_other_side=True)


def take_down(state: AppState, work: Workspace, key: str) -> None:
    """Open a shelved draft. If it is the other side, the two change places. A kept copy stays as it is."""
    draft, kept, is_other_side = shelved_draft(state, work, key), work.shelf[key], key == work.other_side
    if kept.name.startswith(f"{draft.title} (copy"):
        open_instead(state, work, draft, as_other_side=is_other_side, copy_key=key)
        said = f"This is {draft.title} as it was on {kept.when}. No change here alters the copy under Saved."
        state.say("done", said, "files")
        return
    del work.shelf[key]
    open_instead(state, work, draft, as_other_side=is_other_side)
    if key in state.history:
        state.history[draft.job] = state.history.pop(key)
    state.store.discard(key)


def shelve_copy(state: AppState, work: Workspace, job: str) -> None:
    """Shelve the open draft as it now stands, and leave it open."""
    draft = open_draft(work, job)
    shelve(state, work, draft, "copy")
    state.store.save(work)
    state.say("done", f"A copy of {draft.title} is kept under Saved.", "files")


def delete(state: AppState, work: Workspace, key: str) -> None:
    """Take a draft off the shelf for good."""
    name = find_shelved(work, key).name
    del work.shelf[key]
    if work.other_side == key:
        work.set_other_side("")
    state.store.save(work)
    state.store.discard(key)
    state.say("done", f"Deleted {name}.", "files")


def set_other_side(state: AppState, work: Workspace, key: str) -> None:
    """Have the open roster face a shelved one or, without a key, none."""
    if key and shelved_draft(state, work, key).job != "roster":
        raise CardwrightError("A squadron is not a side.", "Add it to a roster first.")
    work.set_other_side(key)
    state.store.save(work)


def shelved_draft(state: AppState, work: Workspace, key: str) -> Draft:
    """Read a draft from the shelf."""
    kept = find_shelved(work, key)
    draft = Draft.of(kept.job, state.store.shelved(key, kept.name), owner=key)
    if kept.job == "squadron" and not any(entry.is_squadron for entry in draft.roster.entries):
        raise CardwrightError(f"The saved file of {kept.name} holds no squadron.", "Delete it under Saved.")
    return draft


def readable_drafts(state: AppState, work: Workspace) -> dict[str, Draft]:
    """Read all that is on the shelf, by key. One that is damaged says so when it is opened, and not here."""
    drafts = {}
    for key in work.shelf:
        with suppress(CardwrightError):
            drafts[key] = shelved_draft(state, work, key)
    return drafts


def other_side_of(state: AppState, work: Workspace, draft: Draft, beside: str) -> list[Draft]:
    """List the roster that a draft faces, if any. If that cannot be read, say so on the page."""
    if draft.job == "roster" and work.other_side:
        with state.report(beside).catching():
            return [shelved_draft(state, work, work.other_side)]
    return []


def find_shelved(work: Workspace, key: str) -> Shelved:
    """Give what the shelf says of a draft, which another tab may have taken."""
    if key not in work.shelf:
        raise CardwrightError("That was opened or deleted in another tab.", "Here is what is saved now.")
    return work.shelf[key]


def _put_away(state: AppState, work: Workspace, draft: Draft) -> str:
    """Shelve the open draft, and give its key. A copy that was only looked at is there already."""
    copy_key = work.opened_copy(draft.job)
    with suppress(CardwrightError):
        copy = shelved_draft(state, work, copy_key)
        if copy.data == draft.data:
            return copy_key
        if copy.title == draft.title:
            return shelve(state, work, draft, "from the copy")
    return shelve(state, work, draft)


def _without_budget(draft: Draft) -> Draft:
    return Draft(draft.job, replace(draft.roster, budget=None))


def _list_names(title: str, remark: str) -> Iterator[str]:
    yield f"{title} ({remark})" if remark else title
    yield from (f"{title} ({remark} {number})" if remark else f"{title} ({number})" for number in count(2))
