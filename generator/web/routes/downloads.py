"""The addresses of PDFs, saved files and reference sheets."""

import re
from io import BytesIO
from pathlib import Path

from flask import Blueprint, abort, render_template, request, send_file
from werkzeug import Response

from generator.games.registry import REFERENCES
from generator.model.messages import join_sentences
from generator.pipeline.exports.formats import EXPORTS
from generator.pipeline.files.output import file_name
from generator.pipeline.rosters.selection import Selection
from generator.render.output.reference import embed_fonts
from generator.web.changes import picking
from generator.web.downloads import exports
from generator.web.downloads.printing import (
    Download,
    print_counters,
    print_draft,
    print_references,
    print_tablet_file,
)
from generator.web.guard import SHEET_POLICY
from generator.web.routes.pages import JOB, draft_of
from generator.web.work.drafts import open_draft
from generator.web.work.shelf import shelved_draft
from generator.web.work.state import app_state

routes = Blueprint("downloads", __name__)
SAVED_ENDINGS = ", ".join(["yaml", "zip", *(suffix[1:] for suffix in EXPORTS)])
_BODY = re.compile(r"<body[^>]*>")


@routes.get("/card.pdf")
def card() -> Response:
    """Print one design from the library."""
    state, work = app_state(), app_state().store.load()
    design = picking.find_picked(state, work, request.args)
    made = print_draft(state, work, draft_of(design, work))
    return _hand_over(made._replace(name=file_name(design.name) + Path(made.name).suffix), "preview")


@routes.get(f"/{JOB}.pdf")
def pdf(job: str) -> Response:
    """Print a job's draft: all of it, the forces that are named, or what differs from a saved roster."""
    state, work = app_state(), app_state().store.load()
    since = [shelved_draft(state, work, key) for key in request.args.getlist("since") if key]
    paths = [tuple(path.split("\t")) for path in request.args.getlist("path")]
    only = Selection(request.args.getlist("only"), paths)
    return _hand_over(print_draft(state, work, open_draft(work, job), only=only, since=since), "preview")


@routes.get(f"/{JOB}/counters.pdf")
def counters(job: str) -> Response:
    """Print a draft's counters."""
    work = app_state().store.load()
    return _hand_over(print_counters(app_state(), work, open_draft(work, job)), "preview")


@routes.get(f"/{JOB}.html")
def tablet(job: str) -> Response:
    """Write a draft's tablet file."""
    work = app_state().store.load()
    return _hand_over(print_tablet_file(app_state(), work, open_draft(work, job)), "preview")


@routes.get(f"/{JOB}.<any({SAVED_ENDINGS}):ending>")
def saved(job: str, ending: str) -> Response:
    """Save a job's draft as a file that needs none of the dropped designs."""
    work = app_state().store.load()
    draft, pipeline = open_draft(work, job), app_state().job(work)
    if ending == "yaml":
        made = exports.as_yaml(draft, pipeline, embed="embed" in request.args)
    elif ending == "zip":
        made = exports.as_zip(draft, pipeline)
    else:
        made = exports.for_another_program(draft, pipeline, ending)
    return _hand_over(made._replace(problems=pipeline.report.problems), "files")


@routes.get("/reference")
def references() -> str:
    """List the reference sheets."""
    return render_template("reference.html", job="reference", work=app_state().store.load())


@routes.get("/reference/<name>")
def sheet(name: str) -> Response:
    """Show one reference sheet."""
    if name not in REFERENCES:
        abort(404)
    html = app_state().references(app_state().store.load()).html([name])
    way_back = render_template("sheet-bar.html", name=name)
    page = embed_fonts(_BODY.sub(lambda body: body[0] + way_back, html, count=1))
    return Response(page, mimetype="text/html", headers={"Content-Security-Policy": SHEET_POLICY})


@routes.get("/reference.pdf")
@routes.get(f"/{JOB}/reference.pdf")
def sheets(job: str = "") -> Response:
    """Print the reference sheets that are asked for: whole, or for a job's draft."""
    names = [name for name in REFERENCES if name in request.args.getlist("rules")] or abort(404)
    work = app_state().store.load()
    draft = open_draft(work, job) if job else None
    return _hand_over(print_references(app_state(), work, names, draft), "preview")


def _hand_over(made: Download, beside: str) -> Response:
    """Send a file, and have the page say what it holds and what it lacks."""
    state = app_state()
    state.say("done", f"Made {made.name}: {made.said}" if made.said else f"Saved {made.name}.", beside)
    for warning in made.warnings:
        state.say("warning", warning, beside)
    for problem in made.problems:
        state.say("error", join_sentences("Left out:", problem.cause, problem.remedy), beside)
    return attachment(made.name, made.data)


def attachment(name: str, data: bytes) -> Response:
    """Send a file for the browser to save."""
    return send_file(BytesIO(data), as_attachment=True, download_name=name)
