"""The requests that back up and restore the work."""

from datetime import date

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response

from generator.model.source import Source
from generator.web import backup
from generator.web.drops.unpacking import dropped_path
from generator.web.routes.downloads import attachment
from generator.web.work.state import app_state

routes = Blueprint("backup", __name__, url_prefix="/library")


@routes.get("/backup.zip")
def download() -> Response:
    """Give all the work as one file."""
    state, name = app_state(), f"cardwright backup {date.today()}.zip"
    made = backup.make_backup(state, state.store.load())
    state.say("done", f"Saved {name}.", "backup")
    return attachment(name, made)


@routes.post("/restore")
def restore() -> Response:
    """Take in a backup."""
    request.max_content_length = backup.MOST_BYTES
    state, sent = app_state(), request.files["files"]
    report = state.report("backup")
    with report.catching():
        source = Source(dropped_path(sent.filename or ""), sent.read())
        state.say("done", backup.restore_backup(state, state.store.load(), source, report), "backup")
    # What became of the open roster is said here, and not later on its own page.
    state.move_notices("files", "backup")
    return redirect(url_for("folders.library"), 303)
