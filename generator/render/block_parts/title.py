"""The ruled title above any block, with the number of its step in a turn."""

from typing import NamedTuple

from generator.render.flow import Block, Fragment, Room, SameCardRest
from generator.render.marks import Art, Line, Mark, Text, polygon
from generator.render.text import fonts
from generator.render.text.lettering import TRACKING, align_capitals, align_text, measure_capitals

SIZE, STEP_SIZE, HINT_SIZE = 7.2, 8.4, 6.8
GAP = 7.0
BADGE_WIDTH = 13.0
BADGE = (polygon(((0, 5.6), (3.3, 0), (9.7, 0), (13, 5.6), (9.7, 11.2), (3.3, 11.2)), "accent"),)


class Titled(NamedTuple):
    """A block under a title, which is repeated where the block runs on."""

    title: str
    block: Block
    step: str = ""
    # In small type: after the title, and against the right edge.
    hint: str = ""
    aside: str = ""
    continued: bool = False

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the title and as much of the block as fits below it."""
        size = STEP_SIZE if self.step else SIZE
        indent = BADGE_WIDTH + 3.5 if self.step else 0
        text = f"{self.title} (continued)" if self.continued else self.title
        lines = fonts.wrap(text.upper(), True, size + 3 * TRACKING, room.width - indent)
        first = 8.6 if self.step else size * 0.78
        last = first + (len(lines) - 1) * size * fonts.LEADING
        hint_left = indent + measure_capitals(lines[-1], size) + GAP
        below = self._wrap_hints(room.width - hint_left, room.width)
        above_rule = 4.2 if self.step else size * (fonts.LEADING - 0.78)
        rule = last + len(below) * HINT_SIZE * fonts.LEADING + above_rule
        top = rule + 1 + room.density.padding * 0.45
        fragment = self.block.lay_out(room.shorten(top))
        if fragment is None:
            return None

        def draw(marks: list[Mark], x: float, y: float) -> None:
            if self.step:
                marks.append(Art(x, y, 1, "step badge", BADGE))
                marks.append(align_text(x + BADGE_WIDTH / 2, y + 8.4, self.step, 8, True, "#ffffff"))
            for index, line in enumerate(lines):
                baseline = y + first + index * size * fonts.LEADING
                marks.append(align_capitals(x + indent, baseline, line, size, "accent", 0))
            for index, line in enumerate(below, 1):
                marks.append(
                    Text(x, y + last + index * HINT_SIZE * fonts.LEADING, line, HINT_SIZE, color="muted")
                )
            if self.hint and not below:
                marks.append(Text(x + hint_left, y + last, self.hint, HINT_SIZE, color="muted"))
            if self.aside and not below:
                marks.append(align_text(x + room.width, y + last, self.aside, HINT_SIZE, align=1))
            marks.append(Line(x, y + rule, x + room.width, y + rule, "accent", 0.7))
            fragment.draw(marks, x, y + top)

        rest = fragment.rest
        if rest is not None and not isinstance(rest, SameCardRest):
            rest = self._replace(block=rest, continued=True)
        return Fragment(top + fragment.height, draw, rest)

    def _wrap_hints(self, beside: float, width: float) -> list[str]:
        """Wrap the hint and the aside below the title, if there is no room for them beside it."""
        words = " · ".join(filter(None, (self.hint, self.aside)))
        if not words or fonts.width(words) * HINT_SIZE <= beside:
            return []
        return fonts.wrap(words, False, HINT_SIZE, width)
