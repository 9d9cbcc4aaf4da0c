"""The requests that open, copy and delete saved rosters, and that choose the other side."""

from flask import Blueprint, abort, request
from werkzeug import Response

from generator.web.routes.pages import back_to, selecting
from generator.web.work import shelf
from generator.web.work.state import app_state

routes = Blueprint("shelf", __name__)


@routes.post("/<any(roster, squadron):job>/shelf")
def change(job: str) -> Response:
    """Do what a control of the Saved menu asks for."""
    state, work = app_state(), app_state().store.load()
    action, key = request.form["do"], request.form.get("key", "")
    if action not in ("new_side", "open", "copy", "delete", "face"):
        abort(400)
    with state.report("files").catching():
        if action == "new_side":
            shelf.start_other_side(state, work)
        elif action == "open":
            shelf.take_down(state, work, key)
        elif action == "copy":
            shelf.shelve_copy(state, work, job)
        elif action == "delete":
            shelf.delete(state, work, key)
        else:
            shelf.set_other_side(state, work, key)
    return back_to(job, selecting(None) if action in ("new_side", "open") else {})
