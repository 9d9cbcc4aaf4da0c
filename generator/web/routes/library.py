"""The Library page: the user's folders, and the files that were dropped on the page."""

import os
from collections import defaultdict
from pathlib import Path

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from generator.model.errors import CardwrightError, Place
from generator.pipeline.library.adding import add_folder
from generator.pipeline.library.saved_folders import editing_folders, saved_folders
from generator.pipeline.library.saved_index import forget_index
from generator.pipeline.library.support import list_supports
from generator.web.drops.pinning import drafts_using, drafts_using_folder
from generator.web.work.state import app_state
from generator.web.work.workspace import Workspace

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
        files=_dropped(state.store.load()),
        gone=[folder for folder in (*saved, *state.folders) if not os.path.exists(folder)],  # noqa: PTH110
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
    """Take a folder out of the library. If it is in use, ask first."""
    state, folder = app_state(), Path(request.form["path"])
    if "sure" not in request.form and (users := drafts_using_folder(state, state.store.load(), folder)):
        said = f"This folder is in use by: {', '.join(users)}. Their units would lose their cards."
        state.say("warning", said, "places")
        return redirect(url_for(".library", doubt=folder), 303)
    with editing_folders() as folders:
        if folder in folders:
            folders.remove(folder)
            forget_index(folder)
    return _reopened()


@routes.post("/refresh")
def refresh() -> Response:
    """Index the folders again."""
    report = app_state().report("folder")
    app_state().reopen_library(report)
    if not report.problems and not report.warnings:
        app_state().say("done", "The library is up to date.", "folder")
    return redirect(url_for(".library"), 303)


@routes.post("/forget")
def forget_file() -> Response:
    """Remove a dropped file, folder or zip. If it is in use, ask first."""
    state, name = app_state(), request.form["name"]
    work = state.store.load()
    files = _dropped(work).get(name, [])
    if "sure" not in request.form and (users := drafts_using(state, work, files)):
        state.say("warning", f"{name} is in use by: {', '.join(users)}. Their cards would change.", "dropped")
        return redirect(url_for(".library", doubt=name), 303)
    state.store.remove_files(work, files)
    return redirect(url_for(".library"), 303)


def _dropped(work: Workspace) -> dict[str, list[str]]:
    """Give the names of the kept files, by the file, folder or zip that was dropped."""
    dropped = defaultdict(list)
    for name in sorted(work.files):
        dropped[name.partition("/")[0]].append(name)
    return dict(dropped)


def _reopened(typed: str | None = None) -> Response:
    app_state().reopen_library(app_state().report("folder"))
    return redirect(url_for(".library", path=typed), 303)


def _whole_path(typed: str) -> Path:
    """Read a typed path, without the quotes that Windows adds. Refuse one that is not whole."""
    folder = Path(os.path.expanduser(typed.strip().strip("\"'")))  # noqa: PTH111 - Path's raises for ~nobody
    if not folder.is_absolute() or folder == Path(folder.anchor):
        remedy = f"Give all of it, such as {Path.home() / 'MegaMek'}."
        raise CardwrightError("This is not the whole path of a folder.", remedy, Place(typed))
    return folder


def _installs() -> list[Path]:
    """Find the games' own programs, where people usually unpack them."""
    # On Windows, OneDrive takes over Desktop and Documents, and many unpack at the top of a drive.
    home = Path.home()
    tops = [home, *home.glob("OneDrive*"), Path(home.anchor)]
    usual = [top / name for top in tops for name in USUAL_FOLDERS]
    return sorted({folder for support in list_supports() for folder in support.find_installs(usual)})
