"""From a roster to its pack."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain
from pathlib import PurePath

from generator.model.errors import Problem
from generator.model.text import join_with_dots
from generator.model.unit import ResolvedRoster
from generator.pipeline.job import Job
from generator.pipeline.pack.order import Bundle, in_print_order, page_spans
from generator.pipeline.pack.summary import PackedUnit, Summary
from generator.pipeline.renderer import CardRenderer, UnitCards
from generator.pipeline.totals import ForcePath
from generator.render.imposition import Page
from generator.render.lettering import aligned
from generator.render.marks import MM, Card
from generator.rules.registry import RULESETS

SUMMARY = "roster/summary.yaml"
# The summary needs every card's page before the first is drawn. Past this many units, cards are
# laid out a second time instead of being kept, so that memory stays level.
KEPT_UNITS = 150
FOLIO_SIZE, FOLIO_ABOVE_EDGE = 6.5, 6.2 * MM


@dataclass
class Pack:
    """A roster's summary and cards, built with `Pack.of`. The summary names every failure of the job."""

    name: str
    file: str
    job: Job
    renderer: CardRenderer
    # What the roster itself says, such as who was left out of it.
    notes: tuple[str, ...] = ()
    budgets: Mapping[ForcePath, int | None] = field(default_factory=dict)
    units: list[PackedUnit] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    _bundles: list[Bundle] = field(default_factory=list)

    @classmethod
    def of(cls, roster: ResolvedRoster, file: str, job: Job, renderer: CardRenderer) -> "Pack":
        """Convert a roster and lay it out. Without a name of its own, it takes that of its `file`."""
        budgets = {(): roster.budget, **roster.force_budgets}
        pack = cls(roster.name or PurePath(file).stem, file, job, renderer, roster.notes, budgets)
        for unit, profiles in job.convert_side(roster):
            for profile in profiles:
                pack._add(PackedUnit(profile, unit.force))
        pack.remarks = job.force_warnings([unit.profile for unit in pack.units], file, roster)
        return pack

    @property
    def rulesets(self) -> list[str]:
        """The rulesets whose reference sheets go with the pack."""
        printed = (self.units[bundle.rank].profile for bundle in self._bundles)
        used = {part.rules for profile in printed for part in profile.with_supplements()}
        return [name for name in RULESETS if name in used]

    def pdf(self, page_per_force: bool = False) -> bytes | None:
        """Draw the whole pack. None if the roster has no unit that could be read."""
        if not self.units:
            return None
        bundles = in_print_order(self._bundles, self.renderer.fronts, page_per_force)
        spans = page_spans(bundles, self.renderer.fronts)
        summary, taken = self._summary(spans, 1), 1
        # The page numbers depend on the summary's length, and that a little on their width.
        while len(summary) > taken:
            taken = len(summary)
            summary = self._summary(spans, taken)
        pages = self.renderer.fronts(chain(summary, self._all_cards(bundles)))
        return self.renderer.draw_pages(
            _with_page_numbers(pages) if self.renderer.paper else pages, self.name
        )

    def unit_cards(self) -> Iterator[UnitCards]:
        """Give the summary and each unit apart, for files of their own."""
        if self.units:
            yield UnitCards("Summary", self._summary({}, 0))
        for bundle in self._bundles:
            yield UnitCards(self.units[bundle.rank].profile.label, self._cards(bundle))

    def _add(self, unit: PackedUnit) -> None:
        """A unit that is destroyed is only listed. One whose cards fail is left out."""
        if unit.profile.condition.is_destroyed:
            self.units.append(unit)
            self.job.report.destroyed.append(unit.profile.label)
        elif cards := self.renderer.cards(unit.profile):
            rank = len(self.units)
            kept = cards if rank < KEPT_UNITS else [card._replace(marks=[], back=None) for card in cards]
            self._bundles.append(Bundle(rank, unit.force, kept))
            self.units.append(unit)

    def _cards(self, bundle: Bundle) -> list[Card]:
        if bundle.rank < KEPT_UNITS:
            return bundle.cards
        again = self.renderer.lay_out(self.units[bundle.rank].profile)
        return [
            card._replace(marks=full.marks, back=full.back)
            for card, full in zip(bundle.cards, again, strict=True)
        ]

    def _all_cards(self, bundles: list[Bundle]) -> Iterator[Card]:
        return (card for bundle in bundles for card in self._cards(bundle))

    def _summary(self, spans: dict[int, range], summary_pages: int) -> list[Card]:
        first = summary_pages + 1
        pages = {rank: range(span.start + first, span.stop + first) for rank, span in spans.items()}
        slips: set[Problem] = set()
        for unit in self.units:
            for part in unit.profile.with_supplements():
                slips.update(part.all_slips)
        problems = sorted(self.job.report.problems, key=_position)
        summary = Summary(
            name=self.name,
            units=[unit._replace(pages=pages.get(rank, range(0))) for rank, unit in enumerate(self.units)],
            rules=join_with_dots(RULESETS[name].title for name in self.rulesets),
            house_rules=self.job.converter.house.name,
            problems=[_on_paper(problem) for problem in problems if problem not in slips],
            slips=[_on_paper(problem) for problem in problems if problem in slips],
            remarks=self.remarks,
            notes=self.notes,
            budgets=self.budgets,
        )
        head, *rest = self.renderer.layout.cards(SUMMARY, {"roster": summary})
        self.renderer.warn_of_missing([head, *rest], self.file)
        return [head._replace(bookmark=("Summary",)), *rest]


def _position(problem: Problem) -> tuple[str, int]:
    return problem.place.file, problem.place.line or 0


def _on_paper(problem: Problem) -> str:
    """Word a problem without its folder, which would make the pack differ between machines."""
    return str(problem._replace(place=problem.place._replace(file=PurePath(problem.place.file).name)))


def _with_page_numbers(pages: Iterable[Page]) -> Iterator[Page]:
    """Put each page's number in its bottom margin, outside the cards."""
    for number, page in enumerate(pages, 1):
        baseline = page.height - FOLIO_ABOVE_EDGE
        folio = aligned(page.width / 2, baseline, f"PAGE {number}", FOLIO_SIZE, False, "muted")
        margin = Card(page.width, page.height, [folio], page.cards[0][2].colors)
        yield page._replace(cards=[*page.cards, (0, 0, margin)])
