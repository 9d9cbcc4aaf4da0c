"""From profiles to cards, and from cards to files."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from generator.model.errors import CardwrightError, Place, suggest
from generator.model.messages import MessageCode
from generator.model.sides import SideStyle
from generator.pipeline.files.output import Writer
from generator.pipeline.printing.options import CARD_PAPER, FULL_SIZE, OPTIONS, USUAL_OPTIONS, PrintOptions
from generator.pipeline.printing.photo_loader import PhotoLoader, UnitPhotos
from generator.pipeline.printing.split_output import SplitOutput
from generator.pipeline.printing.template_filler import TemplateFiller
from generator.pipeline.report import Report
from generator.pipeline.workers import map_in_workers
from generator.render.layout.cards import CARD, Layout, find_missing_characters
from generator.render.marks import MM, Card, Point, faces, keyed_boxes
from generator.render.output.imposition import BLEED, Page, add_backs, fold_cards, impose
from generator.render.output.pdf import draw_pdf
from generator.render.output.pdf_encoder import PdfEncoder
from generator.render.templates.expressions import as_text
from generator.render.templates.theme import Theme
from generator.render.text.fonts import find_missing
from generator.rules.profile import Profile

TITLE = "Cards"
PRINT_DPI = 300
# By the files that each unit gets: how many units repay the start of a process.
UNITS_PER_WORKER = {"": 40, ".pdf": 24, ".png": 4}
# So that memory does not grow with the job.
DRAWN_AT_ONCE = 500
# In millimetres. Any more would push a back off the paper.
MOST_OFFSET = 10
_MILLIMETRES = r" *([-+]?(?:\d+\.?\d*|\.\d+)) *(?:mm)? *"
_OFFSET = re.compile(f"{_MILLIMETRES}[,;]{_MILLIMETRES}")


class UnitCards(NamedTuple):
    """The cards that share a file when a job is split."""

    label: str
    cards: list[Card]
    # Its PDF or its PNGs, where a worker process has drawn them already.
    files: list[bytes] | None = None


class CardRenderer:
    """Lays out profiles as cards, and writes cards to files."""

    def __init__(
        self,
        report: Report,
        options: PrintOptions = USUAL_OPTIONS,
        layout: Layout | None = None,
        may_use_workers: bool = False,
        encodes: bool = False,
    ) -> None:
        """One that `encodes` gives `unit_cards` that suit only a PDF or a PNG, and are quick to draw."""
        self.encodes, self._encoder = encodes, PdfEncoder(options.mono)
        self.report, self.options, self.may_use_workers = report, options, may_use_workers
        self.layout = layout or Layout(options.templates)
        _check_options(options, self.layout.theme)
        self.paper = self.layout.theme.papers.get(options.paper)
        self._missing: set[str] = set()
        self._photos = PhotoLoader()
        self._filler = TemplateFiller(self.layout, options.backs or options.fold)
        self._back_offset = _read_offset(options.back_offset)

    def __reduce__(self) -> tuple[Any, ...]:
        """Let a spawned worker compile the templates for itself."""
        return CardRenderer, (self.report, self.options, None, False, self.encodes)

    def cards(self, profile: Profile) -> list[Card]:
        """Give every card of one unit, the first with its bookmark. If any fails, report it and give none."""
        cards = []
        with self.report.catching(profile.unit.place):
            cards = self.lay_out(profile)
        if not cards:
            return []
        return [cards[0]._replace(bookmark=(*profile.unit.force, profile.label)), *cards[1:]]

    def lay_out(self, profile: Profile) -> list[Card]:
        """Lay out a unit's own cards and its further ones. An error names the unit."""
        photos = self._photos.photos_of(profile.unit)
        if photos.warnings:
            for warning in photos.warnings:
                self.report.warn(warning, profile.unit.place, profile.label)
            profile = replace(profile, warnings=(*profile.warnings, *photos.warnings))
        try:
            cards = self._lay_out_parts(profile.with_supplements(), profile.side_style, photos)
            keys = (key for card in cards for key, _, _ in keyed_boxes(card))
            cards += self._lay_out_parts(profile.parts_left_out(keys), profile.side_style, photos)
            return list(fold_cards(cards)) if self.options.fold else cards
        except CardwrightError as error:
            raise CardwrightError.of(
                problem._replace(cause=MessageCode.ABOUT(subject=profile.label, text=problem.cause))
                for problem in error.problems
            ) from None

    def warn_of_missing(self, cards: list[Card], source: str) -> None:
        """Warn of the characters on these cards that the fonts lack, unless a unit's warning named them."""
        if missing := find_missing_characters(cards) - self._missing:
            self.report.warn(_describe_missing(missing), Place(source))

    def fronts(self, cards: Iterable[Card]) -> Iterator[Page]:
        """Place cards on pages of the chosen paper."""
        return impose(cards, self.paper, BLEED if self.options.bleed else 0)

    def draw_pages(self, fronts: Iterable[Page], title: str) -> bytes | None:
        """Draw pages as one PDF, each with its other side if backs are asked for. None if there are none."""
        if not self.options.is_duplex:
            return draw_pdf(fronts, title, self.options.mono)
        # A page of a card's own size is for a print shop, which decides how to turn it.
        return draw_pdf(add_backs(fronts, self._back_offset), title, self.options.mono, bool(self.paper))

    def pdf(self, cards: Iterable[Card], title: str) -> bytes | None:
        """Draw cards as one PDF. None if there are no cards."""
        return self.draw_pages(self.fronts(cards), title)

    def images(self, cards: Iterable[Card], dpi: int = PRINT_DPI) -> list[bytes]:
        """Draw each card, and each back, as a PNG."""
        from generator.render.output.png import draw_pngs

        pages = impose(faces(cards), None, BLEED if self.options.bleed else 0)
        pdf = draw_pdf(pages, "", self.options.mono, is_kept=False)
        return list(draw_pngs(pdf, dpi, self.options.mono)) if pdf else []

    def suffix_of_own_files(self, output: Path) -> str:
        """Give the ending of each unit's own files, or "" where all go into one PDF."""
        series = SplitOutput.at(output, self.options.split)
        return series.suffix if series else ""

    def unit_cards(self, profiles: Iterable[Profile]) -> Iterator[UnitCards]:
        """Lay out each profile in turn."""
        listed, in_turn = self.report.read_ahead(profiles)
        results = map_in_workers(
            self._lay_out_unit, listed, self.report, self._share(""), lambda each: each.unit.place
        )
        for profile, printed in zip(in_turn, results, strict=True):
            rendered, missing = next(iter(printed), (UnitCards(profile.label, []), set()))
            self._missing |= missing
            yield rendered

    def all_drawn(self, unit_cards: Iterable[UnitCards], suffix: str) -> Iterator[UnitCards]:
        """Give files of their own, with this ending, to units that are laid out. With "", give none."""
        if not suffix:
            yield from unit_cards
            return
        waiting, work, share = iter(unit_cards), partial(self._draw_unit, suffix), self._share(suffix)
        while batch := list(islice(waiting, DRAWN_AT_ONCE)):
            for drawn in map_in_workers(work, batch, self.report, share, lambda each: Place(each.label)):
                yield from drawn

    def drawn(self, rendered: UnitCards, suffix: str) -> UnitCards:
        """Give a unit with files of its own: a PNG for each card, or else one PDF."""
        label, cards, files = rendered
        if files is None and suffix == ".png":
            files = self.images(cards)
        elif files is None:
            pdf = self.pdf(cards, label)
            files = [pdf] if pdf else []
        return UnitCards(label, [card.emptied() for card in cards], files)

    def write(self, path: Path, unit_cards: Iterable[UnitCards], writer: Writer, title: str = TITLE) -> None:
        """Write to a PDF, a PNG or a folder. The names of several files begin with that of `path`."""
        series = SplitOutput.at(path, self.options.split)
        if series is None:
            self.write_pdf(path, (card for rendered in unit_cards for card in rendered.cards), title, writer)
            return
        folder, prefix, suffix = series
        files = self._labelled_files(unit_cards, suffix)
        first = list(islice(files, 2))
        if suffix == ".png":
            writer.protect(self.report.list_files_used())
        if suffix == ".png" and len(first) == 1:
            writer.write(path, first[0][1])
            return
        for label, file in chain(first, files):
            with self.report.catching():
                writer.write(writer.unused(folder, prefix + label, suffix), file)

    def write_pdf(self, path: Path, cards: Iterable[Card], title: str, writer: Writer) -> None:
        """Write one PDF. With a bleed it is for a print shop, so each further size of page gets its own."""
        for ending, alike in _by_size(cards).items() if self.options.bleed else [("", cards)]:
            if pdf := self.pdf(alike, title):
                writer.write(path.with_stem(path.stem + ending), pdf)

    def _share(self, suffix: str) -> int | None:
        return UNITS_PER_WORKER[suffix] if self.may_use_workers else None

    def _lay_out_unit(self, profile: Profile) -> list[tuple[UnitCards, set[str]]]:
        """Lay out a unit, perhaps in a worker. Give too the characters that the fonts were found to lack."""
        cards = self.cards(profile)
        if self.encodes:
            cards = list(map(self._encoder.encode_card, cards))
        return [(UnitCards(profile.label, cards), self._missing)]

    def _draw_unit(self, suffix: str, rendered: UnitCards) -> list[UnitCards]:
        return [self.drawn(rendered, suffix)]

    def _labelled_files(self, unit_cards: Iterable[UnitCards], suffix: str) -> Iterator[tuple[str, bytes]]:
        for rendered in unit_cards:
            for file in self.drawn(rendered, suffix).files or ():
                yield rendered.label, file

    def _lay_out_parts(
        self, parts: Iterable[Profile], side: SideStyle | None, photos: UnitPhotos
    ) -> list[Card]:
        if side:
            style = side.in_black() if self.options.mono else side
            parts = [replace(part, side_style=style) for part in parts]
        return [card for part in parts for card in self._lay_out_part(part, photos)]

    def _lay_out_part(self, profile: Profile, photos: UnitPhotos) -> list[Card]:
        cards = self._fill_template(profile, photos)
        if missing := find_missing_characters(cards):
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
        asked = self.options.size
        if asked == FULL_SIZE:
            return profile.template, CARD
        if name := self.layout.variant(profile.template, asked):
            return name, asked
        if self.layout.template(profile.template).size == CARD:
            self.report.warn(
                MessageCode.FULL_SIZE_ONLY(template=profile.template, size=asked, name=profile.name)
            )
        return profile.template, CARD


