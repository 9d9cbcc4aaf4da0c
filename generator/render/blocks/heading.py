"""A card's heading: the names on the left; a person, boxed figures and a badge on the right."""

from typing import NamedTuple

from generator.render.flow import BlockFactory, Fragment, Room, lay_out_whole
from generator.render.marks import Art, Box, Line, Mark, Photo, Shape, Text, fit_photo, move_mark
from generator.render.templates.expressions import Scope, as_text
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options
from generator.render.text import fonts
from generator.render.text.lettering import align_capitals, align_text, measure_capitals

TEXTS = ("name", "variant", "subtitle", "badge", "person", "detail", "figure", "blank", "note")
KEYS = (*TEXTS, "boxes", "has_boxes", "compact", "names_width")
FIGURE_SIZE, NOTE_SIZE = 14.5, 6.5
BOX_GAP = 2.5
FLAG = (Shape(((((0, 0),), ((7, 0),), ((7, 27),), ((0, 33),), ()),), "accent", None, 0),)


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `heading` block."""
    texts = [options.dotted_wording(key) for key in TEXTS]
    boxes = [
        (label, box.required_expression("value"), box.expression("when", True))
        for label, box in options.list_labelled("boxes")
    ]
    metrics = COMPACT if options.flag("compact") else FULL
    names_width = options.wording("names_width")
    has_boxes = options.expression("has_boxes", True)

    def make(scope: Scope) -> Heading:
        shown = []
        for label, value, when in boxes if has_boxes(scope) else ():
            if when(scope) and label(scope):
                shown.append((label(scope), as_text(value(scope))))
        wordings = [text(scope) for text in texts]
        widest = options.parse_length(names_width(scope) or "0") if scope["picture"] else 0
        return Heading._make([*wordings, shown, scope["insignia"], metrics, widest])

    return make


class HeadingMetrics(NamedTuple):
    """The sizes of a heading's parts, in points."""

    height: float
    indent: float
    name: float
    smallest_name: float
    subtitle: float
    person: float
    detail: float
    box_height: float
    box_value: float
    insignia: float
    writing_line: float


FULL = HeadingMetrics(35, 13, 20, 11, 8.5, 10, 7.5, 25, 13, 26, 85)


COMPACT = HeadingMetrics(24, 9.5, 14.5, 9, 6.8, 8, 6, 21, 11, 20, 48)


