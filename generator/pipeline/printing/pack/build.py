"""From the sides of a game to their pack."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from math import ceil
from pathlib import Path, PurePath

from generator.games.registry import RULESETS
from generator.model.errors import Problem
from generator.model.text import join_with_dots
from generator.pipeline.conversion.job import Job
from generator.pipeline.conversion.totals import Totals
from generator.pipeline.files.inputs import Input
from generator.pipeline.files.output import Writer
from generator.pipeline.printing.pack.changes import PrintedCards
from generator.pipeline.printing.pack.order import Bundle, in_print_order, page_spans
from generator.pipeline.printing.pack.rows import PackedUnit
from generator.pipeline.printing.pack.summary import Summary, join_sides
from generator.pipeline.printing.renderer import CardRenderer, UnitCards
from generator.pipeline.rosters.selection import EVERYTHING, Selection
from generator.pipeline.rosters.sides import Side, tell_apart
from generator.render.marks import MM, Card, faces
from generator.render.output.imposition import Page
from generator.render.text.lettering import align_text
from generator.rules.profile import Profile

SUMMARY = "roster/summary.yaml"
# The most units and forces that a page of ours usually lists.
SUMMARY_LINES_A_PAGE = 57
# The summary needs every card's page before the first is drawn. Past this many cards, the rest are laid out
# a second time instead of being kept, so that memory stays level. A sheet holds as much as several cards.
KEPT_CARDS, CARDS_IN_A_SHEET = 4000, 4
FOLIO_SIZE, FOLIO_ABOVE_EDGE = 6.5, 6.2 * MM
# On a sheet it stands this far across, where the foot just above it has no words.
FOLIO_ACROSS_SHEET = 0.85


@dataclass
class Pack:
    """A summary and cards, built with `of`. The summary names every failure of the job."""

    sides: Sequence[Side]
    job: Job
    renderer: CardRenderer
    only: Selection = EVERYTHING
    printed: PrintedCards = field(default_factory=PrintedCards)
    # Of all the sides, with or without cards.
    units: list[PackedUnit] = field(default_factory=list)
    # The labels of the units whose cards are not asked for, or have been printed before.
    skipped: list[str] = field(default_factory=list)
    # Each side's summary, but for its units.
    _headings: list[Summary] = field(default_factory=list)
    _bundles: list[Bundle] = field(default_factory=list)
    _cards_made: int = 0
    # The ranks of the units whose cards are kept without their marks.
    _emptied: set[int] = field(default_factory=set)

    @classmethod
    def of(
        cls,
        sides: Sequence[Side],
        job: Job,
        renderer: CardRenderer,
        only: Selection = EVERYTHING,
        earlier: Sequence[Input] = (),
    ) -> "Pack":
        """Lay out the sides of one game: the cards that `only` picks, but for any that the `earlier` have."""
        sides = tell_apart(sides)
        pack = cls(sides, job, renderer, only, PrintedCards.of(earlier, sides, job, renderer))
        for side in sides:
            pack._add_side(side)
        return pack

    @property
    def name(self) -> str:
        """That of its one side, or of them all."""
        return join_sides(self._headings).name

    @property
    def rulesets(self) -> list[str]:
        """The rulesets whose reference sheets go with the pack."""
        printed = (self.units[bundle.rank].profile for bundle in self._bundles)
        used = {part.rules for profile in printed for part in profile.all_parts()}
        return [name for name in RULESETS if name in used]

    @property
    def in_play(self) -> list[Profile]:
        """The units that have a card, whether it is printed now or not."""
        return [unit.profile for unit in self.units if _has_card(unit.profile)]

    @property
    def totals(self) -> list[tuple[str, Totals]]:
        """The name of each side that has any units, and what it adds up to."""
        sides = zip(self._headings, self.sides, strict=True)
        return [(heading.name, side.totals) for heading, side in sides if side.profiles]

    @property
    def card_counts(self) -> list[int]:
        """The number of cards of each unit that is printed."""
        return [len(bundle.cards) for bundle in self._bundles]

    def pdf(self) -> bytes | None:
        """Draw the whole pack. None if no roster has a unit that could be read."""
        if not self.units:
            return None
        bundles = in_print_order(self._bundles, self.renderer.fronts, self.renderer.options.page_per_force)
        spans = page_spans(bundles, self.renderer.fronts)
        pages = self.renderer.fronts(chain(self._paged_summary(spans), self._all_cards(bundles)))
        return self.renderer.draw_pages(self._with_folios(pages) if self.renderer.paper else pages, self.name)

    def write_pdf(self, path: Path, writer: Writer) -> None:
        """Write the pack. With a bleed each size of page has a file, so the summary gives no page numbers."""
        if self.units and self.renderer.options.bleed:
            cards = chain(self.unpaged_summary(), self._all_cards(self._bundles))
            self.renderer.write_pdf(path, cards, self.name, writer)
        elif pdf := self.pdf():
            writer.write(path, pdf)

    def unit_cards(self) -> Iterator[UnitCards]:
        """Give the summary and each unit apart, for files of their own."""
        if self.units:
            yield UnitCards("Summary", self.unpaged_summary())
        for unit, cards in self.cards_by_unit():
            yield UnitCards(self._label(unit), cards)

    def unpaged_summary(self) -> list[Card]:
        """Give the summary without page numbers, for cards that are not in one PDF with it."""
        return self._summary({}, 0)

    def cards_by_unit(self) -> Iterator[tuple[PackedUnit, list[Card]]]:
        """Give each unit that is printed, with its cards."""
        return ((self.units[bundle.rank], self._cards(bundle)) for bundle in self._bundles)

    def _add_side(self, side: Side) -> None:
        """Lay out and check one side, apart from all the others."""
        roster, number, first = side.roster, len(self._headings), len(self.units)
        heading = Summary(
            name=side.name,
            units=(),
            notes=roster.notes,
            budgets={(): roster.budget, **roster.force_budgets},
            spare_pilots=roster.spare_pilots,
        )
        self._headings.append(heading)
        listed = [
            (PackedUnit(profile, unit.force, side=number), self.only.picks_card(unit, side.name))
            for unit, profiles in side.converted
            for profile in profiles
        ]
        wanted = [unit.profile for unit, is_picked in listed if is_picked and _has_card(unit.profile)]
        laid_out = self.renderer.unit_cards(wanted)
        for unit, is_picked in listed:
            self._add(unit, is_picked, laid_out)
        remarks = self.job.force_warnings([unit.profile for unit in self.units[first:]], roster)
        self._headings[number] = replace(heading, remarks=list(map(self.job.word, remarks)))

    def _add(self, unit: PackedUnit, is_picked: bool, laid_out: Iterator[UnitCards]) -> None:
        """Add a unit to the summary, with its cards if it gets any. One whose cards fail is left out."""
        profile = unit.profile
        if profile.condition.is_destroyed:
            self.job.report.destroyed.append(self._label(unit))
        elif profile.unit.is_reserve:
            pass
        elif not is_picked:
            self.skipped.append(self._label(unit))
        elif not (cards := next(laid_out).cards):
            return
        elif self.printed.claim(cards):
            self.skipped.append(self._label(unit))
            unit = unit._replace(is_unchanged=True)
        else:
            self._bundles.append(self._bundle(unit, cards))
        self.units.append(unit)

    def _bundle(self, unit: PackedUnit, cards: list[Card]) -> Bundle:
        rank = len(self.units)
        if len(self.sides) > 1:
            bookmark = (self._headings[unit.side].name, *cards[0].bookmark)
            cards = [cards[0]._replace(bookmark=bookmark), *cards[1:]]
        self._cards_made += sum(CARDS_IN_A_SHEET if card.sheet else 1 for card in faces(cards))
        if self._cards_made > KEPT_CARDS:
            self._emptied.add(rank)
            cards = [card.emptied() for card in cards]
        return Bundle(rank, unit.force, cards, unit.side)

    def _label(self, unit: PackedUnit) -> str:
        """Name a unit's file. It starts with its side's name, since two sides may field the same design."""
        side = f"{self._headings[unit.side].name} - " if len(self.sides) > 1 else ""
        return side + unit.profile.label

    def _cards(self, bundle: Bundle) -> list[Card]:
        if bundle.rank not in self._emptied:
            return bundle.cards
        again = self.renderer.lay_out(self.units[bundle.rank].profile)
        return [
            card._replace(marks=full.marks, back=full.back)
            for card, full in zip(bundle.cards, again, strict=True)
        ]

    def _all_cards(self, bundles: list[Bundle]) -> Iterator[Card]:
        return (card for bundle in bundles for card in self._cards(bundle))

    def _paged_summary(self, spans: dict[int, range]) -> list[Card]:
        """Lay out the summary. Its page numbers depend on its length, and that a little on their width."""
        lines = len({unit.force for unit in self.units}) + sum(
            1 + len(each.profile.members) for each in self.units
        )
        # A right guess spares laying it out twice.
        taken = ceil(lines / SUMMARY_LINES_A_PAGE)
        summary = self._summary(spans, taken)
        if len(summary) < taken:
            summary = self._summary(spans, taken := 1)
        while len(summary) > taken:
            summary = self._summary(spans, taken := len(summary))
        return summary

    def _summary(self, spans: dict[int, range], summary_pages: int) -> list[Card]:
        units = [
            unit._replace(pages=self._page_numbers(spans.get(rank, range(0)), summary_pages))
            for rank, unit in enumerate(self.units)
        ]
        sides = [
            replace(heading, units=[unit for unit in units if unit.side == number])
            for number, heading in enumerate(self._headings)
        ]
        parts = (part for unit in units for part in unit.profile.with_supplements())
        rejections = {rejection for part in parts for rejection in part.all_rejections}
        problems, word = sorted(self.job.report.problems, key=_position), self.job.word
        summary = replace(
            join_sides(sides),
            rules=join_with_dots(RULESETS[name].title for name in self.rulesets),
            house_rules=self.job.converter.house.name,
            problems=[word(_on_paper(problem)) for problem in problems if problem not in rejections],
            slips=[word(_on_paper(problem)) for problem in problems if problem in rejections],
            only=self.only.labels,
        )
        head, *rest = self.renderer.layout.cards(SUMMARY, {"roster": summary})
        self.renderer.warn_of_missing([head, *rest], ", ".join(side.roster.file for side in self.sides))
        return [head._replace(bookmark=("Summary",)), *rest]

    def _page_numbers(self, fronts: range, fronts_before: int) -> range:
        """Give the PDF's numbers for some fronts, counted from 0. With backs, every second page is one."""
        step = 2 if self.renderer.options.is_duplex else 1
        return range(
            (fronts.start + fronts_before) * step + 1, (fronts.stop + fronts_before) * step + 1, step
        )

    def _with_folios(self, fronts: Iterable[Page]) -> Iterator[Page]:
        """Put each front's number in its bottom margin, outside the cards."""
        for index, page in enumerate(fronts):
            (number,) = self._page_numbers(range(1), index)
            baseline = page.height - FOLIO_ABOVE_EDGE
            across = FOLIO_ACROSS_SHEET if page.cards[0][2].sheet else 0.5
            folio = align_text(page.width * across, baseline, f"PAGE {number}", FOLIO_SIZE, False, "muted")
            margin = Card(page.width, page.height, [folio], page.cards[0][2].colors)
            yield page._replace(cards=[*page.cards, (0, 0, margin)])


def _has_card(profile: Profile) -> bool:
    return not (profile.condition.is_destroyed or profile.unit.is_reserve)


def _position(problem: Problem) -> tuple[str, int]:
    return problem.place.file, problem.place.line or 0


def _on_paper(problem: Problem) -> str:
    """Word a problem without its folder, which would make the pack differ between machines."""
    return problem._replace(place=problem.place._replace(file=PurePath(problem.place.file).name)).message
