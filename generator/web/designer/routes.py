"""The editor's requests, and what a job's page asks of it."""

from functools import partial

from flask import Blueprint, abort, request
from werkzeug import Response

from generator.pipeline.customising.workshop import write_edited
from generator.pipeline.files.output import file_name
from generator.web.changes import edits
from generator.web.designer.actions import ACTIONS, TOP, apply_action
from generator.web.designer.editor import DesignEditor, describe_value
from generator.web.routes.downloads import attachment
from generator.web.routes.pages import JOB, back_to
from generator.web.work.drafts import open_draft
from generator.web.work.state import app_state
from generator.web.work.tree import Node
from generator.web.work.workspace import Workspace

routes = Blueprint(
    "designer", __name__, template_folder="templates", static_folder="static", static_url_path="/designer"
)
routes.add_app_template_filter(describe_value, "battle_value")
EDITS = {name: partial(apply_action, action) for name, action in ACTIONS.items()}


@routes.app_template_global()
def design_editor(work: Workspace, selected: Node | None) -> DesignEditor | None:
    """Give the editor of the selected unit, if the address asks for it."""
    if selected is None or request.args.get("customise") != selected.address:
        return None
    editor = DesignEditor.open(app_state(), work, selected)
    if editor is None:
        app_state().say("error", "This unit has no design that can be customised.", "list")
    return editor


@routes.post(f"/{JOB}/design")
def edit(job: str) -> Response:
    """Change an entry's design or its weapon groups."""
    state = app_state()
    with state.report(TOP).catching():
        edits.apply(state, state.store.load(), job, request.form, EDITS)
    # Weapons stay ticked after a refusal, so that one can be unticked. Any other change may renumber them.
    is_refused = any(notice.beside == f"{TOP}:groups" for notice in state.notices)
    return back_to(job, {} if is_refused else {"guns": None})


@routes.post("/cards/customise")
def add_to_customise() -> Response:
    """Put a design from the search in the print list, where it can be changed, and open its editor."""
    state, address = app_state(), None
    with state.report("list").catching():
        address = edits.apply(state, state.store.load(), "cards", request.form)
    return back_to("cards", {"at": address, "customise": address, "design": None, "version": None})


@routes.get(f"/{JOB}/design.yaml")
def download(job: str) -> Response:
    """Give an entry's design as a file of its own."""
    state, work = app_state(), app_state().store.load()
    node = open_draft(work, job).root.find(request.args.get("at")) or abort(404)
    editor = DesignEditor.open(state, work, node) or abort(404)
    text = write_edited(editor.editable, editor.entry)
    return attachment(f"{file_name(editor.design.name)}.yaml", text.encode())
