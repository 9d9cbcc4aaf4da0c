"""All that outlives a request: the library, the layouts, the stored work and recent results."""

from collections import deque
from collections.abc import Sequence
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from flask import current_app

from generator.model.house import HouseRules
from generator.pipeline.job import Job
from generator.pipeline.library.names import Library, open_library
from generator.pipeline.library.settings import saved_folders
from generator.pipeline.library.tier import Tier
from generator.pipeline.paths import Uploads
from generator.pipeline.print_setup import USUAL_SETUP, PrintSetup
from generator.pipeline.references import References
from generator.pipeline.renderer import CardRenderer
from generator.pipeline.report import Report
from generator.pipeline.resolver import Resolver
from generator.render.layout import Layout
from generator.web.memory import Memory
from generator.web.workspace import JOBS, Workspace, WorkspaceStore, work_folder

UNDO_STEPS = 50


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


class AppState:
    """One for each running server."""

    def __init__(
        self, folders: Sequence[Path], house: HouseRules, templates: Path | None, report: Report
    ) -> None:
        self.folders, self.house = list(folders), house
        self.store = WorkspaceStore(work_folder())
        self.store.load()
        # ReportLab's fonts and pdfium are not thread-safe, so requests take turns.
        self.lock = Lock()
        self.notices: deque[Notice] = deque(maxlen=40)
        self.history: dict[str, deque[UndoStep]] = {job: deque(maxlen=UNDO_STEPS) for job in JOBS}
        self.memory = Memory(house)
        self.layout = Layout(templates)
        self.reopen_library(report)

    def reopen_library(self, report: Report) -> None:
        """Index the user's folders again."""
        self.base_library = open_library(self.folders, report, in_full=True)
        # An empty index would count as a folder of the user's, and change the advice for an unknown name.
        self._bare = Library([Tier([]), *self.base_library.tiers])
        self._handed: tuple[dict[str, str], Uploads, Library] = {}, Uploads([]), self._bare

    def uploads(self, work: Workspace) -> Uploads:
        """Give the files that were dropped on the page."""
        if work.files != self._handed[0]:
            uploads = Uploads(self.store.sources(work))
            library = self.base_library.with_files(uploads.files) if work.files else self._bare
            self._handed = dict(work.files), uploads, library
        return self._handed[1]

    def library(self, work: Workspace) -> Library:
        """Give the library, with the uploads as its first tier."""
        self.uploads(work)
        return self._handed[2]

    def job(self, work: Workspace, rules: str = "") -> Job:
        """Make a job whose paths lead to uploads, and never to the disk."""
        report, library = Report(), self.library(work)
        resolver = Resolver(
            self.uploads(work),
            lambda: library,
            report,
            lambda: [*self.folders, *saved_folders()],
            self.memory.read,
        )
        return Job(self.memory.converter(rules or None), resolver, report)

    def renderer(self, report: Report, setup: PrintSetup = USUAL_SETUP) -> CardRenderer:
        """Make a renderer that shares the compiled layouts."""
        return CardRenderer(report, setup, self.layout)

    def references(self, work: Workspace) -> References:
        """Give the reference sheets, under the page's settings."""
        return References(self.layout.files, self.house, work.setup.paper, work.setup.mono)

    def say(self, level: str, text: str, beside: str) -> None:
        """Have the next page show a message, once."""
        self.notices.append(Notice(level, text, beside))

    def report(self, beside: str) -> Report:
        """Make a report whose messages appear beside this part of the page."""
        return Report(lambda level, text: self.say(level, text, beside))


def app_state() -> AppState:
    """Give the state of the server that is answering."""
    state: AppState = current_app.extensions["state"]
    return state
