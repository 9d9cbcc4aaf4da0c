"""Paragraphs, each with an optional lead in bold."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby
from math import inf
from typing import NamedTuple

from generator.render.flow import BlockFactory, Density, Fragment, Room, Strip, lay_out_strips
from generator.render.marks import Box, Mark, Text
from generator.render.templates.expressions import Scope
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options, compile_rows
from generator.render.text import fonts
from generator.render.text.lettering import ALIGN, align_text

KEYS = ("rows", "lead", "says", "right", "size", "color", "bold", "align", "layout", "panel", "urgent")
LAYOUTS = ("paragraphs", "run_in", "hanging")
# The widest lead that hangs, and that stays bold, as shares of the width.
WIDEST_HANGING, WIDEST_LEAD = 0.3, 0.8
# Between hanging leads and their text, as a share of the type's size.
HANGING_GAP = 0.4
# The most paragraphs whose lines are kept for other units.
MOST_CACHED = 20
_AFTER_COMMA = re.compile("(?<=,) ")


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `text` block."""
    rows = compile_rows(options)
    lead, says = options.wording("lead"), options.wording("says", None)
    right = options.dotted_wording("right")
    style = TextStyle(
        size=options.length("size", 9),
        color=options.text("color", "ink"),
        bold=options.flag("bold"),
        align=ALIGN[options.choice("align", list(ALIGN))],
        layout=options.choice("layout", LAYOUTS),
        on_panel=options.flag("panel"),
    )
    urgent = options.expression("urgent") if options.has("urgent") else None

    def make(scope: Scope) -> Paragraphs | None:
        scopes = rows(scope)
        paragraphs = [(lead(row), text) for row in scopes if (text := says(row))]
        own = style._replace(urgent=frozenset(map(lead, filter(urgent, scopes)))) if urgent else style
        return Paragraphs(paragraphs, own, right(scope)) if paragraphs else None

    return make


class TextSpan(NamedTuple):
    """Words of one weight: a lead, which is bold, or other text."""

    text: str
    is_lead: bool


SpanLine = tuple[TextSpan, ...]


class TextStyle(NamedTuple):
    """The largest size, colour, weight, alignment and layout of paragraphs."""

    size: float
    color: str
    bold: bool
    align: float
    layout: str = LAYOUTS[0]
    on_panel: bool = False
    # The leads that are in the colour of a warning.
    urgent: frozenset[str] = frozenset()

    def size_in(self, room: Room) -> float:
        """Choose the size of type, which is smaller on a crowded card."""
        return max(min(self.size, room.density.size - 0.5), fonts.SMALLEST_SIZE)

    def choose_color(self, span: TextSpan) -> str:
        """Choose the colour of a lead, or of other words."""
        if not span.is_lead:
            return self.color
        if span.text in self.urgent:
            return "warning"
        return "ink" if self.color == "muted" else self.color


class _ParagraphLine(NamedTuple):
    spans: Sequence[TextSpan]
    # Where the runs that are no lead start, at the least.
    indent: float
    starts_paragraph: bool
    # The paragraphs from this line on.
    rest: Callable[[], list[tuple[str, str]]]


