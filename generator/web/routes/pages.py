"""The three jobs: their pages, and the requests that change them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from generator.model.roster import Roster
from generator.model.text import pluralize
from generator.pipeline.library.entries import LibraryEntry
from generator.pipeline.library.names import Library
from generator.pipeline.report import Report
from generator.web.changes import edits, picking
from generator.web.downloads.printing import PUBLICATIONS
from generator.web.views import balance, choosing, customised, fields, finder, preview, print_settings
from generator.web.views.rows import Rows
from generator.web.work.converted_draft import ConvertedDraft
from generator.web.work.drafts import SQUADRON_MEMBERS, Draft, open_draft
from generator.web.work.state import app_state
from generator.web.work.tree import Node
from generator.web.work.workspace import JOBS, Workspace

routes = Blueprint("pages", __name__)
JOB = f"<any({', '.join(JOBS)}):job>"
# With more entries than this, a roster's search shows no results until it is used.
MOST_BELOW_RESULTS = 4


@routes.before_request
def follow_selection() -> Response | None:
    """Keep a tab on the unit that it had selected, if the list has been rearranged since it was shown."""
    job, seen = (request.endpoint or "").removeprefix("pages."), request.args.get("seen", type=int)
    if job not in JOBS or seen is None:
        return None
    state = app_state()
    revision = state.store.load().revisions[job]
    if seen == revision:
        return None
    address = state.moves.follow(job, request.args.get("at", ""), seen, revision)
    is_editing = bool(request.args.get("customise"))
    if is_editing and address is None:
        state.say("warning", "The editor is closed, as another tab has changed or removed its unit.", "list")
    return back_to(job, {"at": address, "customise": address if is_editing else None})


@routes.get("/")
def cards() -> str:
    """Show the search, the print list and a card."""
    state, work = app_state(), app_state().store.load()
    review = state.convert(open_draft(work, "cards"), work)
    found = _results(work, "cards")
    selected = review.root.find(request.args.get("at"))
    selected = selected if selected and selected.sort != "force" else None
    design, shown, report = None, preview.Preview(), Report()
    with report.catching():
        if selected:
            shown = preview.of_entry(review, selected, state, work)
        elif design := _choose_design(work, found):
            shown = _preview_design(design, work)
    shown = shown._replace(errors=[*shown.errors, *(each.message for each in report.problems)])
    is_idle = not (review.entries or "design" in request.args or finder.is_searching(request.args))
    is_welcome = is_idle and design in state.base_library.tiers[-1].entries
    more = {"results": found, "preview": shown, "design": design, "is_welcome": is_welcome}
    return _page("cards", work, review, selected, **more)


@routes.get("/squadron")
def squadron() -> str:
    """Show the squadron builder."""
    state, work = app_state(), app_state().store.load()
    review = state.convert(open_draft(work, "squadron"), work)
    selected = review.root.find(request.args.get("at") or None)
    # A reserve is on none of the squadron's sheets, but has one of its own for the page.
    is_apart = selected is not None and any(each.unit.is_reserve for each in review.profiles(selected))
    shown = preview.of_entry(review, selected if selected and is_apart else review.root, state, work)
    return _page("squadron", work, review, selected, results=_results(work, "squadron"), preview=shown)


@routes.get("/roster")
def roster() -> str:
    """Show the roster, and the card of the entry that is selected or else the summary."""
    state, work = app_state(), app_state().store.load()
    draft = open_draft(work, "roster")
    review = state.convert(draft, work)
    selected = review.root.find(request.args.get("at")) or review.root
    other = balance.convert_other_side(state, work)
    sides = work.in_side_order([review.side, other.side]) if other else [review.side]
    if other:
        review.mark_as(balance.mark_open_side(review.side, other.side, work))
    if selected.sort == "force":
        shown = preview.of_summary(sides, state, work)
    else:
        shown = preview.of_entry(review, selected, state, work)
    builder = open_draft(work, "squadron")
    built = builder.root.children and (builder.roster.name or "the squadron that you built")
    found = _results(work, "roster")
    offered = choosing.list_sides(work, [draft, other.draft] if other else [draft])
    more = {"built": built, "other": other and other.total, "sides": offered}
    return _page("roster", work, review, selected, results=found, preview=shown, **more)


@routes.get(f"/{JOB}/search")
def search(job: str) -> str:
    """Show just the results of a search."""
    return render_template("results.html", job=job, results=_results(app_state().store.load(), job))


@routes.post(f"/{JOB}/edit")
def edit(job: str) -> Response:
    """Change the draft."""
    state, changes = app_state(), {}
    with state.report("list").catching():
        address = edits.apply(state, state.store.load(), job, request.form)
        action = request.form["do"]
        # Only a roster opens what was added: elsewhere, the next click is likely to add another.
        if action not in ("set", "set_spare") and (action != "add" or job == "roster"):
            changes = selecting(address)
        if action == "add" and job == "cards":
            _confirm_added(request.form["design"])
        elif action == "add" and job == "roster" and not finder.is_searching(request.args):
            changes["browse"] = "yes"
    return back_to(job, changes)


@routes.post(f"/<any({', '.join(JOBS)}, reference):job>/settings")
def settings(job: str) -> Response:
    """Change one setting."""
    state, work = app_state(), app_state().store.load()
    name, value = request.form["field"], request.form["value"]
    if value not in print_settings.SETTINGS.get(name, ()):
        abort(400)
    print_settings.change_setting(work, name, value)
    state.store.save(work)
    return redirect(url_for("downloads.references"), 303) if job == "reference" else back_to(job, {})


def selecting(address: str | None) -> dict[str, str | None]:
    """Give the changes to the page's address that show one entry."""
    changes = {"at": address, "design": None, "version": None, "rules": None}
    if not address:
        changes["browse"] = None
    return changes


