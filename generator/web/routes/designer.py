"""The design editor's requests and files, and what a job's page asks of it."""

from pathlib import Path

from flask import Blueprint, abort, request, send_file
from jinja2 import FileSystemLoader
from werkzeug import Response

from generator.pipeline.customising.form import list_forms
from generator.pipeline.files.output import file_name
from generator.web import designer
from generator.web.changes import edits, picking
from generator.web.designer.actions import COMMON_ACTIONS, TOP, apply_action
from generator.web.designer.editor import DesignEditor, describe_value
from generator.web.routes.downloads import attachment
from generator.web.routes.pages import JOB, back_to, selecting
from generator.web.work.drafts import open_draft
from generator.web.work.state import app_state
from generator.web.work.tree import Node
from generator.web.work.workspace import Workspace

FORMS = list_forms()
# The editor's own folder comes first, as the games' scripts and styles build on its own.
FOLDERS = [Path(designer.__file__).parent, *(form.panel_folder for form in FORMS if form.panel_folder)]
STATIC_FILES = {path.name: path for folder in FOLDERS for path in sorted(folder.glob("static/*"))}
GAME_ACTIONS = [name for form in FORMS for name in form.actions]
EDITS = dict.fromkeys([*COMMON_ACTIONS, *GAME_ACTIONS], apply_action)
ADDRESS_KEYS = ["customise", "opened", *(key for form in FORMS for key in form.address_keys)]
SELECTION_KEYS = {key: beside for form in FORMS for key, beside in form.selection_keys.items()}

routes = Blueprint("designer", __name__)
routes.jinja_loader = FileSystemLoader([folder / "templates" for folder in FOLDERS])
routes.add_app_template_filter(describe_value, "design_value")


@routes.app_context_processor
def offer_constants() -> dict[str, object]:
    """Give the templates the editor's files, and the change to the page's address that closes it."""
    return {"EDITOR_FILES": STATIC_FILES, "EDITOR_CLOSED": dict.fromkeys(ADDRESS_KEYS, "")}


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
    """Change an entry as a control of the editor asks."""
    state = app_state()
    with state.report(TOP).catching():
        edits.apply(state, state.store.load(), job, request.form, EDITS)
    refused = {notice.beside for notice in state.notices}
    spent = [key for key, beside in SELECTION_KEYS.items() if f"{TOP}:{beside}" not in refused]
    return back_to(job, dict.fromkeys(spent))


@routes.post("/cards/customise")
def add_to_customise() -> Response:
    """Open the editor of a design from the search, which joins the print list unless it is there."""
    state, work, address = app_state(), app_state().store.load(), None
    with state.report("list").catching():
        found = picking.find_picked(state, work, request.form)
        listed = picking.find_listed(state, work, found, state.as_shown(open_draft(work, "cards"), work))
        address = listed.address if listed else edits.apply(state, work, "cards", request.form)
    return back_to(
        "cards", selecting(address) | {"customise": address, "opened": str(state.last_change("cards"))}
    )


@routes.get(f"/{JOB}/design.yaml")
def download(job: str) -> Response:
    """Give an entry's design as a file of its own."""
    state, work = app_state(), app_state().store.load()
    node = open_draft(work, job).root.find(request.args.get("at")) or abort(404)
    editor = DesignEditor.open(state, work, node) or abort(404)
    text = editor.form.write_edited(editor.editable, editor.entry)
    return attachment(f"{file_name(editor.design.name)}.yaml", text.encode())


@routes.get("/designer/<name>", endpoint="static")
def static_file(name: str) -> Response:
    """Give a style sheet or a script of the editor, or of a game's panels."""
    return send_file(STATIC_FILES.get(name) or abort(404))