class Paragraphs(NamedTuple):
    """Paragraphs in one style, which may break between any two lines."""

    # Each is (lead, text).
    paragraphs: list[tuple[str, str]]
    style: TextStyle
    # Set against the right edge, on the first line.
    right: str = ""

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out as many lines as fit."""
        if not self.style.on_panel:
            return lay_out_strips(self._list_strips(room), room)
        inset = 1.8 + min(room.density.padding, 3) * 0.7
        inner = Room(room.width - 3 * inset, room.height - 2 * inset, room.density)
        words = lay_out_strips(self._list_strips(inner), inner)
        if words is None:
            return None

        def draw(marks: list[Mark], x: float, y: float) -> None:
            marks.append(Box(x, y, room.width, words.height + 2 * inset, "panel", "rule", 3.5, 0.3))
            words.draw(marks, x + 1.5 * inset, y + inset)

        return Fragment(words.height + 2 * inset, draw, words.rest)

    def _list_strips(self, room: Room) -> Iterable[Strip]:
        """Give a strip for each line.

        Short texts recur from unit to unit, and are cached. A long one is wrapped only as far as a card goes.
        """
        if len(self.paragraphs) > MOST_CACHED:
            return self.make_strips(room)
        return _make_cached_strips(tuple(self.paragraphs), self.style, self.right, room.width, room.density)

    def make_strips(self, room: Room) -> Iterator[Strip]:
        """Yield a strip for each line, whatever the room's height."""
        size = self.style.size_in(room)
        width = room.width - (fonts.width(self.right) * size + 8 if self.right else 0)
        wrap = self._wrap_together if self.style.layout == "run_in" else self._wrap_apart
        for number, line in enumerate(wrap(size, width)):
            space_above = room.density.padding * 0.45 if number and line.starts_paragraph else 0
            draw = partial(self._draw, line, "" if number else self.right, size, space_above, room.width)
            yield Strip(size * fonts.LEADING + space_above, draw, partial(self._resume_at, line))

    def _wrap_together(self, size: float, width: float) -> Iterator[_ParagraphLine]:
        """Wrap all the paragraphs as one."""
        lines: Sequence[SpanLine] = _wrap_run_in(tuple(self.paragraphs), self.style.bold, width / size)
        for number, words in enumerate(lines):
            yield _ParagraphLine(_join_spans(words), 0, False, partial(_rejoin_lines, lines[number:]))

    def _wrap_apart(self, size: float, width: float) -> Iterator[_ParagraphLine]:
        """Wrap each paragraph on lines of its own."""
        hang = self._measure_hang(size, width) if self.style.layout == "hanging" else 0
        for index, (lead, text) in enumerate(self.paragraphs):
            if fonts.width(lead, True) * size > width * WIDEST_LEAD:
                lead, text = "", f"{lead} {text}"
            overhang = max(_measure_lead(lead, size) - hang, 0)
            lines = fonts.wrap(text, self.style.bold, size, width - hang, overhang)
            for number, line in enumerate(lines):
                spans = [TextSpan(line, False)]
                if lead and not number:
                    spans.insert(0, TextSpan(lead, True))
                rest = partial(self._list_paragraphs_from, index, lines, number)
                yield _ParagraphLine(spans, hang, not number, rest)

    def _measure_hang(self, size: float, width: float) -> float:
        """Measure the column of leads. One that is too wide for it pushes its own first line along."""
        leads = (_measure_lead(lead, size) + size * HANGING_GAP for lead, _ in self.paragraphs if lead)
        return max((lead for lead in leads if lead <= width * WIDEST_HANGING), default=0)

    def _list_paragraphs_from(self, index: int, lines: list[str], number: int) -> list[tuple[str, str]]:
        first = ("", " ".join(lines[number:])) if number else self.paragraphs[index]
        return [first, *self.paragraphs[index + 1 :]]

    def _resume_at(self, line: _ParagraphLine) -> "Paragraphs":
        return Paragraphs(line.rest(), self.style)

    def _draw(
        self,
        line: _ParagraphLine,
        right: str,
        size: float,
        above: float,
        width: float,
        marks: list[Mark],
        x: float,
        y: float,
    ) -> None:
        """Draw a line, and any text at the right edge."""
        style, baseline = self.style, y + above + size * 0.92
        starts: list[float] = []
        end = 0.0
        for text, is_lead in line.spans:
            start = end + fonts.width(" ", True) * size if starts else 0
            starts.append(start if is_lead else max(start, line.indent))
            end = starts[-1] + fonts.width(text, is_lead or style.bold) * size
        left = x + (width - end) * style.align
        for start, span in zip(starts, line.spans, strict=True):
            if span.text:
                bold = span.is_lead or style.bold
                marks.append(Text(left + start, baseline, span.text, size, bold, style.choose_color(span)))
        if right:
            marks.append(align_text(x + width, baseline, right, size, False, style.color, 1))


@lru_cache(maxsize=1024)
def _make_cached_strips(
    paragraphs: tuple[tuple[str, str], ...], style: TextStyle, right: str, width: float, density: Density
) -> list[Strip]:
    return list(Paragraphs(list(paragraphs), style, right).make_strips(Room(width, inf, density)))


def _measure_lead(lead: str, size: float) -> float:
    return fonts.width(f"{lead} ", True) * size if lead else 0


@lru_cache(maxsize=1024)
def _wrap_run_in(sentences: tuple[tuple[str, str], ...], bold: bool, room: float) -> tuple[SpanLine, ...]:
    """Break (lead, text) pairs into lines. `room` is the width at a size of one point."""
    lines: list[list[TextSpan]] = [[]]
    used, space = 0.0, fonts.width(" ")
    for group in _list_unbroken_groups(sentences, bold, room):
        needed = sum(fonts.width(word.text, bold or word.is_lead) + space for word in group)
        if used and used + needed - space > room:
            lines.append([])
            used = 0.0
        lines[-1] += group
        used += needed
    return tuple(map(tuple, lines))


def _list_unbroken_groups(
    sentences: Sequence[tuple[str, str]], bold: bool, room: float
) -> Iterator[list[TextSpan]]:
    """Yield what a line may not break: a word, or a lead with the word after it."""
    for lead, text in sentences:
        # A lead that is a list may break after a comma.
        items = _AFTER_COMMA.split(lead) if lead else []
        leads = [part for item in items for part in _fit_word(item, True, True, room)]
        words = [part for word in text.split(" ") for part in _fit_word(word, False, bold, room)]
        groups = [[word] for word in (*leads, *words)]
        if leads and fonts.width(f"{leads[-1].text} {words[0].text}", True) <= room:
            groups[len(leads) - 1] += groups.pop(len(leads))
        yield from groups


@lru_cache(maxsize=8192)
def _fit_word(text: str, is_lead: bool, bold: bool, room: float) -> SpanLine:
    """Give a word, in pieces if it is wider than a line."""
    return tuple(TextSpan(part, is_lead) for part in fonts.wrap(text, bold, 1, room))


def _join_spans(words: SpanLine) -> list[TextSpan]:
    """Join neighbouring words of one weight."""
    spans = groupby(words, key=lambda word: word.is_lead)
    return [TextSpan(" ".join(word.text for word in span), is_lead) for is_lead, span in spans]


def _rejoin_lines(lines: Sequence[SpanLine]) -> list[tuple[str, str]]:
    """Turn lines back into (lead, text) pairs, to be wrapped again."""
    sentences, lead = [], ""
    for span in _join_spans(tuple(word for line in lines for word in line)):
        if span.is_lead:
            lead = span.text
        else:
            sentences.append((lead, span.text))
    return sentences
