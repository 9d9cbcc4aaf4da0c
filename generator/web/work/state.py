"""All that outlives a request: the library, the layouts, the stored work and recent results."""

import json
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from threading import Lock
from time import time_ns
from typing import NamedTuple

from flask import current_app

from generator.model.errors import CardwrightError
from generator.model.house import HouseRules
from generator.model.pictures import PICTURE_SUFFIXES
from generator.pipeline.conversion.job import Job
from generator.pipeline.files.paths import Uploads
from generator.pipeline.files.sources import LazyFile
from generator.pipeline.library.names import Library, open_library
from generator.pipeline.library.saved_folders import saved_folders
from generator.pipeline.library.tier import Tier
from generator.pipeline.printing.options import USUAL_OPTIONS, PrintOptions
from generator.pipeline.printing.references import References
from generator.pipeline.printing.renderer import CardRenderer
from generator.pipeline.report import Report
from generator.pipeline.rosters.saving import apply_imported_states
from generator.render.layout.cards import Layout
from generator.web.work.converted_draft import ConvertedDraft
from generator.web.work.drafts import DRAFT, Draft, check_fits, open_draft
from generator.web.work.memory import RequestCache
from generator.web.work.moves import Moves
from generator.web.work.store import WorkspaceStore
from generator.web.work.workspace import JOBS, Workspace, work_folder


def with_dropped(library: Library, files: Sequence[LazyFile]) -> Library:
    """Give a library in which a name means the last sound design of that name among `files`."""
    # An empty index would count as a folder of the user's, and change the advice for an unknown name.
    dropped = library.with_files(files).tiers[0] if files else Tier([])
    sound = [entry for entry in dropped.entries if not entry.fault]
    newest = {(entry.name, entry.catalogue): entry.file for entry in sound}
    dropped.entries = [entry for entry in sound if newest[entry.name, entry.catalogue] == entry.file]
    return Library([dropped, *library.tiers], library.folders)


UNDO_STEPS = 50
# The name and the digest of each of some dropped files.
Files = tuple[tuple[str, str], ...]


class Notice(NamedTuple):
    """A message for the next page."""

    # done, warning or error.
    level: str
    text: str
    # The part of the page beside which it appears.
    beside: str


class UndoStep(NamedTuple):
    """A draft as JSON, before the edit of `field` or some other change."""

    draft: str
    field: str
    # When the change was made, in nanoseconds.
    time: int = 0


