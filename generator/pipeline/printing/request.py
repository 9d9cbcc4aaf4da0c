"""The one request by which the commands, the web page and the API print, and the function that answers it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.games.registry import REFERENCES
from generator.model.damage import Repair
from generator.model.unit import ResolvedRoster
from generator.pipeline.conversion.job import Job
from generator.pipeline.conversion.totals import Totals
from generator.pipeline.files.inputs import Input
from generator.pipeline.files.output import Writer
from generator.pipeline.printing.options import USUAL_OPTIONS, Medium, PrintOptions, Publication
from generator.pipeline.printing.renderer import UNITS_PER_WORKER, CardRenderer, UnitCards
from generator.pipeline.rosters.selection import EVERYTHING, Selection
from generator.pipeline.workers import Steps
from generator.render.layout.cards import Layout
from generator.rules.profile import Profile

if TYPE_CHECKING:
    from generator.pipeline.printing.pack.build import Pack

# So many inputs repay the start of a process, which reads and converts them as well as laying them out.
INPUTS_PER_WORKER = 24


@dataclass(frozen=True)
class PrintRequest:
    """What to print, from what, where and how."""

    publication: Publication
    # Files, names of designs, or rosters that are open already. In a pack, each is a side.
    inputs: Sequence[Input]
    # A file, whose ending chooses the medium; or a folder, where the cards are split.
    output: Path
    options: PrintOptions = USUAL_OPTIONS
    # For cards: those that the caller has converted itself. They follow the cards of the inputs.
    # For reference sheets: the units whose rules they hold. With none, they hold everything.
    profiles: Sequence[Profile] = ()
    # For squadrons: the name of the one that the loose fighters form.
    squadron_name: str = ""
    # For a pack: the cards to pick, the earlier rosters whose cards are printed already, and any repair.
    only: Selection = EVERYTHING
    since: Sequence[Input] = ()
    repair: Repair | None = None
    # For a tablet file: whether the rosters that it saves hold their designs.
    embed: bool = False
    # For reference sheets: the names of their rulesets.
    rulesets: Sequence[str] = ()


class Printed(NamedTuple):
    """What a request came to. Its files are the writer's, and its problems are in the job's report."""

    cards: int = 0
    units: int = 0
    # The rulesets whose reference sheets go with a pack, and the units in play that they must serve.
    rulesets: Sequence[str] = ()
    profiles: Sequence[Profile] = ()
    # The labels of a pack's units whose cards were not asked for, or had been printed before.
    skipped: Sequence[str] = ()
    # The warnings that are about the counters, and not about a unit.
    remarks: Sequence[str] = ()
    # The name of each side of a pack, and what it adds up to.
    totals: Sequence[tuple[str, Totals]] = ()


Progress = Callable[[Sequence[Any]], Iterable[Any]]


def print_request(
    request: PrintRequest, job: Job, writer: Writer, layout: Layout | None = None, progress: Progress = iter
) -> Printed:
    """Print a request. A server passes its compiled `layout`, and a command a `progress` bar for inputs."""
    is_tablet = Medium.of(request.output) is Medium.TABLET
    renderer = CardRenderer(job.report, request.options, layout, job.may_use_workers, encodes=not is_tablet)
    if request.publication is Publication.REFERENCE:
        return _print_references(request, job, renderer, writer)
    if is_tablet:
        return _print_tablet_file(request, job, renderer, writer)
    if request.publication is Publication.PACK:
        return _print_pack(request, job, renderer, writer)
    if request.publication is Publication.COUNTERS:
        return _print_counters(request, job, renderer, writer)
    return _print_cards(request, job, renderer, writer, progress)


def _print_cards(
    request: PrintRequest, job: Job, renderer: CardRenderer, writer: Writer, progress: Progress
) -> Printed:
    card_counts = []

    def counted() -> Iterator[UnitCards]:
        for unit in _lay_out_cards(request, job, renderer, progress):
            card_counts.append(len(unit.cards))
            yield unit

    renderer.write(request.output, counted(), writer)
    return Printed(cards=sum(card_counts), units=sum(map(bool, card_counts)))


def _lay_out_cards(
    request: PrintRequest, job: Job, renderer: CardRenderer, progress: Progress
) -> Iterator[UnitCards]:
    """Yield each unit's cards as they are made, so that memory does not grow with the job."""
    suffix = renderer.suffix_of_own_files(request.output)
    draw = partial(renderer.all_drawn, suffix=suffix)
    if request.publication is Publication.SQUADRONS:
        squadrons = job.read_squadrons(request.inputs, request.squadron_name)
        yield from draw(renderer.unit_cards(job.force_profiles(squadrons, to_print=True)))
        return
    lay_out = Steps(partial(_read, job), partial(_convert, job), renderer.unit_cards, draw)
    share = min(INPUTS_PER_WORKER, UNITS_PER_WORKER[suffix])
    yield from job.map_inputs(lay_out, request.inputs, share, progress)
    yield from draw(renderer.unit_cards(request.profiles))


