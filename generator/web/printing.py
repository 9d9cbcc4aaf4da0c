"""From the page's work to files, by the same steps as the commands of the same names."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from generator.model.errors import CardwrightError, raise_any
from generator.model.text import pluralize
from generator.pipeline.counters import sheets as counters
from generator.pipeline.counters.sides import Side as CounterSide
from generator.pipeline.embedding import embed_designs
from generator.pipeline.output import Writer, file_name
from generator.pipeline.pack.build import Pack
from generator.pipeline.print_setup import PrintSetup
from generator.pipeline.renderer import TITLE
from generator.pipeline.selection import EVERYTHING, Selection
from generator.pipeline.sides import Side
from generator.pipeline.tablet.build import OpenRoster, Tablet
from generator.web.drafts import DRAFT, Draft
from generator.web.shelf import shelved_draft
from generator.web.state import AppState
from generator.web.workspace import Workspace


class Download(NamedTuple):
    """A file for the browser, and what the page then says of it."""

    name: str
    data: bytes
    said: str = ""
    warnings: Sequence[str] = ()


class MemoryWriter(Writer):
    """Holds the files that would have been written."""

    def __init__(self) -> None:
        super().__init__()
        self.files: dict[str, bytes] = {}

    def write(self, path: Path, data: bytes) -> None:
        """Keep the file's name and its bytes."""
        self.files[path.name] = data

    def as_download(self, said: str = "") -> Download:
        """Give the one file, or else a zip of them all."""
        (name, data), *others = self.files.items()
        if others:
            return Download(f"{Path(name).stem}.zip", zipped(self.files), said)
        return Download(name, data, said)


def zipped(files: dict[str, bytes]) -> bytes:
    """Pack files by their paths. The same files always give the same bytes."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return packed.getvalue()


class Printing:
    """One draft on its way to paper, with the other side if it is a roster that has one."""

    def __init__(self, state: AppState, work: Workspace, draft: Draft, rules: str = "") -> None:
        self.state, self.work, self.drafts = state, work, [draft]
        if draft.job == "roster" and work.other_side:
            self.drafts.append(shelved_draft(state, work, work.other_side))
        self.job = state.job(work, rules)
        self.renderer = state.renderer(self.job.report, work.setup)
        self.name = file_name(" vs ".join(each.file_stem for each in self.drafts))

    def sides(self) -> list[Side]:
        """Find the designs of each side."""
        resolve = self.job.resolver.resolve_roster
        return [Side(resolve(draft.roster, DRAFT), draft.file_name) for draft in self.drafts]

    def pack(self, only: Selection = EVERYTHING, since: Sequence[Draft] = ()) -> Pack:
        """Lay out the summary and the cards that `only` picks, but for those that `since` has alike."""
        quiet = self.job.quietly().resolver
        earlier = [Side(quiet.resolve_roster(each.roster, DRAFT), each.file_name) for each in since]
        return Pack.of_sides(self.sides(), self.job, self.renderer, only, earlier)

    def pdf(self, only: Selection = EVERYTHING, since: Sequence[Draft] = ()) -> Download:
        """Print a roster as a pack, and any other draft as its cards."""
        writer, path, job = MemoryWriter(), Path(f"{self.name}.pdf"), self.drafts[0].job
        if job == "roster":
            self.pack(only, since).write_pdf(path, writer, bool(self.work.settings.get("page_per_force")))
        else:
            convert = self.job.file_profiles if job == "cards" else self.job.force_profiles
            profiles = convert(self.sides()[0].roster, DRAFT, to_print=True)
            cards = (card for profile in profiles for card in self.renderer.cards(profile))
            self.renderer.write_pdf(path, cards, TITLE, writer)
        if not writer.files:
            raise self._nothing_to_print()
        sides = ", on both sides, flipped on the long edge" if self.work.setup.backs else ""
        return writer.as_download(f"{self._cards_made()}. Print it at actual size{sides}.")

    def counters(self) -> Download:
        """Print the counters, which are always of their true size."""
        setup = PrintSetup(paper=self.work.setup.paper, mono=self.work.setup.mono)
        renderer, writer = self.state.renderer(self.job.report, setup), MemoryWriter()
        sides = [CounterSide.of(side.roster, side.file, self.job) for side in self.sides()]
        sheets = counters.counter_sheets(sides, self.job.converter.house, renderer)
        renderer.write_pdf(Path(f"{self.name} counters.pdf"), sheets, counters.TITLE, writer)
        made = writer.as_download(f"{pluralize(len(sheets), 'sheet')}. Print it at actual size.")
        return made._replace(warnings=[each for each in self.job.report.warnings if "counter" in each])

    def tablet(self) -> Download:
        """Write the tablet file. The rosters that it saves need none of the dropped designs."""
        paths, library = self.job.resolver.paths, self.job.resolver.library
        opened = [
            OpenRoster(embed_designs(each.roster, paths, library), each.file_name) for each in self.drafts
        ]
        html = Tablet.of(opened, self.job, self.renderer).html(with_summary=self.drafts[0].job == "roster")
        if html is None:
            raise self._nothing_to_print()
        said = f"{self._cards_made()}. Copy it to the tablet, and open it in a browser there."
        return Download(f"{self.name}.html", html, said)

    def _cards_made(self) -> str:
        return pluralize(self.renderer.cards_made, "card")

    def _nothing_to_print(self) -> CardwrightError:
        raise_any(self.job.report.problems)
        return CardwrightError("There is nothing to print.", "A unit that is lost or in reserve has no card.")