class Heading(NamedTuple):
    """The texts and boxed figures at the top of a card."""

    name: str
    variant: str
    subtitle: str
    badge: str
    person: str
    detail: str
    # In large type beside the boxes, such as a price.
    figure: str
    # The label of a line to write on, where there is no person.
    blank: str
    # A warning below the boxes.
    note: str
    boxes: list[tuple[str, str]]
    insignia: Photo | None
    metrics: HeadingMetrics = FULL
    # The most room that the names may take, beside a picture; 0 for all that is left.
    names_width: float = 0

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the whole heading from right to left, or nothing."""
        sizes = self.metrics
        marks: list[Mark] = [Art(0, 1, (sizes.height - 2) / 33, "heading flag", FLAG)]
        badge_left = room.width - measure_capitals(self.badge, 6.5)
        if self.badge:
            marks.append(align_capitals(room.width, 6, self.badge, 6.5, "accent", 1))
        top = FULL.height - FULL.box_height if self.badge else 0.5
        bottom = top + sizes.box_height if self.boxes else 0
        edge = self._draw_boxes(marks, room.width, top)
        if self.figure and sizes is FULL:
            figure = align_text(edge - 2, top + 17.5, self.figure, FIGURE_SIZE, True, "ink", 1)
            marks.append(figure)
            edge = figure.x - 8
        edge, person_bottom = self._draw_person(marks, edge, top, room.width * 0.27)
        if self.note and self.boxes:
            bottom = max(bottom, person_bottom - 2) + NOTE_SIZE + 0.5
            marks.append(align_text(room.width, bottom, self.note, NOTE_SIZE, True, "warning", 1))
            edge = min(edge, marks[-1][0])
        if self.insignia:
            edge -= sizes.insignia + 5
            marks.append(fit_photo(self.insignia, edge, top - 0.5, sizes.insignia, sizes.insignia))
        right = min(edge - 8, badge_left - 8, self.names_width or room.width)
        # The names come first in the text of a page, for those who search or copy it.
        names: list[Mark] = []
        height = max(self._draw_names(names, right - sizes.indent), person_bottom, bottom, sizes.height)

        def draw(out: list[Mark], x: float, y: float) -> None:
            out += [move_mark(mark, x, y) for mark in (*names, *marks)]

        return lay_out_whole(height, draw, room)

    def _draw_boxes(self, marks: list[Mark], right: float, top: float) -> float:
        """Draw the boxed figures, and return the right edge of the room that is left."""
        height, size = self.metrics.box_height, self.metrics.box_value
        for label, value in reversed(self.boxes):
            width = max(
                31, measure_capitals(label, 6) + height / 4 + 0.75, fonts.width(value, True) * size + 8
            )
            marks.append(Box(right - width, top, width, height, None, "ink", 3))
            marks.append(align_capitals(right - width / 2, top + height * 0.2 + 2.6, label, 6, "muted"))
            if value:
                marks.append(align_text(right - width / 2, top + height * 0.86, value, size, True))
            right -= width + BOX_GAP
        return right - 4 if self.boxes else right

    def _draw_person(self, marks: list[Mark], right: float, top: float, room: float) -> tuple[float, float]:
        """Draw the person and the detail, and return their left edge and their bottom."""
        left, baseline = right, top
        if self.blank and self.boxes and not self.person:
            baseline += self.metrics.person * 1.2 if self.detail else self.metrics.box_height - 3
            start = right - self.metrics.writing_line
            label = align_text(start - 2, baseline, self.blank, self.metrics.detail + 0.5, False, "muted", 1)
            marks += [label, Line(start, baseline + 0.5, right, baseline + 0.5)]
            left = label.x
        for text, bold, largest, color in (
            (self.person, True, self.metrics.person, "ink"),
            (self.detail, False, self.metrics.detail, "muted"),
        ):
            if not text:
                continue
            size = fonts.fit_size(text, bold, largest, room, max(largest * 0.8, fonts.SMALLEST_SIZE))
            for line in fonts.wrap(text, bold, size, room):
                baseline += size * 1.2
                mark = align_text(right, baseline, line, size, bold, color, 1)
                marks.append(mark)
                left = min(left, mark.x)
        return left, baseline + 2

    def _draw_names(self, marks: list[Mark], room: float) -> float:
        """Draw the name, variant and subtitle, and return their bottom. A long name shrinks, then wraps."""
        sizes = self.metrics
        wide = fonts.width(f"{self.name} ", True) + fonts.width(self.variant)
        size = max(min(sizes.name, room / wide), sizes.smallest_name)
        lines = fonts.wrap(self.name, True, size, room)
        indent = fonts.width(f"{lines[-1]} ", True) * size
        variants = fonts.wrap(self.variant, False, size, room, indent) if self.variant else [""]
        step = size * fonts.LEADING
        first = sizes.name * 0.875 if len(lines) + len(variants) == 2 else size * 0.85
        marks += [Text(sizes.indent, first + step * i, line, size, True) for i, line in enumerate(lines)]
        baseline = first + step * (len(lines) - 2)
        for line in variants:
            baseline += step
            if line:
                marks.append(Text(sizes.indent + indent, baseline, line, size, False, "muted"))
            indent = 0
        return self._draw_subtitle(marks, baseline + size * 0.16, room)

    def _draw_subtitle(self, marks: list[Mark], baseline: float, room: float) -> float:
        """Draw the subtitle, which on a compact card ends with the figure, and return its bottom."""
        sizes = self.metrics
        figure = "" if sizes is FULL else self.figure
        lead = f"{self.subtitle} · " if figure and self.subtitle else self.subtitle
        wide = fonts.width(lead) + fonts.width(figure, True)
        size = max(min(sizes.subtitle, room / (wide or 1)), sizes.subtitle * 0.82, fonts.SMALLEST_SIZE)
        is_one_line = wide * size <= room + 0.01
        lines = [lead] if is_one_line else fonts.wrap(self.subtitle, False, size, room)
        for line in filter(None, lines):
            baseline += size * 1.2
            marks.append(Text(sizes.indent, baseline, line, size, False, "muted"))
        if figure and lead and is_one_line:
            marks.append(Text(sizes.indent + fonts.width(lead) * size, baseline, figure, size, True))
        elif figure:
            baseline += size * 1.2
            marks.append(Text(sizes.indent, baseline, figure, size, True))
        return baseline + sizes.height / 14
