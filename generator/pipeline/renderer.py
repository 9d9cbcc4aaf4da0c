"""From profiles to cards, and from cards to files."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from generator.model.errors import CardwrightError, Place
from generator.model.messages import MessageCode
from generator.model.papers import FULL_SIZE
from generator.pipeline.filling import Filler
from generator.pipeline.output import Writer
from generator.pipeline.pictures.loader import PhotoLoader, UnitPhotos
from generator.pipeline.print_setup import USUAL_SETUP, PrintSetup, find_paper
from generator.pipeline.report import Report
from generator.pipeline.series import Series
from generator.pipeline.workers import CAN_FORK, forks_repay, run_in_forks
from generator.render.expressions import as_text
from generator.render.fonts import find_missing
from generator.render.imposition import BLEED, Page, impose, with_backs
from generator.render.layout import CARD, Layout, missing_characters
from generator.render.marks import MM, Card, faces, keyed_boxes
from generator.render.pdf import pdf_bytes
from generator.rules.profile import Profile

TITLE = "Cards"
PRINT_DPI = 300
# By the files that each unit gets: how many units repay the start of a process.
PRINTING_SHARES = {"": 40 if CAN_FORK else 80, ".pdf": 24, ".png": 4}
# So that memory does not grow with the job.
DRAWN_AT_ONCE = 500


class UnitCards(NamedTuple):
    """The cards that share a file when a job is split."""

    label: str
    cards: list[Card]
    # Its PDF or its PNGs, where a worker process has drawn them already.
    files: list[bytes] | None = None


class CardRenderer:
    """Lays out profiles as cards, writes cards to files, and counts what it has made."""

    def __init__(
        self,
        report: Report,
        setup: PrintSetup = USUAL_SETUP,
        layout: Layout | None = None,
        workers: bool = False,
    ) -> None:
        """With `workers`, a long list of units is laid out on every core."""
        self.report, self.setup, self.workers = report, setup, workers
        self.layout = layout or Layout(setup.templates)
        setup.check(self.layout.theme)
        self.paper = find_paper(setup.paper, self.layout.theme)
        self.units = self.cards_made = 0
        self._missing: set[str] = set()
        self._photos = PhotoLoader()
        self._filler = Filler(self.layout, setup.backs)

    def cards(self, profile: Profile) -> list[Card]:
        """Give every card of one unit, the first with its bookmark. If any fails, report it and give none."""
        cards = []
        with self.report.catching(profile.unit.place):
            cards = self.lay_out(profile)
        if not cards:
            return []
        self._count(cards)
        return [cards[0]._replace(bookmark=(*profile.unit.force, profile.label)), *cards[1:]]

    def counting(self, unit_cards: Iterable[UnitCards]) -> Iterator[UnitCards]:
        """Pass on what another renderer laid out, and add it to this one's totals."""
        for rendered in unit_cards:
            self._count(rendered.cards)
            yield rendered

    def take_back(self, cards: list[Card]) -> None:
        """Leave out of the totals one unit's cards, which are not printed after all."""
        self.units -= 1
        self.cards_made -= len(cards)

    def _count(self, cards: list[Card]) -> None:
        self.units += bool(cards)
        self.cards_made += len(cards)

    def lay_out(self, profile: Profile) -> list[Card]:
        """Lay out a unit's own cards and its further ones. An error names the unit."""
        photos = self._photos.photos_of(profile.unit)
        if photos.warnings:
            for warning in photos.warnings:
                self.report.warn(warning, profile.unit.place, profile.label)
            profile = replace(profile, warnings=(*profile.warnings, *photos.warnings))
        try:
            cards = [card for part in profile.with_supplements() for card in self._lay_out_part(part, photos)]
            keys = (key for card in cards for key, _, _ in keyed_boxes(card))
            return cards + [
                card for part in profile.parts_left_out(keys) for card in self._lay_out_part(part, photos)
            ]
        except CardwrightError as error:
            raise CardwrightError.of(
                problem._replace(cause=MessageCode.ABOUT(subject=profile.label, text=problem.cause))
                for problem in error.problems
            ) from None

    def warn_of_missing(self, cards: list[Card], source: str) -> None:
        """Warn of the characters on these cards that the fonts lack, unless a unit's warning named them."""
        if missing := missing_characters(cards) - self._missing:
            self.report.warn(_describe_missing(missing), Place(source))

    def fronts(self, cards: Iterable[Card]) -> Iterator[Page]:
        """Place cards on pages of the chosen paper."""
        return impose(cards, self.paper, BLEED if self.setup.bleed else 0)

    def draw_pages(self, fronts: Iterable[Page], title: str) -> bytes | None:
        """Draw pages as one PDF, each with its other side if backs are asked for. None if there are none."""
        return pdf_bytes(with_backs(fronts) if self.setup.backs else fronts, title, self.setup.mono)

    def pdf(self, cards: Iterable[Card], title: str) -> bytes | None:
        """Draw cards as one PDF. None if there are no cards."""
        return self.draw_pages(self.fronts(cards), title)

    def images(self, cards: Iterable[Card], dpi: int = PRINT_DPI) -> list[bytes]:
        """Draw each card, and each back, as a PNG."""
        from generator.render.png import page_images

        pdf = pdf_bytes(impose(faces(cards), None, BLEED if self.setup.bleed else 0), "", self.setup.mono)
        return list(page_images(pdf, dpi, self.setup.mono)) if pdf else []

    def unit_cards(self, profiles: Iterable[Profile], suffix: str = "") -> Iterator[UnitCards]:
        """Lay out each profile in turn. With a `suffix`, also draw each as files of its own."""
        if self.workers:
            listed, profiles = self.report.read_ahead(profiles)
            if forks_repay(len(listed), PRINTING_SHARES[suffix]):
                return self.counting(self._from_workers(listed, profiles, suffix))
        return (self._print(profile, suffix) for profile in profiles)

    def _print(self, profile: Profile, suffix: str) -> UnitCards:
        rendered = UnitCards(profile.label, self.cards(profile))
        return self.drawn(rendered, suffix) if suffix else rendered

    def _from_workers(
        self, listed: Sequence[Profile], in_turn: Iterable[Profile], suffix: str
    ) -> Iterator[UnitCards]:
        def start(report: Report) -> Callable[[Profile], list[tuple[UnitCards, set[str]]]]:
            own = CardRenderer(report, self.setup, self.layout)
            return lambda profile: [(own._print(profile, suffix), own._missing)]

        outcomes = run_in_forks(
            start, listed, lambda each: each.unit.place, self.report, PRINTING_SHARES[suffix]
        )
        for profile, results in zip(in_turn, outcomes, strict=True):
            rendered, missing = results[0] if results else (UnitCards(profile.label, []), set())
            self._missing |= missing
            yield rendered

    def all_drawn(self, unit_cards: Iterable[UnitCards], suffix: str) -> Iterator[UnitCards]:
        """Give files of their own to units that are laid out already."""
        waiting, share = iter(unit_cards), PRINTING_SHARES[suffix]

        def draw(rendered: UnitCards) -> list[UnitCards]:
            return [self.drawn(rendered, suffix)]

        while batch := list(islice(waiting, DRAWN_AT_ONCE)):
            if self.workers and forks_repay(len(batch), share):
                drawn = run_in_forks(
                    lambda _: draw, batch, lambda each: Place(each.label), self.report, share
                )
                yield from chain.from_iterable(drawn)
            else:
                yield from (self.drawn(rendered, suffix) for rendered in batch)

    def drawn(self, rendered: UnitCards, suffix: str) -> UnitCards:
        """Give a unit with files of its own: a PNG for each card, or else one PDF."""
        label, cards, files = rendered
        if files is None and suffix == ".png":
            files = self.images(cards)
        elif files is None:
            pdf = self.pdf(cards, label)
            files = [pdf] if pdf else []
        return UnitCards(label, [card._replace(marks=[], back=None) for card in cards], files)

    def write(self, path: Path, unit_cards: Iterable[UnitCards], writer: Writer, split: bool = False) -> None:
        """Write to a PDF, a PNG or a folder. The names of several files begin with that of `path`."""
        series = Series.at(path, split)
        if series is None:
            self.write_pdf(path, (card for rendered in unit_cards for card in rendered.cards), TITLE, writer)
            return
        folder, prefix, suffix = series
        files = self._labelled_files(unit_cards, suffix)
        first = list(islice(files, 2))
        if suffix == ".png" and len(first) == 1:
            writer.write(path, first[0][1])
            return
        for label, file in chain(first, files):
            with self.report.catching():
                writer.write(writer.unused(folder, prefix + label, suffix), file)

    def write_pdf(self, path: Path, cards: Iterable[Card], title: str, writer: Writer) -> None:
        """Write one PDF. With a bleed it is for a print shop, so each further size of page gets its own."""
        for ending, alike in _by_size(cards).items() if self.setup.bleed else [("", cards)]:
            if pdf := self.pdf(alike, title):
                writer.write(path.with_stem(path.stem + ending), pdf)

    def _labelled_files(self, unit_cards: Iterable[UnitCards], suffix: str) -> Iterator[tuple[str, bytes]]:
        for rendered in unit_cards:
            for file in self.drawn(rendered, suffix).files or ():
                yield rendered.label, file

    def _lay_out_part(self, profile: Profile, photos: UnitPhotos) -> list[Card]:
        cards = self._fill_template(profile, photos)
        if missing := missing_characters(cards):
            self._missing |= missing
            warning = _describe_missing(missing)
            for place in _locate_missing(profile):
                self.report.warn(warning, place, profile.label)
            cards = self._fill_template(replace(profile, warnings=(*profile.warnings, warning)), photos)
        return cards

    def _fill_template(self, profile: Profile, photos: UnitPhotos) -> list[Card]:
        name, size = self._choose_template(profile)
        return self._filler.cards(name, size, profile, photos)

    def _choose_template(self, profile: Profile) -> tuple[str, str]:
        """Give the template for the size that is asked for, and that size. Nothing is ever scaled."""
        asked = self.setup.size
        if asked == FULL_SIZE:
            return profile.template, CARD
        if name := self.layout.variant(profile.template, asked):
            return name, asked
        if self.layout.template(profile.template).size == CARD:
            self.report.warn(f"{profile.template} has no {asked} layout, so its cards are of full size.")
        return profile.template, CARD


def _by_size(cards: Iterable[Card]) -> dict[str, list[Card]]:
    """Sort cards by what their file adds to its name. The smallest size adds nothing."""
    by_size: dict[tuple[float, float], list[Card]] = defaultdict(list)
    for card in cards:
        by_size[card.width, card.height].append(card)
    by_ending: dict[str, list[Card]] = {}
    for (width, height), alike in sorted(by_size.items()):
        ending = "-sheets" if alike[0].sheet else f"-{width / MM:.0f}x{height / MM:.0f}mm"
        by_ending[ending if by_ending else ""] = alike
    return by_ending


def _describe_missing(characters: set[str]) -> str:
    codes = ", ".join(f"U+{ord(character):04X}" for character in sorted(characters)[:8])
    return f"The fonts lack {codes}, printed as a question mark. Spell the name another way."


def _locate_missing(profile: Profile) -> list[Place]:
    """Find the roster's entries whose words the fonts cannot print, or else the design."""
    places = []
    for unit in (profile.unit, *profile.unit.members):
        words = (unit.name, unit.pilot.name, unit.pilot.callsign, *unit.force, *unit.damage.notes)
        if find_missing(as_text(" ".join(words))):
            places.append(unit.place)
    return places or [Place(profile.source)]