def back_to(job: str, changes: Mapping[str, str | None]) -> Response:
    """Go to the job's page, with the search and the selection that the request came with."""
    asked = {"seen": None, **request.args.to_dict(), **changes}
    if "at" in changes:
        # An address that the server gives is of the list as it now stands.
        asked["seen"] = changes["at"] and str(app_state().store.load().revisions[job])
    kept = {name: value for name, value in asked.items() if value}
    return redirect(url_for(f"pages.{job}") + (f"?{urlencode(kept)}" if kept else ""), 303)


def draft_of(design: LibraryEntry, work: Workspace) -> Draft:
    """Make a draft of one design from the search, under the rules asked for if they have a card for it."""
    entry = picking.make_entry(app_state(), work, design, request.args.get("rules", ""))
    return Draft("cards", Roster(entries=(entry,)))


def _preview_design(design: LibraryEntry, work: Workspace) -> preview.Preview:
    """Lay out a design from the search. It is in no list, so its faults stand beside its card."""
    state = app_state()
    alone = ConvertedDraft(draft_of(design, work), state.job(work, work.rules_of("cards")))
    entry = alone.entries[0]
    shown = preview.of_entry(alone, entry, state, work)
    return shown._replace(errors=[*shown.errors, *(fault.text for fault in alone.faults[entry])])


def _confirm_added(name: str) -> None:
    """Say beside the card that it is in the print list, which a phone shows far below."""
    listed = open_draft(app_state().store.load(), "cards").unit_count
    app_state().say("done", f"Added {name}. The print list has {pluralize(listed, 'unit')}.", "preview")


def _choose_design(work: Workspace, found: finder.Results) -> LibraryEntry | None:
    """Choose the design whose card is shown while no entry is selected."""
    if "design" in request.args:
        return picking.find_picked(app_state(), work, request.args)
    if not found.shown:
        return None
    if finder.is_searching(request.args):
        return found.shown[0]
    return finder.choose_opening(app_state().library(work), found)


def _results(work: Workspace, job: str) -> finder.Results:
    asked = frozenset((name, value) for name, value in request.args.items() if name not in ("at", "seen"))
    kind, own = SQUADRON_MEMBERS.kind if job == "squadron" else "", tuple(customised.list_customised(work))
    return _search(app_state().library(work), asked, kind, own)


@lru_cache(maxsize=1)
def _search(
    library: Library, asked: frozenset[tuple[str, str]], only_kind: str, own: tuple[LibraryEntry, ...]
) -> finder.Results:
    """Search the library. The result is kept, since every edit shows the same search again."""
    return finder.results(library, dict(asked), only_kind, own)


def _can_undo(job: str) -> bool:
    """Tell whether Undo has a step. In the editor, that must have been made since it was opened."""
    since = request.args.get("opened", 0, int) if request.args.get("customise") else 0
    return app_state().last_change(job) > since


def _page(job: str, work: Workspace, review: ConvertedDraft, selected: Node | None, **more: Any) -> str:
    state = app_state()
    sections = fields.sections(selected, review) if selected and job != "cards" else []
    present = {entry.kind for entry in state.library(work).entries}
    return render_template(
        f"{job}.html",
        job=job,
        work=work,
        review=review,
        selected=selected,
        sections=sections,
        unedited=fields.unedited(selected, sections, review) if selected and sections else [],
        holder=edits.holder_of(selected or review.root),
        destinations=edits.destinations(review.root, selected) if selected else [],
        rows=Rows(open_draft(work, job), review),
        kinds={kind: finder.kind_name(kind) for kind in finder.KIND_RANKS if kind in present},
        only_samples=not state.base_library.tiers[0].entries,
        back_shifts=print_settings.list_back_shifts(work),
        offered_options=print_settings.list_offered(PUBLICATIONS[job], work),
        can_undo=_can_undo(job),
        last_change=state.last_change(job),
        is_long=job == "roster" and len(review.entries) > MOST_BELOW_RESULTS,
        **more,
    )
