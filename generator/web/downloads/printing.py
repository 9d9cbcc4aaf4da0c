"""From the page's work to files, by the same request as the commands make."""

from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from generator.model.errors import CardwrightError, Problem, raise_any
from generator.model.messages import MessageCode
from generator.model.text import pluralize
from generator.pipeline.conversion.job import Job
from generator.pipeline.files.inputs import OpenRoster
from generator.pipeline.files.output import MemoryWriter, file_name
from generator.pipeline.printing.options import Medium, Publication
from generator.pipeline.printing.request import Printed, PrintRequest, print_request
from generator.pipeline.rosters.embedding import embed_designs
from generator.pipeline.rosters.selection import EVERYTHING, Selection
from generator.web.wording import word_for_page
from generator.web.work.drafts import DRAFT, Draft
from generator.web.work.shelf import other_side_of
from generator.web.work.state import AppState
from generator.web.work.workspace import Workspace

PUBLICATIONS = {"cards": Publication.CARDS, "squadron": Publication.SQUADRONS, "roster": Publication.PACK}


class Download(NamedTuple):
    """A file for the browser, and what the page then says of it."""

    name: str
    data: bytes
    said: str = ""
    warnings: Sequence[str] = ()
    # What is left out of it.
    problems: Sequence[Problem] = ()


def zipped(files: dict[str, bytes]) -> bytes:
    """Pack files by their paths. The same files always give the same bytes."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return packed.getvalue()


def print_draft(
    state: AppState,
    work: Workspace,
    draft: Draft,
    *,
    only: Selection = EVERYTHING,
    since: Sequence[Draft] = (),
) -> Download:
    """Print a roster as a pack, and any other draft as its cards."""
    drafts, publication = _list_sides(state, work, draft), PUBLICATIONS[draft.job]
    # A print list has no name, so that one card in it is not a force.
    inputs = [OpenRoster(draft.roster, DRAFT)] if draft.job == "cards" else list(map(_as_side, drafts))
    output, earlier = Path(f"{_name_sides(drafts)}.pdf"), list(map(_as_side, since))
    request = PrintRequest(publication, inputs, output, work.options, only=only, since=earlier)
    made, printed = _print(state, request, state.job(work, work.rules_of(draft.job)))
    sides = ", on both sides, flipped on the long edge" if work.options.is_duplex else ""
    fold = " Fold each card along its dashed line." if work.options.fold else ""
    return made._replace(said=f"{pluralize(printed.cards, 'card')}. Print it at actual size{sides}.{fold}")


def print_counters(state: AppState, work: Workspace, draft: Draft) -> Download:
    """Print a draft's counters."""
    drafts = _list_sides(state, work, draft)
    output = Path(f"{_name_sides(drafts)} counters.pdf")
    request = PrintRequest(Publication.COUNTERS, list(map(_as_side, drafts)), output, work.options)
    made, printed = _print(state, request, state.job(work, work.rules_of(draft.job)))
    said = f"{pluralize(printed.cards, 'sheet')}. Print it at actual size."
    return made._replace(said=said, warnings=printed.remarks)


def print_tablet_file(state: AppState, work: Workspace, draft: Draft) -> Download:
    """Write a draft's tablet file. The rosters that it saves need none of the dropped designs."""
    drafts, job = _list_sides(state, work, draft), state.job(work, work.rules_of(draft.job))
    paths, library = job.resolver.paths, job.resolver.library
    inputs = [OpenRoster(embed_designs(_as_side(each).roster, paths, library), DRAFT) for each in drafts]
    request = PrintRequest(PUBLICATIONS[draft.job], inputs, Path(f"{_name_sides(drafts)}.html"), work.options)
    made, printed = _print(state, request, job)
    cards = pluralize(printed.cards, "card")
    return made._replace(said=f"{cards}. Copy it to the tablet, and open it in a browser there.")


def print_references(
    state: AppState, work: Workspace, rulesets: Sequence[str], draft: Draft | None
) -> Download:
    """Print the reference sheets of these rulesets: whole, or with just what a draft's units use."""
    output = Path(f"{rulesets[0]}-reference.pdf" if len(rulesets) == 1 else "reference.pdf")
    job = state.job(work, work.rules_of(draft.job)) if draft else state.job(work)
    sides = list(map(_as_side, _list_sides(state, work, draft))) if draft else []
    # What is amiss with the units is on the page already.
    profiles = list(job.quietly().profiles(sides, to_print=True))
    request = PrintRequest(Publication.REFERENCE, (), output, work.options, profiles, rulesets=rulesets)
    made, _ = _print(state, request, job)
    return made._replace(warnings=list(job.report.warnings))


def _print(state: AppState, request: PrintRequest, job: Job) -> tuple[Download, Printed]:
    """Print a request with those of the page's settings that suit it, as one file or else a zip."""
    unsuited = request.options.list_unsuited(request.publication, Medium.of(request.output))
    request = replace(request, options=request.options.without(unsuited))
    writer = MemoryWriter()
    printed = print_request(request, replace(job, word=word_for_page), writer, state.layout)
    if not writer.files:
        raise_any(job.report.problems)
        raise CardwrightError("There is nothing to print.", "A unit that is lost or in reserve has no card.")
    (path, data), *others = writer.files.items()
    if others:
        path = path.with_suffix(".zip")
        data = zipped({each.name: made for each, made in writer.files.items()})
    # Every other warning is on a card, and so on the page already.
    warnings = [
        each for each in job.report.warnings if getattr(each, "code", None) is MessageCode.FULL_SIZE_ONLY
    ]
    return Download(path.name, data, warnings=warnings, problems=job.report.problems), printed


def _list_sides(state: AppState, work: Workspace, draft: Draft) -> list[Draft]:
    """Give a draft, and the other side if it is a roster that has one."""
    return work.in_side_order([draft, *other_side_of(state, work, draft, "preview")])


def _as_side(draft: Draft) -> OpenRoster:
    return OpenRoster(replace(draft.roster, name=draft.side_name, is_loose=False), DRAFT)


def _name_sides(drafts: Sequence[Draft]) -> str:
    return file_name(" vs ".join(draft.file_stem for draft in drafts))
