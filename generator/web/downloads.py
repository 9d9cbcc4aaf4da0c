"""PDFs, saved rosters and reference sheets."""

import re
from io import BytesIO
from pathlib import Path

from flask import Blueprint, abort, render_template, request, send_file
from werkzeug import Response

from generator.model.errors import CardwrightError, raise_any
from generator.model.text import counted
from generator.pipeline.job import Job
from generator.pipeline.output import Writer, file_name
from generator.pipeline.pack.build import Pack
from generator.pipeline.press import TITLE, Press
from generator.pipeline.sources import Found
from generator.render.reference import standalone
from generator.rules.registry import RULESETS
from generator.web import finder
from generator.web.desk import the_desk
from generator.web.embedding import standalone_yaml
from generator.web.guard import SHEET_POLICY
from generator.web.pages import JOB, draft_of
from generator.web.review import as_file
from generator.web.tree import Node
from generator.web.work import Data, Work

routes = Blueprint("downloads", __name__)
_BODY = re.compile(r"<body[^>]*>")


class Catch(Writer):
    """Holds the one file that would have been written."""

    def write(self, path: Path, data: bytes) -> None:
        self.name, self.data = path.name, data


@routes.get("/card.pdf")
def card() -> Response:
    desk, work = the_desk(), the_desk().store.load()
    design = finder.picked(desk.library(work), request.args)
    return _printed(_saved(draft_of(design, work), work, design.name), desk.job(work), work)


@routes.get(f"/{JOB}.pdf")
def pdf(job: str) -> Response:
    work = the_desk().store.load()
    rules = work.settings.get("rules", "") if job == "cards" else ""
    return _printed(_saved(work.drafts[job], work, job), the_desk().job(work, rules), work, job == "roster")


@routes.get(f"/{JOB}.yaml")
def saved(job: str) -> Response:
    work = the_desk().store.load()
    found = _saved(work.drafts[job], work, job)
    return _attachment(found.name, found.read().data)


@routes.get("/reference")
def references() -> str:
    return render_template("reference.html", job="reference")


@routes.get("/reference/<name>")
def sheet(name: str) -> Response:
    if name not in RULESETS:
        abort(404)
    html = the_desk().references(the_desk().store.load()).html([name])
    way_back = render_template("sheet-bar.html", name=name)
    page = standalone(_BODY.sub(lambda body: body[0] + way_back, html, count=1))
    return Response(page, mimetype="text/html", headers={"Content-Security-Policy": SHEET_POLICY})


@routes.get("/reference.pdf")
def sheets() -> Response:
    names = [name for name in RULESETS if name in request.args.getlist("rules")] or abort(404)
    desk, caught = the_desk(), Catch()
    path = Path(f"{names[0]}-reference.pdf" if len(names) == 1 else "reference.pdf")
    desk.references(desk.store.load()).write(names, path, caught, desk.report("preview"))
    return _attachment(caught.name, caught.data)


def _saved(draft: Data, work: Work, otherwise: str) -> Found:
    """Paper is made from the file that Save gives, so the command line prints that file alike."""
    text = standalone_yaml(draft, the_desk().uploads(work), the_desk().library(work))
    return as_file(f"{file_name(Node(draft).text('name') or otherwise)}.yaml", text)


def _printed(found: Found, job: Job, work: Work, as_pack: bool = False) -> Response:
    desk = the_desk()
    press = desk.press(job.report, work.settings.get("paper", ""), bool(work.settings.get("mono")))
    if as_pack:
        pack = Pack.of(job.read(found), found.name, job, press)
        made = pack.pdf(bool(work.settings.get("page_per_force")))
    else:
        made = _cards(found, job, press)
    if made is None:
        raise_any(job.report.problems)
        raise CardwrightError("There is nothing to print.", "A destroyed unit has no card: repair it first.")
    name = f"{found.name.removesuffix('.yaml')}.pdf"
    desk.say("done", f"Made {name}: {counted(press.cards_made, 'card')}. Print it at actual size.", "preview")
    for problem in dict.fromkeys(job.report.problems):
        desk.say("error", f"Left out: {problem.cause} {problem.remedy}", "preview")
    return _attachment(name, made)


def _cards(found: Found, job: Job, press: Press) -> bytes | None:
    profiles = job.force_profiles(job.read(found), found.name, to_print=True)
    return press.pdf((card for profile in profiles for card in press.cards(profile)), TITLE)


def _attachment(name: str, data: bytes) -> Response:
    return send_file(BytesIO(data), as_attachment=True, download_name=name)
