"""PDFs, saved rosters and reference sheets."""

import re
from io import BytesIO
from pathlib import Path

from flask import Blueprint, abort, render_template, request, send_file
from werkzeug import Response

from generator.formats.yaml.writer import to_yaml
from generator.model.errors import CardwrightError, raise_any
from generator.model.text import pluralize
from generator.pipeline.embedding import embed_designs
from generator.pipeline.job import Job
from generator.pipeline.output import Writer, file_name
from generator.pipeline.pack.build import Pack
from generator.pipeline.renderer import TITLE
from generator.render.reference import standalone
from generator.rules.registry import RULESETS
from generator.web import finder
from generator.web.drafts import DRAFT, Draft, open_draft
from generator.web.guard import SHEET_POLICY
from generator.web.pages import JOB, draft_of
from generator.web.state import app_state
from generator.web.workspace import Workspace

routes = Blueprint("downloads", __name__)
_BODY = re.compile(r"<body[^>]*>")


class MemoryWriter(Writer):
    """Holds the one file that would have been written."""

    def write(self, path: Path, data: bytes) -> None:
        """Keep the file's name and its bytes."""
        self.name, self.data = path.name, data


@routes.get("/card.pdf")
def card() -> Response:
    """Print one design from the library."""
    state, work = app_state(), app_state().store.load()
    design = finder.picked(state.library(work), request.args)
    return _printed(draft_of(design, work), design.name, state.job(work), work)


@routes.get(f"/{JOB}.pdf")
def pdf(job: str) -> Response:
    """Print a job's draft."""
    work = app_state().store.load()
    draft, rules = open_draft(work, job), work.settings.get("rules", "") if job == "cards" else ""
    return _printed(draft, draft.roster.name or job, app_state().job(work, rules), work)


@routes.get(f"/{JOB}.yaml")
def saved(job: str) -> Response:
    """Save a job's draft as a file that needs none of the uploads."""
    state, work = app_state(), app_state().store.load()
    roster = embed_designs(open_draft(work, job).roster, state.uploads(work), state.library(work))
    return _attachment(f"{file_name(roster.name or job)}.yaml", to_yaml(Draft(job, roster).data).encode())


@routes.get("/reference")
def references() -> str:
    """List the reference sheets."""
    return render_template("reference.html", job="reference")


@routes.get("/reference/<name>")
def sheet(name: str) -> Response:
    """Show one reference sheet."""
    if name not in RULESETS:
        abort(404)
    html = app_state().references(app_state().store.load()).html([name])
    way_back = render_template("sheet-bar.html", name=name)
    page = standalone(_BODY.sub(lambda body: body[0] + way_back, html, count=1))
    return Response(page, mimetype="text/html", headers={"Content-Security-Policy": SHEET_POLICY})


@routes.get("/reference.pdf")
def sheets() -> Response:
    """Print the reference sheets that are asked for."""
    names = [name for name in RULESETS if name in request.args.getlist("rules")] or abort(404)
    state, caught = app_state(), MemoryWriter()
    path = Path(f"{names[0]}-reference.pdf" if len(names) == 1 else "reference.pdf")
    state.references(state.store.load()).write(names, path, caught, state.report("preview"))
    return _attachment(caught.name, caught.data)


def _printed(draft: Draft, name: str, job: Job, work: Workspace) -> Response:
    state, name = app_state(), file_name(name)
    renderer = state.renderer(job.report, work.setup)
    roster = job.resolver.resolve_roster(draft.roster, DRAFT)
    if draft.job == "roster":
        made = Pack.of(roster, name, job, renderer).pdf(bool(work.settings.get("page_per_force")))
    else:
        profiles = job.force_profiles(roster, DRAFT, to_print=True)
        made = renderer.pdf((card for profile in profiles for card in renderer.cards(profile)), TITLE)
    if made is None:
        raise_any(job.report.problems)
        raise CardwrightError("There is nothing to print.", "A destroyed unit has no card: repair it first.")
    cards = pluralize(renderer.cards_made, "card")
    state.say("done", f"Made {name}.pdf: {cards}. Print it at actual size.", "preview")
    for problem in job.report.problems:
        state.say("error", f"Left out: {problem.cause} {problem.remedy}", "preview")
    return _attachment(f"{name}.pdf", made)


def _attachment(name: str, data: bytes) -> Response:
    return send_file(BytesIO(data), as_attachment=True, download_name=name)