class AppState:
    """One for each running server."""

    def __init__(
        self, folders: Sequence[Path], house: HouseRules, templates: Path | None, report: Report
    ) -> None:
        self.folders, self.house = list(folders), house
        self.store = WorkspaceStore(work_folder())
        with self.store.locked():
            work = self.store.load()
            # Work of an earlier release has its names recorded before any harm can come to it.
            with suppress(CardwrightError):
                self.store.record_names(work)
        # ReportLab's fonts and pdfium are not thread-safe, so requests take turns.
        self.lock = Lock()
        self.notices: deque[Notice] = deque(maxlen=200)
        # By job, or by key for a draft that is on the shelf.
        self.history: dict[str, deque[UndoStep]] = defaultdict(lambda: deque(maxlen=UNDO_STEPS))
        self.moves = Moves()
        self.memory = RequestCache(house)
        self._shown: ConvertedDraft | None = None
        self.layout = Layout(templates)
        self.reopen_library(report)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Have the work to oneself, among this server's requests and those of any other."""
        with self.lock, self.store.locked():
            if self.store.was_changed_elsewhere():
                # Undo would now take back what the other server did.
                self.history.clear()
                for job in JOBS:
                    self.moves.forget(job)
            yield

    def open_library(self, report: Report) -> Library:
        """Open the user's folders, with the samples behind them."""
        return open_library(self.folders, report, in_full=True)

    def reopen_library(self, report: Report) -> None:
        """Index the user's folders again."""
        self.base_library = self.open_library(report)
        self._uploads = lru_cache(maxsize=4)(self._read_uploads)
        self._library = lru_cache(maxsize=2)(self._index_uploads)

    def uploads(self, work: Workspace) -> Uploads:
        """Give the files that were dropped on the page."""
        return self._uploads(tuple(work.files.items()))

    def library(self, work: Workspace) -> Library:
        """Give the library, with the uploads as its first tier."""
        files = work.files.items()
        return self._library(tuple(file for file in files if not file[0].lower().endswith(PICTURE_SUFFIXES)))

    def _read_uploads(self, files: Files) -> Uploads:
        return Uploads(self.store.sources(Workspace(files=dict(files))))

    def _index_uploads(self, files: Files) -> Library:
        return with_dropped(self.base_library, self._uploads(files).files)

    def job(self, work: Workspace, rules: str = "") -> Job:
        """Make a job whose paths lead to uploads, and never to the disk."""
        return self.memory.job(
            self.uploads(work), self.library(work), lambda: [*self.folders, *saved_folders()], rules or None
        )

    def convert(self, draft: Draft, work: Workspace) -> ConvertedDraft:
        """Convert a draft under the page's settings."""
        self._shown = ConvertedDraft(draft, self.job(work, work.rules_of(draft.job)))
        return self._shown

    def as_shown(self, draft: Draft, work: Workspace) -> ConvertedDraft:
        """Give the conversion that the page was last made from, if it is of this draft; or else a new one."""
        last = self._shown
        is_same = (
            last is not None
            and last.asked is draft.roster
            and last.job.resolver.library is self.library(work)
            and last.job.converter.rules == (work.rules_of(draft.job) or None)
        )
        return last if last and is_same else self.convert(draft, work)

    def renderer(self, report: Report, options: PrintOptions = USUAL_OPTIONS) -> CardRenderer:
        """Make a renderer that shares the compiled layouts."""
        return CardRenderer(report, options, self.layout)

    def references(self, work: Workspace) -> References:
        """Give the reference sheets, under the page's settings."""
        return References(self.layout, self.house, work.options)

    def last_change(self, job: str) -> int:
        """Give the time of the change that Undo would take back, or 0 if there is none."""
        return self.history[job][-1].time if self.history[job] else 0

    def say(self, level: str, text: str, beside: str) -> None:
        """Have the next page show a message, once."""
        self.notices.append(Notice(level, text, beside))

    def move_notices(self, beside: str, instead: str) -> None:
        """Have the messages for one part of a page appear beside another."""
        for index, notice in enumerate(list(self.notices)):
            if notice.beside == beside:
                self.notices[index] = notice._replace(beside=instead)

    def report(self, beside: str) -> Report:
        """Make a report whose messages appear beside this part of the page."""
        return Report(lambda level, text: self.say(level, text, beside))


def app_state() -> AppState:
    """Give the state of the server that is answering."""
    state: AppState = current_app.extensions["state"]
    return state


def open_to_change(state: AppState, work: Workspace, job: str) -> Draft:
    """Read a draft to be edited. Damage that was waiting for its design is put in our own terms first."""
    return _with_states_applied(state, work, open_draft(work, job))


def _with_states_applied(state: AppState, work: Workspace, draft: Draft) -> Draft:
    roster = apply_imported_states(draft.roster, DRAFT, state.job(work))
    return draft if roster is draft.roster else Draft(draft.job, roster)


def store_draft(
    state: AppState,
    work: Workspace,
    draft: Draft,
    *,
    rearranged: bool,
    field: str = "",
    undoable: bool = True,
) -> None:
    """Store a changed draft. Edits of one `field` in a row are one step for Undo."""
    job, data = draft.job, _with_states_applied(state, work, draft).data
    before, after = json.dumps(work.drafts[job]), json.dumps(data)
    check_fits(draft)
    if rearranged:
        state.moves.record(job, work.revisions[job], open_draft(work, job).root, draft.root)
        work.revisions[job] += 1
    work.drafts[job] = data
    state.store.save(work)
    history = state.history[job]
    typing_on = field and history and history[-1].field == field
    if undoable and before != after:
        history.append(UndoStep(history.pop().draft if typing_on else before, field, time_ns()))
