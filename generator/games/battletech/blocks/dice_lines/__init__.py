"""A table in which a roll of the dice reads straight to a result, on a line for each number of things."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from generator.games.battletech.blocks._range_arrows import describe_arrows
from generator.games.battletech.blocks.dice_lines.geometry import (
    DiceHeads,
    fit_geometry,
    measure_names,
    measure_rolls,
)
from generator.games.battletech.blocks.dice_lines.strips import make_head_strip, make_section_strip
from generator.games.battletech.space.squadron.fire_table import ArcGuns, FireLine, FireSection, RollResult
from generator.model.text import join_with_dots
from generator.render.flow import BlockFactory, Fragment, Room, Strip, lay_out_strips
from generator.render.templates.expressions import Scope, as_text
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options, compile_rows
from generator.render.text.transcription import Sentence, TextTable

HEAD_KEYS = ("name_head", "number_head", "cost_head")
KEYS = ("rows", "name", "detail", "arrows", "note", "lines", "members", "rolls", *HEAD_KEYS)
# A section is never split between pages, so a longer one is made into several.
MOST_LINES = 24
LINES_BETWEEN_HEADS = 16


class DiceLines(NamedTuple):
    """The table, with the widths that its names and its rolls need."""

    heads: DiceHeads
    sections: list[FireSection]
    names_width: float
    roll_widths: list[float]

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the heads and as many sections as fit."""
        return lay_out_strips(self._make_strips(room), room)

    def _make_strips(self, room: Room) -> Iterator[Strip]:
        at = fit_geometry(self.heads, self.names_width, self.roll_widths, room.width, room.density)
        yield make_head_strip(self.heads, at)
        since_heads = 0
        for index, section in enumerate(self.sections):
            resume = partial(self._replace, sections=self.sections[index:]) if index else None
            if since_heads >= LINES_BETWEEN_HEADS and section.arrows:
                yield make_head_strip(self.heads, at, rolls_only=True)._replace(resume=resume)
                since_heads, resume = 0, None
            yield make_section_strip(section, at)._replace(resume=resume)
            since_heads += len(section.lines)

    def transcribe(self) -> Iterator[Sentence | TextTable]:
        """Give each section's arrows, and then its lines as a table."""
        heads = self.heads
        for section in self.sections:
            about = join_with_dots([describe_arrows(section.arrows), section.detail, section.note])
            yield Sentence(section.name, about)
            rows = [
                [
                    _describe_groups(line),
                    as_text(line.guns),
                    as_text(line.heat),
                    _describe_results(line, heads.rolls),
                ]
                for line in section.lines
            ]
            yield TextTable([" ".join(heads.members), heads.number, heads.cost, "Roll: result"], rows)


def _describe_groups(line: FireLine) -> str:
    groups = []
    for label, cells in line.groups:
        groups.append(" ".join([label, *(cell or "–" for cell in cells)]))
    return ", ".join(groups)


def _describe_results(line: FireLine, rolls: Sequence[str]) -> str:
    said, first = [], 0
    for count, value, aside in line.results:
        span = "–".join(dict.fromkeys((rolls[first], rolls[first + count - 1])))
        said.append(f"{span}: {value} [{aside}]")
        first += count
    return join_with_dots(said)


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `dice_lines` block."""
    rows = compile_rows(options)
    name, detail, note = map(options.wording, ("name", "detail", "note"))
    arrows, lines, members, rolls = map(options.repeats, ("arrows", "lines", "members", "rolls"))
    name_head, number_head, cost_head = map(options.wording, HEAD_KEYS)

    def read_line(line: Any, roll_count: int) -> FireLine:
        """Check a line, which a template may also give as plain lists."""
        given = FireLine._make(line)
        results = [RollResult(count, as_text(damage), as_text(av)) for count, damage, av in given.results]
        if any(each.rolls < 1 for each in results) or sum(each.rolls for each in results) > roll_count:
            raise options.child("lines").error('A line\'s results do not fit its "rolls".')
        groups = [ArcGuns(as_text(label), list(map(as_text, cells))) for label, cells in given.groups]
        options.spend_steps(len(results) + len(groups))
        return given._replace(results=results, groups=groups, current=bool(given.current))

    def make(scope: Scope) -> DiceLines | None:
        member_heads, roll_heads = (list(map(as_text, listed(scope))) for listed in (members, rolls))
        heads = DiceHeads(name_head(scope), member_heads, number_head(scope), cost_head(scope), roll_heads)
        sections = []
        for row in rows(scope):
            read = [read_line(line, len(roll_heads)) for line in lines(row)]
            whole = FireSection(name(row), detail(row), arrows(row), note(row), read)
            starts = range(0, len(read) or 1, MOST_LINES)
            sections += [whole._replace(lines=read[start : start + MOST_LINES]) for start in starts]
        if not (sections and roll_heads):
            return None
        return DiceLines(heads, sections, measure_names(sections), measure_rolls(heads, sections))

    return make
