"""The requests that generate a side, draw its units again or swap one, and that list the factions."""

from contextlib import suppress

from flask import Blueprint, render_template, request
from werkzeug import Response

from generator.model.errors import CardwrightError
from generator.pipeline.library.factions import open_factions
from generator.pipeline.report import Report
from generator.web.changes import edits, generating
from generator.web.routes.pages import back_to, selecting
from generator.web.views.generating import FormChoices, list_swaps
from generator.web.work.state import app_state

routes = Blueprint("generating", __name__)
routes.add_app_template_global(FormChoices.of, "generator_choices")
routes.add_app_template_global(generating.replaces_open_roster, "replaces_open_roster")
routes.add_app_template_global(list_swaps, "list_swaps")


@routes.get("/factions")
def factions() -> str:
    """List the factions for a field to suggest. The page asks only once such a field is used."""
    found = []
    with suppress(CardwrightError):
        found = open_factions(app_state().base_library, Report()).list_factions()
    return render_template("factions.html", factions=found)


@routes.post("/roster/generate")
def generate() -> Response:
    """Generate a side."""
    state = app_state()
    with state.report("generate").catching():
        generating.generate_side(state, state.store.load(), request.form)
    return back_to("roster", selecting(None))


@routes.post("/roster/redraw")
def redraw() -> Response:
    """Draw some units again, or swap one."""
    state, address = app_state(), request.args.get("at")
    with state.report("redraw").catching():
        address = edits.apply(state, state.store.load(), "roster", request.form, generating.EDITS)
    return back_to("roster", selecting(address) | {"swap": None})
