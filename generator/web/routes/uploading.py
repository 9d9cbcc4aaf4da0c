"""The requests that bring files, pasted lists and pictures."""

from collections.abc import Sequence

from flask import Blueprint, request
from werkzeug import Response

from generator.formats import readers
from generator.model.errors import CardwrightError, Place
from generator.model.pictures import PICTURE_SUFFIXES
from generator.model.source import Source
from generator.model.text import pluralize
from generator.pipeline.report import Report
from generator.pipeline.rosters import editing
from generator.web.changes.edits import node_at
from generator.web.drops.intake import DroppedFiles, check_picture
from generator.web.drops.pinning import pin_references
from generator.web.drops.placing import DropOutcome, add_items, is_picture_awaited, place_dropped
from generator.web.drops.unpacking import NOTHING_OF_USE, check_room, dropped_path, unpack
from generator.web.routes.pages import JOB, back_to, selecting
from generator.web.views.rows import Rows
from generator.web.wording import PageWording
from generator.web.work.drafts import PASTED, Draft, open_draft
from generator.web.work.state import app_state, store_draft

routes = Blueprint("uploading", __name__)


@routes.post(f"/{JOB}/files")
def files(job: str) -> Response:
    """Take in dropped files. Every drop gets an answer."""
    state, at, sent = app_state(), request.args.get("at", ""), _sent_files()
    sources = unpack(sent, state.report("files"))
    intake, placed = _start_intake(sources, "files"), DropOutcome(job, at)
    if not sent:
        intake.report.warn(NOTHING_OF_USE)
    with intake.report.catching():
        intake.take(sources)
        placed = place_dropped(intake, job, at)
        if len(sources) == len(intake.pictures) == 1 and at and not is_picture_awaited(intake, job):
            _give_picture(intake, job, at, sources[0])
            state.say("done", f"{sources[0].name} is now the picture of what is selected.", "files")
        elif said := placed.said or _describe_kept(intake):
            _say_outcome(said, placed.job, "files")
    return back_to(placed.job, selecting(placed.address) | {"q": None, "customise": None})


@routes.post(f"/{JOB}/paste")
def paste(job: str) -> Response:
    """Add the units of a pasted list, or of a MekBay link."""
    at, source = request.args.get("at", ""), Source(PASTED, request.form["text"].encode())
    intake, placed = _start_intake([source], "paste"), DropOutcome(job, at)
    with intake.report.catching():
        if not source.data.strip():
            raise CardwrightError("There is nothing to add.", "Paste one unit a line, or a link.")
        intake.take([source])
        if items := [item for listed in intake.lists for item in listed.roster.children]:
            placed = add_items(intake, job, at, items)
            _say_outcome(placed.said, job, "pasted")
    return back_to(job, selecting(at))


@routes.post(f"/{JOB}/picture")
def picture(job: str) -> Response:
    """Give a unit its picture, or a force its insignia."""
    intake = _start_intake([], "picture")
    with intake.report.catching():
        at = node_at(open_draft(intake.work, job), intake.work, request.form).address
        for source in _sent_files()[:1]:
            _give_picture(intake, job, at, source)
    return back_to(job, {})


def _say_outcome(said: str, job: str, beside: str) -> None:
    """Say how a drop went, as a warning if the list now has faults that may be out of sight."""
    state, work = app_state(), app_state().store.load()
    draft = open_draft(work, job)
    if faulty := Rows(draft, state.convert(draft, work)).faulty:
        entries = pluralize(len(faulty), "entry", "entries")
        state.say("warning", f"{said} The list has {entries} to put right, marked in red.", beside)
    else:
        state.say("done", said, beside)


def _sent_files() -> list[Source]:
    sent = request.files.getlist("files")
    return [Source(dropped_path(file.filename), file.read()) for file in sent if file.filename]


def _start_intake(sources: Sequence[Source], beside: str) -> DroppedFiles:
    state, wording = app_state(), PageWording({source.name: source for source in sources})

    def tell(level: str, text: str) -> None:
        state.say(level, wording.word(text), beside)

    return DroppedFiles(state, state.store.load(), Report(tell))


def _give_picture(intake: DroppedFiles, job: str, at: str, source: Source) -> None:
    state, work, place = intake.state, intake.work, Place(source.name)
    readers.check_size(len(source.data), source.name)
    check_picture(source)
    if not source.name.lower().endswith(PICTURE_SUFFIXES):
        raise CardwrightError("Its name does not say that it is a picture.", "Save it as PNG or JPEG.", place)
    before = state.job(work).resolver
    name = DroppedFiles(state, work, Report()).keep(source)
    check_room(state.store.sources(work), place)
    pin_references(state, work, before, intake.report)
    draft = open_draft(work, job)
    if node := draft.root.find(at):
        pictured = editing.set_value(node.item, (node.picture_key,), name)
        roster = editing.update(draft.roster, node.item.id, lambda _: pictured)
        store_draft(state, work, Draft(job, roster), rearranged=False)


def _describe_kept(intake: DroppedFiles) -> str:
    """Word a drop that added nothing to the list."""
    if intake.designs:
        return f"The list has {'that design' if len(intake.designs) == 1 else 'those designs'}."
    if intake.catalogues:
        entries = intake.state.library(intake.work).tiers[0].entries
        if ships := sum(bool(entry.catalogue) for entry in entries):
            return f"The search now has {pluralize(ships, 'design')} from your catalogues."
        return "" if intake.report.problems else "The game system is stored. Now drop a faction's catalogue."
    if intake.pictures:
        return f"Kept {pluralize(len(intake.pictures), 'picture')}, for the units that name them."
    return "There are no units in that list." if intake.lists else ""