def _read(job: Job, asked: Input) -> Iterator[ResolvedRoster]:
    yield job.read(asked)


def _convert(job: Job, rosters: Iterable[ResolvedRoster]) -> Iterator[Profile]:
    for roster in rosters:
        yield from job.file_profiles(roster, to_print=True)


def _print_pack(request: PrintRequest, job: Job, renderer: CardRenderer, writer: Writer) -> Printed:
    from generator.pipeline.printing.pack.build import Pack
    from generator.pipeline.rosters.sides import open_sides

    sides = open_sides(request.inputs, job, request.repair, request.only)
    pack = Pack.of(sides, job, renderer, request.only, request.since)
    if suffix := renderer.suffix_of_own_files(request.output):
        renderer.write(request.output, renderer.all_drawn(pack.unit_cards(), suffix), writer)
    else:
        pack.write_pdf(request.output, writer)
    return _describe_pack(pack)


def _print_tablet_file(request: PrintRequest, job: Job, renderer: CardRenderer, writer: Writer) -> Printed:
    from generator.pipeline.printing.tablet.build import Tablet, gather_loose_designs
    from generator.pipeline.rosters.sides import open_rosters

    is_pack = request.publication is Publication.PACK
    rosters = open_rosters(request.inputs, job, request.repair, request.only)
    if not is_pack:
        rosters = gather_loose_designs(rosters)
    tablet = Tablet.of(rosters, job, renderer, request.only, request.since, request.embed)
    if html := tablet.html(request.publication):
        writer.write(request.output, html)
    return _describe_pack(tablet.pack)._replace(rulesets=())


def _describe_pack(pack: "Pack") -> Printed:
    references = [name for name in pack.rulesets if name in REFERENCES]
    counts = sum(pack.card_counts), len(pack.card_counts)
    return Printed(*counts, references, pack.in_play, pack.skipped, totals=pack.totals)


def _print_counters(request: PrintRequest, job: Job, renderer: CardRenderer, writer: Writer) -> Printed:
    from generator.pipeline.printing.counters import TITLE, counter_sheets, read_sides

    sides = read_sides(request.inputs, job)
    if job.report.problems and not sides:
        # Inputs that could not be read have had their errors, and need no other.
        return Printed()
    sheets, remarks = counter_sheets(sides, renderer)
    for remark in remarks:
        job.report.warn(remark)
    renderer.write(request.output, [UnitCards(TITLE, sheets)], writer, TITLE)
    return Printed(cards=len(sheets), remarks=remarks)


def _print_references(request: PrintRequest, job: Job, renderer: CardRenderer, writer: Writer) -> Printed:
    from generator.pipeline.printing.references import References

    references = References(renderer.layout, job.converter.house, request.options, request.profiles)
    references.write(request.rulesets, request.output, writer, job.report)
    return Printed()
