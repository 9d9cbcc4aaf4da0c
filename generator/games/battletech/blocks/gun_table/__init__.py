"""Weapons arc by arc, with mirrored arcs sharing rows and range drawn as arrows on one scale of hexes."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from generator.games.battletech.blocks._range_arrows import describe_arrows
from generator.games.battletech.blocks.gun_table.bands import make_band_strip, make_head_strip
from generator.games.battletech.blocks.gun_table.geometry import Geometry, Needs, fit_geometry, measure_needs
from generator.games.battletech.blocks.gun_table.rows import make_row_strip
from generator.games.battletech.space.sheet.gun_arcs import Budget, GunArc, GunHeads, list_rows
from generator.games.battletech.space.sheet.gun_lines import GunLine, Slot
from generator.render.flow import BlockFactory, Fragment, Room, Strip, lay_out_strips
from generator.render.marks import MM, Line, Mark
from generator.render.templates.expressions import Scope
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options
from generator.render.text.transcription import Sentence, TextTable

KEYS = ("arcs", "heads", "budget", "size", "tallest_whole")
MOST_PADDING = 3.0


class GunTableBlock(NamedTuple):
    """The arcs of a table, from the row at `start` of the first."""

    arcs: Sequence[GunArc]
    heads: GunHeads
    budget: Budget | None
    needs: Needs
    largest: float
    # An arc is never split between pages, unless it is taller than this.
    tallest_whole: float
    start: int = 0

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the heads and as many arcs as fit."""
        geometry = fit_geometry(self.needs, room.width, min(room.density.size, self.largest))
        return lay_out_strips(
            self._make_strips(geometry, min(room.density.padding * 0.85, MOST_PADDING)), room
        )

    def _make_strips(self, geometry: Geometry, padding: float) -> Iterator[Strip]:
        yield make_head_strip(self.heads, self.budget, geometry)
        for number, arc in enumerate(self.arcs):
            resume = partial(self._replace, arcs=self.arcs[number:])
            band = make_band_strip(arc, geometry, padding)
            yield band._replace(resume=partial(resume, start=0) if number else None)
            strips = [make_row_strip(row, len(arc.sides) == 1, geometry, padding) for row in arc.rows]
            may_split = sum(strip.height for strip in strips) > self.tallest_whole
            first = 0 if number else self.start
            for index in range(first, len(strips)):
                if index > first and not arc.rows[index].continues:
                    rule = partial(_draw_rule, geometry.width)
                    yield Strip(0, rule, partial(resume, start=index) if may_split else None)
                yield strips[index]
        yield Strip(0, partial(_draw_rule, geometry.width))

    def transcribe(self) -> Iterator[Sentence | TextTable]:
        """Give each line with its arc, and its range in words."""
        if budget := self.budget:
            yield Sentence(budget.label, f"{budget.figure} ({budget.note})")
        heads, rows = self.heads, []
        for arc in self.arcs:
            rows.append([" / ".join(side.label for side in arc.sides), "", "", "", *arc.figures])
            for row in arc.rows:
                slots = " / ".join(filter(None, map(_describe_slots, (row.left, row.right))))
                rows += [
                    ["" if index else slots, *_describe_line(line, heads.modes[0])]
                    for index, line in enumerate(row.lines)
                ]
        figures = [" ".join(filter(None, head)) for head in heads.figures]
        yield TextTable(["Arc", heads.name, heads.damage, "To hit, to hex", *figures], rows)


def _draw_rule(width: float, marks: list[Mark], x: float, y: float) -> None:
    marks.append(Line(x, y, x + width, y))


def _describe_slots(slots: Sequence[Slot]) -> str:
    words = []
    for slot in slots:
        tally = f"({slot.written or 0}{slot.tally})" if slot.tally else ""
        words.append(" ".join(filter(None, (slot.label, "lost" if slot.crossed else "", tally))))
    return ", ".join(filter(None, words))


def _describe_line(line: GunLine, mode_name: str) -> list[str]:
    modes = f"{mode_name.lower()} {'/'.join(line.modes)}" if line.modes else ""
    reach = "; ".join(filter(None, (describe_arrows(line.arrows), modes, line.remark)))
    return [line.name, f"{line.damage} {line.tag}".strip(), reach, *line.figures]


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `gun_table` block."""
    arcs, heads = options.repeats("arcs"), options.required_expression("heads")
    budget = options.expression("budget")
    largest, tallest_whole = max(options.length("size", 8.4), 6.5), options.length("tallest_whole", 200 * MM)

    def make(scope: Scope) -> GunTableBlock | None:
        given, words = arcs(scope), heads(scope)
        options.spend_steps(sum(len(row.left) + len(row.right) + len(row.lines) for row in list_rows(given)))
        if not any(arc.rows for arc in given):
            return None
        return GunTableBlock(given, words, budget(scope), measure_needs(given, words), largest, tallest_whole)

    return make
