"""All that outlives a request: the library, the layouts, the stored work and recent pictures."""

from collections import OrderedDict, deque
from collections.abc import Sequence
from copy import copy
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from flask import current_app

from generator.model.house import HouseRules
from generator.pipeline.convert import Converter
from generator.pipeline.job import Job
from generator.pipeline.library.names import Library, Tier, open_library
from generator.pipeline.lookup import Lookup
from generator.pipeline.paths import Uploads
from generator.pipeline.press import Press
from generator.pipeline.references import References
from generator.pipeline.report import Report
from generator.render.marks import Card
from generator.web.work import JOBS, Store, Work, work_folder

PICTURES_KEPT = 120
UNDO_STEPS = 50


class Notice(NamedTuple):
    # done, warning or error.
    level: str
    text: str
    # The part of the page beside which it appears.
    beside: str


class Earlier(NamedTuple):
    """A draft as JSON, before the edit of `field` or some other change."""

    draft: str
    field: str


class Desk:
    def __init__(
        self, places: Sequence[Path], house: HouseRules, templates: Path | None, report: Report
    ) -> None:
        self.places, self.house = list(places), house
        self.store = Store(work_folder())
        self.store.load()
        # ReportLab's fonts and pdfium are not thread-safe, so requests take turns.
        self.lock = Lock()
        self.notices: deque[Notice] = deque(maxlen=40)
        self.history: dict[str, deque[Earlier]] = {job: deque(maxlen=UNDO_STEPS) for job in JOBS}
        self.pictures: OrderedDict[str, tuple[Card, bool]] = OrderedDict()
        self._press = Press(report, templates=templates)
        self.layout = self._press.layout
        self.reopen_library(report)

    def reopen_library(self, report: Report) -> None:
        self.shelves = open_library(self.places, report)
        # An empty shelf would count as a folder of the user's, and change the advice for an unknown name.
        self._bare = Library([Tier([]), *self.shelves.tiers])
        self._handed: tuple[dict[str, str], Uploads, Library] = {}, Uploads([]), self._bare

    def uploads(self, work: Work) -> Uploads:
        if work.files != self._handed[0]:
            uploads = Uploads(self.store.sources(work))
            library = self.shelves.with_files(uploads.files) if work.files else self._bare
            self._handed = dict(work.files), uploads, library
        return self._handed[1]

    def library(self, work: Work) -> Library:
        """The uploads are its first tier."""
        self.uploads(work)
        return self._handed[2]

    def job(self, work: Work, rules: str = "") -> Job:
        """Its paths lead to uploads, and never to the disk."""
        report, library = Report(), self.library(work)
        lookup = Lookup(self.uploads(work), lambda: library, report)
        return Job(Converter(rules or None, self.house), lookup, report)

    def press(self, report: Report, paper: str = "", mono: bool = False) -> Press:
        """A new press that shares the compiled layouts."""
        press = copy(self._press)
        press.report, press.mono = report, mono
        press.paper = self.layout.theme.papers.get(paper or "letter")
        return press

    def references(self, work: Work) -> References:
        paper = work.settings.get("paper") or "letter"
        return References(self.layout.files, self.house, paper, bool(work.settings.get("mono")))

    def picture_key(self, card: Card, mono: bool) -> str:
        """Equal cards have equal keys, so the browser fetches only what changed."""
        key = sha256(repr((card, mono)).encode()).hexdigest()[:24]
        self.pictures[key] = card, mono
        self.pictures.move_to_end(key)
        if len(self.pictures) > PICTURES_KEPT:
            self.pictures.popitem(last=False)
        return key

    def say(self, level: str, text: str, beside: str) -> None:
        """The next page shows it, once."""
        self.notices.append(Notice(level, text, beside))

    def report(self, beside: str) -> Report:
        return Report(lambda level, text: self.say(level, text, beside))


def the_desk() -> Desk:
    desk: Desk = current_app.extensions["desk"]
    return desk
