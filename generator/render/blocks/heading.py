"""A card's heading: the name on the left; the crew, their skills and the ruleset on the right."""

from typing import NamedTuple

from generator.render import fonts
from generator.render.blocks import BlockFactory
from generator.render.expressions import Scope, as_text
from generator.render.files import TemplateFiles
from generator.render.flow import Placed, Room, place_whole
from generator.render.lettering import align_capitals, aligned, capitals_width
from generator.render.marks import Art, Box, Mark, Photo, Shape, Text, fit_photo
from generator.render.options import Options

TEXTS = ("name", "variant", "subtitle", "badge", "person", "detail", "figure")
KEYS = (*TEXTS, "boxes")
HEIGHT = 35.0
INDENT = 13.0
NAME_SIZE, SMALLEST_NAME = 20.0, 11.0
FIGURE_SIZE = 14.5
BOX_HEIGHT, BOX_GAP = 25.0, 2.5
INSIGNIA_SIZE = 26.0
FLAG = (Shape(((((0, 0),), ((7, 0),), ((7, 27),), ((0, 33),), ()),), "accent", None, 0),)


class Heading(NamedTuple):
    """The texts and skill boxes at the top of a card."""

    name: str
    variant: str
    subtitle: str
    badge: str
    person: str
    detail: str
    # In large type beside the boxes, such as a price.
    figure: str
    boxes: list[tuple[str, str]]
    insignia: Photo | None

    def place(self, room: Room) -> Placed | None:
        """Lay out the whole heading from right to left, or nothing."""
        marks: list[Mark] = [Art(0, 1, 1, "heading flag", FLAG)]
        badge_left = room.width - capitals_width(self.badge, 6.5)
        if self.badge:
            marks.append(align_capitals(room.width, 6, self.badge, 6.5, "accent", 1))
        edge = self._draw_boxes(marks, room.width)
        if self.figure:
            figure = aligned(edge - 2, HEIGHT - 7.5, self.figure, FIGURE_SIZE, True, "ink", 1)
            marks.append(figure)
            edge = figure.x - 8
        edge, crew_bottom = self._draw_crew(marks, edge, room.width * 0.27)
        if self.insignia:
            edge -= INSIGNIA_SIZE + 5
            marks.append(fit_photo(self.insignia, edge, HEIGHT - INSIGNIA_SIZE, INSIGNIA_SIZE, INSIGNIA_SIZE))
        names_bottom = self._draw_names(marks, min(edge, badge_left) - 8 - INDENT)
        height = max(names_bottom, crew_bottom, HEIGHT)

        def draw(out: list[Mark], x: float, y: float) -> None:
            # Each of these marks starts with its x and y.
            out += [type(mark)._make((mark[0] + x, mark[1] + y, *mark[2:])) for mark in marks]

        return place_whole(height, draw, room)

    def _draw_boxes(self, marks: list[Mark], right: float) -> float:
        """Draw the skill boxes, and return the right edge of the room that is left."""
        top = HEIGHT - BOX_HEIGHT
        for label, value in reversed(self.boxes):
            width = max(31, capitals_width(label, 6) + 7, fonts.width(value, True) * 13 + 8)
            marks.append(Box(right - width, top, width, BOX_HEIGHT, None, "ink", 3))
            marks.append(align_capitals(right - width / 2, top + 7.6, label, 6, "muted"))
            if value:
                marks.append(aligned(right - width / 2, top + 21, value, 13, True))
            right -= width + BOX_GAP
        return right - 4 if self.boxes else right

    def _draw_crew(self, marks: list[Mark], right: float, room: float) -> tuple[float, float]:
        """Draw the person and the detail, and return their left edge and their bottom."""
        left, baseline = right, 10.0
        for text, bold, largest, color in (
            (self.person, True, 10, "ink"),
            (self.detail, False, 7.5, "muted"),
        ):
            if not text:
                continue
            size = fonts.fit_size(text, bold, largest, room, largest * 0.8)
            for line in fonts.wrap(text, bold, size, room):
                baseline += size * 1.2
                mark = aligned(right, baseline, line, size, bold, color, 1)
                marks.append(mark)
                left = min(left, mark.x)
        return left, baseline + 2

    def _draw_names(self, marks: list[Mark], room: float) -> float:
        """Draw the name, variant and subtitle, and return their bottom. A long name shrinks, then wraps."""
        wide = fonts.width(f"{self.name} ", True) + fonts.width(self.variant)
        size = max(min(NAME_SIZE, room / wide), SMALLEST_NAME)
        lines = fonts.wrap(self.name, True, size, room)
        indent = fonts.width(f"{lines[-1]} ", True) * size
        variants = fonts.wrap(self.variant, False, size, room, indent) if self.variant else [""]
        step = size * fonts.LEADING
        first = 17.5 if len(lines) + len(variants) == 2 else size * 0.85
        marks += [Text(INDENT, first + step * i, line, size, True) for i, line in enumerate(lines)]
        baseline = first + step * (len(lines) - 2)
        for line in variants:
            baseline += step
            if line:
                marks.append(Text(INDENT + indent, baseline, line, size, False, "muted"))
            indent = 0
        return self._draw_subtitle(marks, baseline + size * 0.16, room)

    def _draw_subtitle(self, marks: list[Mark], baseline: float, room: float) -> float:
        if self.subtitle:
            size = fonts.fit_size(self.subtitle, False, 8.5, room, 7)
            for line in fonts.wrap(self.subtitle, False, size, room):
                baseline += size * 1.2
                marks.append(Text(INDENT, baseline, line, size, False, "muted"))
        return baseline + 2.5


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `heading` block."""
    texts = [options.wording(key) for key in TEXTS]
    boxes = [
        (label, box.required_expression("value"), box.expression("when", True))
        for label, box in options.list_labelled("boxes")
    ]

    def make(scope: Scope) -> Heading:
        shown = [(label(scope), as_text(value(scope))) for label, value, when in boxes if when(scope)]
        wordings = [text(scope) for text in texts]
        return Heading._make([*wordings, shown, scope["insignia"]])

    return make
