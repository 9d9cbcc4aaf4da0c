"""From profiles to cards, and from cards to files."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from generator.model.errors import CardwrightError, suggest
from generator.pipeline.output import Writer
from generator.pipeline.report import Report
from generator.render.imposition import Page, impose
from generator.render.layout import Layout, missing_characters
from generator.render.marks import Card
from generator.render.pdf import pdf_bytes
from generator.rules.profile import Profile

OWN_SIZE = "card"
TITLE = "Cards"


class Printout(NamedTuple):
    """The cards that share a file when a job is split."""

    label: str
    cards: list[Card]


class Press:
    def __init__(
        self, report: Report, paper: str = "letter", mono: bool = False, templates: Path | None = None
    ) -> None:
        self.report, self.mono = report, mono
        self.layout = Layout(templates)
        papers = self.layout.theme.papers
        if paper != OWN_SIZE and paper not in papers:
            raise CardwrightError(f'There is no paper "{paper}".', suggest(paper, [*papers, OWN_SIZE]))
        self.paper = papers.get(paper)
        self.units = self.cards_made = 0

    def cards(self, profile: Profile) -> list[Card]:
        """Every card of one unit, the first with its bookmark. None of them if any fails."""
        cards = []
        with self.report.catching(profile.entry.place):
            cards = self.lay_out(profile)
        if not cards:
            return []
        self.units += 1
        self.cards_made += len(cards)
        return [cards[0]._replace(bookmark=(*profile.entry.force, profile.label)), *cards[1:]]

    def lay_out(self, profile: Profile) -> list[Card]:
        try:
            return [card for part in profile.with_supplements() for card in self._lay_out(part)]
        except CardwrightError as error:
            first, *more = (p._replace(cause=f"{profile.label}: {p.cause}") for p in error.problems)
            raise CardwrightError(*first, *more) from None

    def pages(self, cards: Iterable[Card]) -> Iterator[Page]:
        return impose(cards, self.paper)

    def pdf(self, cards: Iterable[Card], title: str) -> bytes | None:
        return pdf_bytes(self.pages(cards), title, self.mono)

    def images(self, cards: Iterable[Card], dpi: int = 300) -> list[bytes]:
        from generator.render.png import page_images

        pdf = pdf_bytes(impose(cards, None), "", self.mono)
        return list(page_images(pdf, dpi, self.mono)) if pdf else []

    def printouts(self, profiles: Iterable[Profile]) -> Iterator[Printout]:
        return (Printout(profile.label, self.cards(profile)) for profile in profiles)

    def write(self, path: Path, printouts: Iterable[Printout], writer: Writer, split: bool = False) -> None:
        """`path` is a PDF, a PNG or a folder. The names of several files begin with its own."""
        suffix = path.suffix.lower()
        if suffix == ".png":
            self._write_images(path, printouts, writer)
        elif split:
            folder, prefix = (path.parent, f"{path.stem} - ") if suffix == ".pdf" else (path, "")
            for label, cards in printouts:
                if pdf := self.pdf(cards, label):
                    with self.report.catching():
                        writer.write(writer.unused(folder, prefix + label, ".pdf"), pdf)
        elif pdf := self.pdf((card for printout in printouts for card in printout.cards), TITLE):
            writer.write(path, pdf)

    def _write_images(self, path: Path, printouts: Iterable[Printout], writer: Writer) -> None:
        images = ((label, image) for label, cards in printouts for image in self.images(cards))
        first, second = next(images, None), next(images, None)
        if first and not second:
            writer.write(path, first[1])
        elif first and second:
            for label, image in chain((first, second), images):
                writer.write(writer.unused(path.parent, f"{path.stem} - {label}", ".png"), image)

    def _lay_out(self, profile: Profile) -> list[Card]:
        cards = self.layout.cards(profile.template, {"unit": profile})
        if missing := missing_characters(cards):
            codes = ", ".join(f"U+{ord(character):04X}" for character in sorted(missing)[:8])
            warning = f"The fonts lack {codes}, printed here as a question mark."
            self.report.warn(f"{profile.source} ({profile.label}): {warning}")
            warned = replace(profile, warnings=(*profile.warnings, warning))
            cards = self.layout.cards(profile.template, {"unit": warned})
        return cards
