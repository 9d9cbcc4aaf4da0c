"""Drawing one row of a `gun_table`."""

from collections.abc import Sequence
from functools import partial

from generator.games.battletech.blocks._range_arrows import draw_arrows
from generator.games.battletech.blocks.gun_table.geometry import (
    BOX,
    FIGURE_SIZE,
    MODE_WIDTH,
    SLOT_GAP,
    SMALL,
    TAG_WIDTH,
    TALLY_SIZE,
    Geometry,
    box_width,
    damage_size,
    fit_name,
    slot_width,
    wrap_slots,
)
from generator.games.battletech.space.sheet.gun_arcs import GunRow
from generator.games.battletech.space.sheet.gun_lines import GunLine, Slot
from generator.render.block_parts.runs import BoxRun
from generator.render.flow import Part, Strip, draw_together
from generator.render.marks import Box, Line, Mark, Text
from generator.render.text import fonts
from generator.render.text.lettering import align_text, center_baseline

LINE_HEIGHT = 9.8
LONG_NAME_SIZE = 7.0


def make_row_strip(row: GunRow, is_lone: bool, geometry: Geometry, padding: float) -> Strip:
    """Lay out a row. A name that is too long for its column stands above the figures, never beside two."""
    parts: list[Part] = []
    step, bottom = LINE_HEIGHT + min(padding, 1.2), padding
    for index, line in enumerate(row.lines):
        name = fit_name(line, geometry)
        if name is None and not index:
            for text in fonts.wrap(line.name, False, LONG_NAME_SIZE, geometry.width - 2 * geometry.edge):
                parts.append((geometry.edge, bottom, partial(_draw_long_name, text)))
                bottom += LONG_NAME_SIZE * fonts.LEADING
        parts.append(
            (0, bottom + LINE_HEIGHT / 2, partial(_draw_line, line, name, index, row.struck, geometry))
        )
        bottom += step
    for is_right, lines in enumerate(wrap_slots(row, is_lone, geometry.edge)):
        for index, slots in enumerate(lines):
            top = padding + index * (LINE_HEIGHT + 0.6)
            parts.append((geometry.width * is_right, top + 0.3, partial(_draw_slots, slots, bool(is_right))))
            bottom = max(bottom, top + step)
    return Strip(bottom - step + LINE_HEIGHT + padding, draw_together(parts))


def draw_figures(
    marks: list[Mark], x: float, middle: float, figures: Sequence[str], geometry: Geometry, in_band: bool
) -> None:
    """Draw the figures at the right of a line or of a band."""
    for index, (text, centre) in enumerate(zip(figures, geometry.figure_centres, strict=True)):
        if not text:
            continue
        if index:
            marks.append(
                align_text(x + centre, center_baseline(middle, 0, SMALL), text, SMALL, False, "muted")
            )
        else:
            size, color = (7.2, "accent") if in_band else (FIGURE_SIZE, "ink")
            marks.append(align_text(x + centre, center_baseline(middle, 0, size), text, size, in_band, color))


def _draw_long_name(text: str, marks: list[Mark], x: float, y: float) -> None:
    marks.append(Text(x, y + LONG_NAME_SIZE - 0.4, text, LONG_NAME_SIZE))


def _draw_line(
    line: GunLine,
    name: tuple[str, float] | None,
    index: int,
    struck: bool,
    geometry: Geometry,
    marks: list[Mark],
    x: float,
    middle: float,
) -> None:
    if name and index:
        right, baseline = x + geometry.edge + geometry.name_width - 1, center_baseline(middle, 0, 6)
        marks.append(align_text(right, baseline, name[0], min(name[1], SMALL), False, "muted", 1))
    elif name:
        marks.append(Text(x + geometry.edge, center_baseline(middle, 0, name[1]), *name))
    size = damage_size(line.damage, geometry.size)
    marks.append(
        align_text(x + geometry.damage_centre, center_baseline(middle, 0, size), line.damage, size, True)
    )
    if line.tag:
        left, wide = x + geometry.tag, TAG_WIDTH - 1.5
        marks.append(Box(left, middle - 3.7, wide, 7.4, "accent", None, 1.5))
        marks.append(align_text(left + wide / 2, center_baseline(middle, 0, 6), line.tag, 6, True, "#ffffff"))
    _draw_reach(marks, x, middle, line, geometry)
    draw_figures(marks, x, middle, line.figures, geometry, in_band=False)
    if struck:
        marks.append(Line(x + geometry.edge, middle, x + geometry.width - geometry.edge, middle, "ink", 0.9))


def _draw_reach(marks: list[Mark], x: float, middle: float, line: GunLine, geometry: Geometry) -> None:
    left, baseline = x + geometry.arrows, center_baseline(middle, 0, 6)
    if not line.arrows:
        marks.append(Text(left, baseline, line.remark, 6, False, "muted"))
        return
    per_hex, width = geometry.per_hex, geometry.arrows_width
    draw_arrows(marks, left, middle, line.arrows, per_hex=per_hex, after=line.after, width=width)
    for index, text in enumerate(line.modes):
        centre = x + mode_centre(index, geometry)
        marks.append(align_text(centre, center_baseline(middle, 0, 7.4), text, 7.4))
    if line.remark:
        centre = x + geometry.modes + geometry.modes_width / 2
        marks.append(align_text(centre, baseline, line.remark, 6, False, "muted"))


def mode_centre(index: int, geometry: Geometry) -> float:
    """Find the middle of a mode's column."""
    return geometry.modes + max(geometry.modes_width - 3 * MODE_WIDTH, 0) / 2 + (index + 0.5) * MODE_WIDTH


def _draw_slots(slots: Sequence[Slot], is_right: bool, marks: list[Mark], x: float, y: float) -> None:
    """Draw slots inwards from an edge, each with its box on the outer side."""
    inwards = -1 if is_right else 1
    for slot in slots:
        box, whole = box_width(slot), slot_width(slot) - SLOT_GAP
        if slot.key:
            run = BoxRun([slot.label], [slot.crossed], BOX, box, key=[slot.key])
            run.draw(marks, x - box * is_right, y, 0, 1)
        if slot.tally:
            left, right = sorted((x + inwards * (box + 0.6), x + inwards * (whole - 0.4)))
            marks.append(Line(left, y + BOX, right, y + BOX, "muted"))
            marks.append(align_text(right - 0.5, y + BOX - 1.7, slot.tally, TALLY_SIZE, align=1))
            if slot.written:
                size = fonts.fit_size(slot.written, True, TALLY_SIZE, marks[-1][0] - left - 1)
                marks.append(Text(left + 0.6, y + BOX - 1.7, slot.written, size, True))
        x += inwards * (whole + SLOT_GAP)
