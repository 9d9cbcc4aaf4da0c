"""The Library page: the user's folders, and the files that were dropped on the page."""

import os
from pathlib import Path

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from generator.model.errors import CardwrightError, Place
from generator.pipeline.library.adding import add_place
from generator.pipeline.library.settings import changing_places, saved_places
from generator.pipeline.library.shelf import INSTALL_FOLDERS, forget
from generator.web.desk import the_desk

routes = Blueprint("places", __name__, url_prefix="/library")
USUAL_FOLDERS = ("", "Downloads", "Desktop", "Documents", "Games", "Applications")


@routes.get("")
def library() -> str:
    desk, saved = the_desk(), saved_places()
    return render_template(
        "library.html",
        job="library",
        saved=saved,
        for_this_run=desk.places,
        installs=[place for place in _installs() if place.resolve() not in saved],
        designs=len(desk.shelves.entries),
        files=sorted(desk.store.load().files),
        folder=desk.store.folder,
    )


@routes.post("/add")
def add() -> Response:
    """The path comes from this form alone, which no other site and no upload can send."""
    desk, typed = the_desk(), request.form["path"]
    report = desk.report("folder")
    with report.catching():
        desk.say("done", add_place(_whole_path(typed), report), "folder")
    return _reopened(typed if report.problems else None)


@routes.post("/remove")
def remove() -> Response:
    with changing_places() as places:
        if (place := Path(request.form["path"])) in places:
            places.remove(place)
            forget(place)
    return _reopened()


@routes.post("/refresh")
def refresh() -> Response:
    the_desk().say("done", "The library is up to date.", "folder")
    return _reopened()


@routes.post("/forget")
def forget_file() -> Response:
    store = the_desk().store
    work = store.load()
    work.files.pop(request.form["name"], None)
    store.save(work)
    store.tidy(work)
    return redirect(url_for(".library"), 303)


def _reopened(typed: str | None = None) -> Response:
    the_desk().reopen_library(the_desk().report("folder"))
    return redirect(url_for(".library", path=typed), 303)


def _whole_path(typed: str) -> Path:
    """Windows puts quotes around a path that it copies."""
    place = Path(os.path.expanduser(typed.strip().strip("\"'")))  # noqa: PTH111 - Path's raises for ~nobody
    if not place.is_absolute() or place == Path(place.anchor):
        remedy = f"Give all of it, such as {Path.home() / 'MegaMek'}."
        raise CardwrightError("This is not the whole path of a folder.", remedy, Place(typed))
    return place


def _installs() -> list[Path]:
    """MegaMek, MegaMekLab and MekHQ, where people usually unpack them."""
    near = (place for folder in USUAL_FOLDERS for place in (Path.home() / folder).glob("[Mm][Ee][GgKk]*"))
    return sorted(place for place in near if any(os.path.isdir(place / name) for name in INSTALL_FOLDERS))  # noqa: PTH112