def _check_options(options: PrintOptions, theme: Theme) -> None:
    """Refuse a paper or a size that the theme lacks, or options that do not go together."""
    papers = [*theme.papers, CARD_PAPER]
    if options.paper not in papers:
        raise CardwrightError(f'There is no paper "{options.paper}".', suggest(options.paper, papers))
    sizes = [FULL_SIZE, *(name for name in theme.sizes if name not in ("card", "sheet"))]
    if options.size not in sizes:
        raise CardwrightError(f'There is no size "{options.size}".', suggest(options.size, sizes))
    if options.bleed and not OPTIONS["bleed"].applies(options):
        cause = "Cards that share a page have no room for a bleed."
        raise CardwrightError(cause, MessageCode.ADD_CARD_PAPER())
    if options.back_offset and not OPTIONS["back_offset"].applies(options):
        cause = "There are no backs on the other side of the paper to move."
        raise CardwrightError(cause, "Print with backs and no fold, or leave the offset out.")


def _read_offset(text: str) -> Point:
    """Read how far the backs are moved, which is typed in millimetres."""
    found = _OFFSET.fullmatch(text.lower().replace("−", "-") or "0,0")
    if not found or max(abs(float(found[1])), abs(float(found[2]))) > MOST_OFFSET:
        remedy = f"Give the millimetres to the right and then down, up to {MOST_OFFSET} each, as in 1.5,-2."
        raise CardwrightError(f'The backs cannot be moved by "{text[:40]}".', remedy)
    return float(found[1]) * MM, float(found[2]) * MM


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
        words = (
            unit.name,
            unit.pilot.name,
            unit.pilot.callsign,
            *unit.force,
            *unit.notes,
            *unit.damage.notes,
        )
        if find_missing(as_text(" ".join(words))):
            places.append(unit.place)
    return places or [Place(profile.source)]
