"""PDFs, saved rosters and reference sheets."""

import re
from io import BytesIO
from pathlib import Path

from flask import Blueprint, abort, render_template, request, send_file
from werkzeug import Response

from generator.model.errors import CardwrightError, raise_any
from generator.model.text import pluralize
from generator.pipeline.job import Job
from generator.pipeline.output import Writer, file_name
from generator.pipeline.pack.build import Pack
from generator.pipeline.renderer import TITLE, CardRenderer
from generator.pipeline.sources import LazyFile
from generator.render.reference import standalone
from generator.rules.registry import RULESETS
from generator.web import finder
from generator.web.embedding import standalone_yaml
from generator.web.guard import SHEET_POLICY
from generator.web.pages import JOB, draft_of
from generator.web.review import as_file
from generator.web.state import app_state
from generator.web.tree import Node
from generator.web.workspace import Data, Workspace

routes = Blueprint("downloads", __name__)
_BODY = re.compile(r"<body[^>]*>")


class MemoryWriter(Writer):
    """Holds the one file that would have been written."""

    def write(self, path: Path, data: bytes) -> None:
        self.name, self.data = path.name, data


@routes.get("/card.pdf")
def card() -> Response:
    state, work = app_state(), app_state().store.load()
    design = finder.picked(state.library(work), request.args)
    return _printed(_saved(draft_of(design, work), work, design.name), state.job(work), work)


@routes.get(f"/{JOB}.pdf")
def pdf(job: str) -> Response:
    work = app_state().store.load()
    rules = work.settings.get("rules", "") if job == "cards" else ""
    return _printed(_saved(work.drafts[job], work, job), app_state().job(work, rules), work, job == "roster")


@routes.get(f"/{JOB}.yaml")
def saved(job: str) -> Response:
    work = app_state().store.load()
    found = _saved(work.drafts[job], work, job)
    return _attachment(found.name, found.read().data)


@routes.get("/reference")
def references() -> str:
    return render_template("reference.html", job="reference")


@routes.get("/reference/<name>")
def sheet(name: str) -> Response:
    if name not in RULESETS:
        abort(404)
    html = app_state().references(app_state().store.load()).html([name])
    way_back = render_template("sheet-bar.html", name=name)
    page = standalone(_BODY.sub(lambda body: body[0] + way_back, html, count=1))
    return Response(page, mimetype="text/html", headers={"Content-Security-Policy": SHEET_POLICY})


@routes.get("/reference.pdf")
def sheets() -> Response:
    names = [name for name in RULESETS if name in request.args.getlist("rules")] or abort(404)
    state, caught = app_state(), MemoryWriter()
    path = Path(f"{names[0]}-reference.pdf" if len(names) == 1 else "reference.pdf")
    state.references(state.store.load()).write(names, path, caught, state.report("preview"))
    return _attachment(caught.name, caught.data)


def _saved(draft: Data, work: Workspace, otherwise: str) -> LazyFile:
    """Paper is made from the file that Save gives, so the command line prints that file alike."""
    text = standalone_yaml(draft, app_state().uploads(work), app_state().library(work))
    return as_file(f"{file_name(Node(draft).text('name') or otherwise)}.yaml", text)


def _printed(found: LazyFile, job: Job, work: Workspace, as_pack: bool = False) -> Response:
    state = app_state()
    renderer = state.renderer(job.report, work.settings.get("paper", ""), bool(work.settings.get("mono")))
    if as_pack:
        pack = Pack.of(job.read(found), found.name, job, renderer)
        made = pack.pdf(bool(work.settings.get("page_per_force")))
    else:
        made = _cards(found, job, renderer)
    if made is None:
        raise_any(job.report.problems)
        raise CardwrightError("There is nothing to print.", "A destroyed unit has no card: repair it first.")
    name = f"{found.name.removesuffix('.yaml')}.pdf"
    state.say(
        "done", f"Made {name}: {pluralize(renderer.cards_made, 'card')}. Print it at actual size.", "preview"
    )
    for problem in dict.fromkeys(job.report.problems):
        state.say("error", f"Left out: {problem.cause} {problem.remedy}", "preview")
    return _attachment(name, made)


def _cards(found: LazyFile, job: Job, renderer: CardRenderer) -> bytes | None:
    profiles = job.force_profiles(job.read(found), found.name, to_print=True)
    return renderer.pdf((card for profile in profiles for card in renderer.cards(profile)), TITLE)


def _attachment(name: str, data: bytes) -> Response:
    return send_file(BytesIO(data), as_attachment=True, download_name=name)
