"""From profiles to cards, and from cards to files."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

from generator.model.errors import CardwrightError, Place, suggest
from generator.pipeline.output import Writer
from generator.pipeline.report import Report
from generator.render.imposition import Page, impose
from generator.render.layout import Layout, missing_characters
from generator.render.marks import Card
from generator.render.pdf import pdf_bytes
from generator.rules.profile import Profile

OWN_SIZE = "card"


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
        try:
            cards = [card for part in profile.with_supplements() for card in self._lay_out(part)]
        except CardwrightError as error:
            self.report.fail(*(p._replace(cause=f"{profile.label}: {p.cause}") for p in error.problems))
            return []
        self.units += 1
        self.cards_made += len(cards)
        return [cards[0]._replace(bookmark=(*profile.entry.force, profile.label)), *cards[1:]]

    def pages(self, cards: Iterable[Card]) -> Iterator[Page]:
        return impose(cards, self.paper)

    def pdf(self, cards: Iterable[Card], title: str) -> bytes | None:
        return pdf_bytes(self.pages(cards), title, self.mono)

    def images(self, cards: Iterable[Card], dpi: int = 300) -> list[bytes]:
        from generator.render.png import page_images

        pdf = pdf_bytes(impose(cards, None), "", self.mono)
        return list(page_images(pdf, dpi, self.mono)) if pdf else []

    def print_to(self, path: Path, profiles: Iterable[Profile], writer: Writer, split: bool = False) -> None:
        """`path` is a PDF, a PNG or a folder. The names of several files begin with its own."""
        suffix = path.suffix.lower()
        if suffix == ".png":
            self._print_images(path, profiles, writer)
        elif split:
            folder, prefix = (path.parent, f"{path.stem} - ") if suffix == ".pdf" else (path, "")
            for profile in profiles:
                if pdf := self.pdf(self.cards(profile), profile.label):
                    with self.report.catching():
                        writer.write(writer.unused(folder, prefix + profile.label, ".pdf"), pdf)
        elif suffix != ".pdf":
            raise CardwrightError(
                "The result must be a PDF or a PNG.", "End it in .pdf or .png.", Place(str(path))
            )
        elif pdf := self.pdf((card for profile in profiles for card in self.cards(profile)), path.stem):
            writer.write(path, pdf)

    def _print_images(self, path: Path, profiles: Iterable[Profile], writer: Writer) -> None:
        images = (
            (profile.label, image) for profile in profiles for image in self.images(self.cards(profile))
        )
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
