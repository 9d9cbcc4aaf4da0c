"""The Library page: the user's folders, and the files that were dropped on the page."""

import os
from pathlib import Path

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from generator.model.errors import CardwrightError, Place
from generator.pipeline.library.adding import add_folder
from generator.pipeline.library.install import INSTALL_FOLDERS
from generator.pipeline.library.saved_index import forget_index
from generator.pipeline.library.settings import editing_folders, saved_folders
from generator.web.state import app_state

routes = Blueprint("folders", __name__, url_prefix="/library")
USUAL_FOLDERS = ("", "Downloads", "Desktop", "Documents", "Games", "Applications")


@routes.get("")
def library() -> str:
    """Show the folders and the dropped files."""
    state, saved = app_state(), saved_folders()
    return render_template(
        "library.html",
        job="library",
        saved=saved,
        for_this_run=state.folders,
        installs=[folder for folder in _installs() if folder.resolve() not in saved],
        designs=len(state.base_library.entries),
        broken=[entry.fault for entry in state.base_library.broken],
        files=sorted(state.store.load().files),
        folder=state.store.folder,
    )


@routes.post("/add")
def add() -> Response:
    """Add a folder. Its path comes from this form alone, which no other site and no upload can send."""
    state, typed = app_state(), request.form["path"]
    report = state.report("folder")
    with report.catching():
        state.say("done", add_folder(_whole_path(typed), report), "folder")
    return _reopened(typed if report.problems else None)


@routes.post("/remove")
def remove() -> Response:
    """Take a folder out of the library."""
    with editing_folders() as folders:
        if (folder := Path(request.form["path"])) in folders:
            folders.remove(folder)
            forget_index(folder)
    return _reopened()


@routes.post("/refresh")
def refresh() -> Response:
    """Index the folders again."""
    app_state().say("done", "The library is up to date.", "folder")
    return _reopened()


@routes.post("/forget")
def forget_file() -> Response:
    """Remove a dropped file."""
    store = app_state().store
    work = store.load()
    work.files.pop(request.form["name"], None)
    store.save(work)
    store.tidy(work)
    return redirect(url_for(".library"), 303)


def _reopened(typed: str | None = None) -> Response:
    app_state().reopen_library(app_state().report("folder"))
    return redirect(url_for(".library", path=typed), 303)


def _whole_path(typed: str) -> Path:
    """Windows puts quotes around a path that it copies."""
    folder = Path(os.path.expanduser(typed.strip().strip("\"'")))  # noqa: PTH111 - Path's raises for ~nobody
    if not folder.is_absolute() or folder == Path(folder.anchor):
        remedy = f"Give all of it, such as {Path.home() / 'MegaMek'}."
        raise CardwrightError("This is not the whole path of a folder.", remedy, Place(typed))
    return folder


def _installs() -> list[Path]:
    """MegaMek, MegaMekLab and MekHQ, where people usually unpack them."""
    near = (found for usual in USUAL_FOLDERS for found in (Path.home() / usual).glob("[Mm][Ee][GgKk]*"))
    return sorted(folder for folder in near if any(os.path.isdir(folder / name) for name in INSTALL_FOLDERS))  # noqa: PTH112
