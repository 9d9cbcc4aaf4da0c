"""Recording a tap on the previewed card."""

from collections.abc import Mapping

from flask import Blueprint, abort, request, send_file
from werkzeug import Response

from generator.formats.readers import SUFFIXES
from generator.model.errors import CardwrightError
from generator.pipeline.rosters.embedding import embed_named_files
from generator.pipeline.rosters.marking import Target, check_cleared, find_target, mark_target, single_out
from generator.render.output.svg import CARD_STYLE, TAPPING
from generator.web.routes import pages
from generator.web.work.drafts import DRAFT, Draft, open_draft
from generator.web.work.state import AppState, app_state, store_draft
from generator.web.work.workspace import Workspace

routes = Blueprint("tapping", __name__)
SHARED = {path.name: path for path in (CARD_STYLE, TAPPING)}
CHANGED = "That tap was not recorded, as the card had changed, perhaps in another tab.", "Tap it again."


@routes.get("/tablet/<name>", endpoint="static")
def shared_file(name: str) -> Response:
    """Give a file that the page shares with the tablet file."""
    return send_file(SHARED.get(name) or abort(404))


@routes.post(f"/{pages.JOB}/tap")
def tap(job: str) -> Response:
    """Cross off so many boxes of one track. It is a count, so sending it twice does no harm."""
    state, work = app_state(), app_state().store.load()
    if request.form.get("revision") != str(work.revisions[job]):
        raise CardwrightError(*CHANGED)
    before = open_draft(work, job)
    draft = _with_own_members(before, request.form.get("at", ""), state, work)
    target, count = _find_target(draft, request.form, state, work), request.form.get("count", -1, int)
    if not 0 <= count <= target.mark.size:
        raise CardwrightError(*CHANGED)
    if count == target.mark.crossed:
        return pages.back_to(job, {})
    marked = Draft(job, mark_target(draft.roster, target, count))
    if count < target.mark.crossed:
        check_cleared(_find_target(marked, request.form, state, work).mark, count)
    was_split = sum(1 for _ in marked.root.walk()) > sum(1 for _ in before.root.walk())
    store_draft(state, work, marked, rearranged=was_split)
    selected = before.root.find(request.args.get("at"))
    return pages.back_to(job, {"at": marked.root.address_of(selected.item.id)} if selected else {})


def _find_target(draft: Draft, form: Mapping[str, str], state: AppState, work: Workspace) -> Target:
    node, index = draft.root.find(form.get("at", "")), form.get("profile", "")
    if node is None or not (index.isdecimal() and len(index) < 4):
        raise CardwrightError(*CHANGED)
    profiles = state.as_shown(draft, work).profiles(node)
    if target := find_target(profiles, int(index), form.get("track", "")):
        return target
    raise CardwrightError(*CHANGED)


def _with_own_members(draft: Draft, address: str, state: AppState, work: Workspace) -> Draft:
    """Write out a squadron that is named by its file, so that its members have entries to mark."""
    node = draft.root.find(address)
    if node is None or node.sort != "unit" or not node.text("design").lower().endswith(SUFFIXES):
        return draft
    profiles = state.as_shown(draft, work).profiles(node)
    if all(each.unit.entry_id == node.item.id for profile in profiles for each in profile.single_units):
        return draft
    roster, entry_id = single_out(draft.roster, node.item.id, 0)
    return Draft(draft.job, embed_named_files(roster, DRAFT, state.uploads(work), [entry_id]))
