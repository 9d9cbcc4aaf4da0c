"""A hull that is sized to its pips, with each facing's note and carry boxes inside it."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.games.battletech.blocks.hull_plan.cells import CARRY_BOX, CARRY_LABEL
from generator.games.battletech.blocks.hull_plan.outlines import OUTLINES, Outline
from generator.games.battletech.blocks.hull_plan.plan import Plan, lowest_plan
from generator.games.battletech.space.sheet.hull_panel import HullFacings
from generator.model.errors import suggest
from generator.render.block_parts.runs import BoxRun, PipRun
from generator.render.block_parts.tracks import LabelledRun, Tracks
from generator.render.flow import BlockFactory, Fragment, Room, lay_out_whole
from generator.render.marks import MM, Mark
from generator.render.templates.expressions import Scope
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options
from generator.render.text.transcription import TextTable

KEYS = ("shape", "facings", "least", "tallest")
SMALLEST_PIP, MOST_GROWTH = 2.55 * MM, 1.3
# Each larger size of pip, after the least type size of a page that has room for it.
LARGER_PIPS = ((10, 3.4 * MM), (9.5, 3.1 * MM), (9, 2.8 * MM))


class HullPlan(NamedTuple):
    """A hull's facings and outline, its least height on a roomy page, and its most."""

    facings: HullFacings
    outline: Outline
    least: float
    tallest: float

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the whole hull. One that no page could hold becomes rows of pips, which may run on."""
        plan = self._choose_plan(room)
        if plan is None:
            return Tracks(list(self._make_tracks(SMALLEST_PIP))).lay_out(room)
        height = max(plan.height, self.least if room.density.roomy else 0)
        if self.outline.is_upright:
            plan = self._narrow(plan, height)

        def draw(marks: list[Mark], x: float, y: float) -> None:
            plan.draw(marks, x + (room.width - plan.width) / 2, y, height)

        return lay_out_whole(height, draw, room)

    def _choose_plan(self, room: Room) -> Plan | None:
        """Take the largest pips that the page has room for, unless they make the hull much taller."""
        smallest = lowest_plan(self.facings, self.outline, room.width, SMALLEST_PIP)
        if smallest is None or smallest.height > self.tallest:
            return None
        most = min(max(smallest.height * MOST_GROWTH, self.least), self.tallest)
        sizes = (size for least_type, size in LARGER_PIPS if room.density.size >= least_type)
        plans = (lowest_plan(self.facings, self.outline, room.width, size) for size in sizes)
        return next((plan for plan in plans if plan and plan.height <= most), smallest)

    def _narrow(self, plan: Plan, height: float) -> Plan:
        """Make a hull with few pips narrower, so that it keeps its shape."""
        size = plan.ends[0].size
        plans = (
            lowest_plan(self.facings, self.outline, plan.width * share, size) for share in (0.6, 0.7, 0.85)
        )
        return next((narrow for narrow in plans if narrow and narrow.height <= height), plan)

    def _make_tracks(self, size: float) -> Iterator[LabelledRun]:
        for facing in self.facings.listed():
            pips = PipRun(facing.pips, facing.crossed, size, facing is self.facings.core, facing.key)
            yield LabelledRun(f"{facing.label} {facing.pips}", pips, facing.note)
            if numbers := range(1, facing.carry_boxes + 1):
                crosses = [number <= facing.carry for number in numbers]
                boxes = BoxRun(list(map(str, numbers)), crosses, CARRY_BOX, CARRY_BOX, key=facing.carry_key)
                yield LabelledRun(CARRY_LABEL, boxes)

    def transcribe(self) -> Iterator[TextTable]:
        """Give each facing's pips."""
        rows = []
        for facing in self.facings.listed():
            pips = f"{facing.pips - facing.crossed} of {facing.pips}" if facing.crossed else str(facing.pips)
            rows.append(
                [facing.label, pips, facing.note + (f", carry {facing.carry}" if facing.carry else "")]
            )
        yield TextTable(["Facing", "Pips", ""], rows)


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `hull_plan` block."""
    shape, given = options.wording("shape", None), options.required_expression("facings")
    least, tallest = options.wording("least", "0"), options.wording("tallest", "170mm")

    def make(scope: Scope) -> HullPlan:
        name, facings = shape(scope), HullFacings._make(given(scope))
        if name not in OUTLINES:
            raise options.child("shape").error(
                f'There is no hull of shape "{name}".', suggest(name, OUTLINES)
            )
        options.spend_steps(sum(facing.pips + facing.carry_boxes for facing in facings.listed()))
        heights = options.parse_length(least(scope)), options.parse_length(tallest(scope))
        return HullPlan(facings, OUTLINES[name], *heights)

    return make
