"""The play screen, and the requests by which it records marks."""

from typing import Any

from flask import Blueprint, abort, render_template, request, send_from_directory
from markupsafe import Markup
from werkzeug import Response

from generator.render.output.screen import FOLDER, SCRIPTS, STYLES, render_screen
from generator.web.changes.marks import MarkRequest, record_marks
from generator.web.views import play
from generator.web.work.drafts import open_draft
from generator.web.work.state import app_state
from generator.web.work.workspace import JOBS, Workspace

routes = Blueprint("play", __name__)


@routes.get("/screen/<name>", endpoint="static")
def shared_file(name: str) -> Response:
    """Give a file that the page shares with the tablet file."""
    return send_from_directory(FOLDER, name) if name in (*SCRIPTS, *STYLES) else abort(404)


@routes.get("/play")
def screen() -> str:
    """Show the play screen, with the units of the draft that is asked for or else of the open roster."""
    work = app_state().store.load()
    job = _choose_job(work)
    game = play.describe_game(app_state(), work, job, request.args.get("at"))
    if not game["units"]:
        return render_template("play-empty.html", job="play")
    title = open_draft(work, job).title
    actions = Markup(render_template("play-actions.html", job=job, work=work))
    return render_template("play.html", title=title, screen=render_screen(title, game, actions))


@routes.get("/play/game")
def game() -> dict[str, Any]:
    """Give the screen's data again, unless the draft still has the `stamp` that the screen knows."""
    work = app_state().store.load()
    job = _choose_job(work)
    if request.args.get("stamp") == work.stamp_of(job):
        return {}
    return play.describe_game(app_state(), work, job)


@routes.get("/play/cards")
def cards() -> str:
    """Draw one unit's cards as they now stand."""
    work = app_state().store.load()
    return play.draw_cards(app_state(), work, _choose_job(work), request.args.get("unit", ""))


@routes.post("/play/mark")
def mark() -> dict[str, Any]:
    """Record one step, and give its unit as it then stands."""
    state, work = app_state(), app_state().store.load()
    job = _choose_job(work)
    asked = MarkRequest.read(request.form)
    # That is no fault in a step that is recorded already.
    was_behind = asked.stamp != work.stamp_of(job)
    units = play.describe_units(record_marks(state, work, job, asked).list_units())
    return {"stamp": work.stamp_of(job), "units": units, "was_behind": was_behind}


def _choose_job(work: Workspace) -> str:
    if (asked := request.args.get("job")) in JOBS:
        return str(asked)
    return next((job for job in reversed(JOBS) if open_draft(work, job).root.children), "roster")
