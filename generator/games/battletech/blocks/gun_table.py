"""Weapons arc by arc, with mirrored arcs sharing rows and range drawn as arrows on one scale of hexes."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from generator.games.battletech.blocks._range_arrows import describe_arrows, draw_arrows, measure_arrows
from generator.games.battletech.space.craft_sheet.gun_table import (
    GunArc,
    GunHeads,
    GunLine,
    GunTableRow,
    HeatBudget,
    WeaponBox,
    list_rows,
)
from generator.render.block_parts.runs import BoxRun
from generator.render.flow import BlockFactory, Fragment, Part, Room, Strip, draw_together, lay_out_strips
from generator.render.marks import MM, Box, Line, Mark, Text
from generator.render.pictures.hexes import make_sector_icon
from generator.render.templates.expressions import Scope
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options
from generator.render.text import fonts
from generator.render.text.lettering import align_capitals, align_text, center_baseline, measure_capitals
from generator.render.text.transcription import Sentence, TextTable

SMALL, FIGURE_SIZE, GAP = 6.2, 7.8, 4.0
BOX, SLOT_GAP, TALLY_SIZE, ROOM_TO_TALLY = 9.2, 1.6, 6.8, 13.0
LABEL_SIZE, ICON = 6.6, 9.6
MODE_WIDTH, TAG_WIDTH = 12.5, 17.0
# The most of the table's width that the boxes at one edge take, before they wrap.
EDGE_SHARE = 0.14
# Points to a hex: what the arrows want before names get any more room, and the most that they take.
WANTED_PER_HEX, MOST_PER_HEX = 3.2, 7.0
LAST_HEX_WIDTH, NARROWEST_NAME = 14.0, 42.0
KEYS = ("arcs", "heads", "budget", "size", "tallest_whole")
MOST_PADDING = 3.0
HEAD_HEIGHT, BAND_HEIGHT = 14.6, 9.0
UPPER, LOWER = 5.2, 12.4
HEXES_TO_A_TICK = 10
# From the top of the table up to the baseline of its title.
ABOVE_RULE = 5.6
LINE_HEIGHT = 9.8
LONG_NAME_SIZE = 7.0


class WantedWidths(NamedTuple):
    """The width that each column wants. `name` and `damage` are at a type size of 1."""

    edge: float
    least_edge: float
    name: float
    damage: float
    tag: float
    arrows: float
    farthest: int
    modes: float
    remarks: float
    figures: list[float]


class GunGeometry(NamedTuple):
    """The table's type size, and where each of its columns lies."""

    width: float
    size: float
    edge: float
    name_width: float
    damage_centre: float
    tag: float
    arrows: float
    arrows_width: float
    per_hex: float
    farthest: int
    modes: float
    modes_width: float
    remarks_width: float
    figure_centres: list[float]

    @property
    def remarks_centre(self) -> float:
        """The middle of the column of remarks, which follows the modes."""
        return self.modes + self.modes_width + self.remarks_width / 2


class GunTableBlock(NamedTuple):
    """The arcs of a table, from the row at `start` of the first."""

    arcs: Sequence[GunArc]
    heads: GunHeads
    budget: HeatBudget | None
    wanted: WantedWidths
    largest: float
    # An arc is never split between pages, unless it is taller than this.
    tallest_whole: float
    start: int = 0

    def lay_out(self, room: Room) -> Fragment | None:
        """Lay out the heads and as many arcs as fit."""
        geometry = _fit_geometry(self.wanted, room.width, min(room.density.size, self.largest))
        return lay_out_strips(
            self._make_strips(geometry, min(room.density.padding * 0.85, MOST_PADDING)), room
        )

    def _make_strips(self, geometry: GunGeometry, padding: float) -> Iterator[Strip]:
        yield _make_head_strip(self.heads, self.budget, geometry)
        for number, arc in enumerate(self.arcs):
            resume = partial(self._replace, arcs=self.arcs[number:])
            band = _make_band_strip(arc, geometry, padding)
            yield band._replace(resume=partial(resume, start=0) if number else None)
            strips = [_make_row_strip(row, len(arc.sides) == 1, geometry, padding) for row in arc.rows]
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
        return GunTableBlock(
            given, words, budget(scope), _measure_wanted_widths(given, words), largest, tallest_whole
        )

    return make


def _measure_wanted_widths(arcs: Sequence[GunArc], heads: GunHeads) -> WantedWidths:
    """Measure a table's content, once for all its trial layouts."""
    lines = [line for row in list_rows(arcs) for line in row.lines]
    shots = [line for line in lines if line.arrows]
    slots = [_measure_slot(slot) for row in list_rows(arcs) for slot in (*row.left, *row.right)]
    printed, figures = [line.figures for line in lines] + [arc.figures for arc in arcs], []
    for index, head in enumerate(heads.figures):
        widest = max(fonts.width(texts[index]) for texts in printed)
        head_width = max(max(map(fonts.width, head)) * 6, 0 if index else measure_capitals(head[1], 6))
        figures.append(max(widest * (SMALL if index else FIGURE_SIZE), head_width) + GAP)
    remarks = [fonts.width(line.remark) * 6 + GAP for line in shots if line.remark]
    return WantedWidths(
        edge=max(sum(map(_measure_slot, side)) for row in list_rows(arcs) for side in (row.left, row.right)),
        least_edge=max(
            *slots, fonts.width(heads.left[1]) * 6 + GAP, *(_measure_label(arc, figures) for arc in arcs)
        ),
        name=max(fonts.width(line.name) for line in lines),
        damage=max(fonts.width(line.damage, True) * _choose_damage_size(line.damage, 1) for line in lines),
        tag=TAG_WIDTH if any(line.tag for line in lines) else 0,
        arrows=max((measure_arrows(line.arrows) for line in shots), default=0),
        farthest=max((line.arrows[-1].last for line in shots), default=0),
        modes=max(len(heads.modes[1]) * MODE_WIDTH, measure_capitals(heads.modes[0], 6)),
        remarks=max(*remarks, measure_capitals(heads.remarks, 6) + GAP) if remarks else 0,
        figures=figures,
    )


def _measure_slot(slot: WeaponBox) -> float:
    """Measure a slot, with the gap after it."""
    tally = fonts.width(slot.tally) * TALLY_SIZE + ROOM_TO_TALLY if slot.tally else 0
    return _measure_box(slot) + tally + SLOT_GAP


def _measure_box(slot: WeaponBox) -> float:
    """Measure a slot's box."""
    return max(BOX, fonts.width(slot.label) * 6 + 2)


def _measure_label(arc: GunArc, figures: list[float]) -> float:
    """Measure the edge that the name of an arc's right side needs, beyond the band's empty columns."""
    if len(arc.sides) == 1 or not any(arc.figures):
        return 0
    empty = sum(width for width, figure in zip(figures, arc.figures, strict=True) if not figure)
    return measure_capitals(arc.sides[1].label, LABEL_SIZE) + ICON + 3 - empty


def _choose_damage_size(damage: str, size: float) -> float:
    """Choose the type size of a damage figure. A plain number is the largest thing on its line."""
    return size * (1.24 if damage.isdecimal() else 0.97)


def _fit_geometry(wanted: WantedWidths, width: float, size: float) -> GunGeometry:
    """Share out the table's width. Names give way to the arrows, and what is spare lengthens the arrows."""
    edge = max(min(wanted.edge, width * EDGE_SHARE), wanted.least_edge) + 1
    damage = max(wanted.damage * size, 24) + GAP
    shared = width - 2 * edge - damage - wanted.tag - wanted.modes - wanted.remarks - sum(wanted.figures)
    for_arrows = max(wanted.arrows, min(wanted.farthest * WANTED_PER_HEX + LAST_HEX_WIDTH, shared * 0.68))
    name = min(
        wanted.name * size + 3.5, max(shared - for_arrows, NARROWEST_NAME), max(shared - wanted.arrows, 0)
    )
    arrows, arrows_width = edge + name + damage + wanted.tag, shared - name
    lefts = accumulate(wanted.figures, initial=arrows + arrows_width + wanted.modes + wanted.remarks)
    return GunGeometry(
        width=width,
        size=size,
        edge=edge,
        name_width=name,
        damage_centre=edge + name + (damage - 1) / 2,
        tag=edge + name + damage - 1.5,
        arrows=arrows,
        arrows_width=arrows_width,
        per_hex=min((arrows_width - LAST_HEX_WIDTH) / max(wanted.farthest, 1), MOST_PER_HEX),
        farthest=wanted.farthest,
        modes=arrows + arrows_width,
        modes_width=wanted.modes,
        remarks_width=wanted.remarks,
        figure_centres=[left + each / 2 for left, each in zip(lefts, wanted.figures, strict=False)],
    )


def _make_head_strip(heads: GunHeads, budget: HeatBudget | None, geometry: GunGeometry) -> Strip:
    """Lay out the heads, with the scale of hexes over the arrows."""

    def draw(marks: list[Mark], x: float, y: float) -> None:
        if budget:
            _draw_budget(marks, x + geometry.width, y - ABOVE_RULE, budget)
        upper, lower = y + UPPER, y + LOWER
        for align, (above, below) in enumerate((heads.left, heads.right)):
            edge = x + geometry.width * align
            marks.append(align_capitals(edge, upper, above, 6, "muted", align))
            marks.append(align_text(edge, lower, below, 6, False, "muted", align))
        if measure_capitals(heads.name, 6) < geometry.name_width:
            marks.append(align_capitals(x + geometry.edge, lower, heads.name, 6, "muted", 0))
        marks.append(align_capitals(x + geometry.damage_centre, lower, heads.damage, 6, "muted"))
        _draw_scale(marks, x + geometry.arrows, y, heads.arrows, geometry)
        title, modes = heads.modes
        marks.append(align_capitals(x + geometry.modes + geometry.modes_width / 2, upper, title, 6, "muted"))
        for index, mode in enumerate(modes):
            marks.append(align_text(x + _find_mode_centre(index, geometry), lower, mode, 6, True, "muted"))
        if geometry.remarks_width:
            marks.append(align_capitals(x + geometry.remarks_centre, lower, heads.remarks, 6, "muted"))
        for index, ((above, below), centre) in enumerate(
            zip(heads.figures, geometry.figure_centres, strict=True)
        ):
            marks.append(align_text(x + centre, upper, above, 6, False, "muted"))
            marks.append(
                align_text(x + centre, lower, below if index else below.upper(), 6, not index, "muted")
            )

    return Strip(HEAD_HEIGHT, draw)


def _draw_budget(marks: list[Mark], right: float, baseline: float, budget: HeatBudget) -> None:
    """Draw the budget from right to left, where the title above the table would have its aside."""
    note = align_text(right, baseline, budget.note, 6.6, False, "muted", 1)
    figure = align_text(note.x - 4, baseline, budget.figure, 12, True, "ink", 1)
    marks += [align_capitals(figure.x - 3, baseline, budget.label, 6.8, "ink", 1), figure, note]


def _draw_scale(marks: list[Mark], left: float, y: float, title: str, geometry: GunGeometry) -> None:
    if not geometry.farthest:
        return
    marks.append(Text(left, y + UPPER, title, 6, True, "muted"))
    marks.append(Text(left, y + LOWER, "1 hex", 6, False, "muted"))
    for hexes in range(HEXES_TO_A_TICK, geometry.farthest + 1, HEXES_TO_A_TICK):
        if hexes * geometry.per_hex > 20:
            marks.append(
                align_text(left + hexes * geometry.per_hex, y + LOWER, str(hexes), 6, False, "muted")
            )


def _find_mode_centre(index: int, geometry: GunGeometry) -> float:
    """Find the middle of a mode's column."""
    return geometry.modes + (index + 0.5) * MODE_WIDTH


def _make_band_strip(arc: GunArc, geometry: GunGeometry, padding: float) -> Strip:
    """Lay out an arc's band: its name and icon at each edge that it has, and its totals."""
    height = BAND_HEIGHT + min(padding, 2) * 0.7

    def draw(marks: list[Mark], x: float, y: float) -> None:
        marks.append(Box(x, y, geometry.width, height, "panel"))
        # Black ink has no tint, so a rule sets the arc apart too.
        marks.append(Line(x, y, x + geometry.width, y, "muted"))
        middle, baseline = y + height / 2, center_baseline(y, height, LABEL_SIZE)
        for is_right, side in enumerate(arc.sides):
            edge, inwards = (x + geometry.width, -1) if is_right else (x, 1)
            if side.bearings:
                marks.append(make_sector_icon(edge + inwards * (ICON / 2 + 0.3), middle, ICON, side.bearings))
            label = align_capitals(
                edge + inwards * (ICON + 2), baseline, side.label, LABEL_SIZE, "accent", is_right
            )
            marks.append(label)
        if any(arc.figures):
            right = x + geometry.remarks_centre + geometry.remarks_width / 2 - 1
            marks.append(
                align_text(right, center_baseline(y, height, SMALL), arc.remark, SMALL, False, "muted", 1)
            )
            _draw_figures(marks, x, middle, arc.figures, geometry, in_band=True)

    return Strip(height, draw)


def _draw_figures(
    marks: list[Mark], x: float, middle: float, figures: Sequence[str], geometry: GunGeometry, in_band: bool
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


def _make_row_strip(row: GunTableRow, is_lone: bool, geometry: GunGeometry, padding: float) -> Strip:
    """Lay out a row. A name that is too long for its column stands above the figures, never beside two."""
    parts: list[Part] = []
    step, bottom = LINE_HEIGHT + min(padding, 1.2), padding
    for index, line in enumerate(row.lines):
        name = _fit_name(line, geometry)
        if name is None and not index:
            for text in fonts.wrap(line.name, False, LONG_NAME_SIZE, geometry.width - 2 * geometry.edge):
                parts.append((geometry.edge, bottom, partial(_draw_long_name, text)))
                bottom += LONG_NAME_SIZE * fonts.LEADING
        parts.append(
            (0, bottom + LINE_HEIGHT / 2, partial(_draw_line, line, name, index, row.struck, geometry))
        )
        bottom += step
    for is_right, lines in enumerate(_wrap_row_slots(row, is_lone, geometry.edge)):
        for index, slots in enumerate(lines):
            top = padding + index * (LINE_HEIGHT + 0.6)
            parts.append(
                (geometry.width if is_right else 0, top + 0.3, partial(_draw_slots, slots, bool(is_right)))
            )
            bottom = max(bottom, top + step)
    return Strip(bottom - step + LINE_HEIGHT + padding, draw_together(parts))


def _fit_name(line: GunLine, geometry: GunGeometry) -> tuple[str, float] | None:
    """Choose a line's name and its type size, or None if the name needs a line of its own."""
    for name, smallest in ((line.name, min(geometry.size, 7)), (line.short_name, fonts.SMALLEST_SIZE)):
        size = (geometry.name_width - 1) / (fonts.width(name) or 0.01)
        if size >= smallest:
            return name, min(size, geometry.size)
    return None


def _draw_long_name(text: str, marks: list[Mark], x: float, y: float) -> None:
    marks.append(Text(x, y + LONG_NAME_SIZE - 0.4, text, LONG_NAME_SIZE))


def _draw_line(
    line: GunLine,
    name: tuple[str, float] | None,
    index: int,
    struck: bool,
    geometry: GunGeometry,
    marks: list[Mark],
    x: float,
    middle: float,
) -> None:
    """Draw one line of a row: its name, its damage and tag, its range arrows and its figures."""
    if name and index:
        right, baseline = x + geometry.edge + geometry.name_width - 1, center_baseline(middle, 0, 6)
        marks.append(align_text(right, baseline, name[0], min(name[1], SMALL), False, "muted", 1))
    elif name:
        marks.append(Text(x + geometry.edge, center_baseline(middle, 0, name[1]), *name))
    size = _choose_damage_size(line.damage, geometry.size)
    marks.append(
        align_text(x + geometry.damage_centre, center_baseline(middle, 0, size), line.damage, size, True)
    )
    if line.tag:
        left, wide = x + geometry.tag, TAG_WIDTH - 1.5
        marks.append(Box(left, middle - 3.7, wide, 7.4, "accent", None, 1.5))
        marks.append(align_text(left + wide / 2, center_baseline(middle, 0, 6), line.tag, 6, True, "#ffffff"))
    _draw_reach(marks, x, middle, line, geometry)
    _draw_figures(marks, x, middle, line.figures, geometry, in_band=False)
    if struck:
        marks.append(Line(x + geometry.edge, middle, x + geometry.width - geometry.edge, middle, "ink", 0.9))


def _draw_reach(marks: list[Mark], x: float, middle: float, line: GunLine, geometry: GunGeometry) -> None:
    """Draw a line's range arrows and its bracketing damage, or its remark in their place."""
    left, baseline = x + geometry.arrows, center_baseline(middle, 0, 6)
    if not line.arrows:
        marks.append(Text(left, baseline, line.remark, 6, False, "muted"))
        return
    per_hex, width = geometry.per_hex, geometry.arrows_width
    draw_arrows(marks, left, middle, line.arrows, per_hex=per_hex, after=line.after, width=width)
    for index, text in enumerate(line.modes):
        centre = x + _find_mode_centre(index, geometry)
        marks.append(align_text(centre, center_baseline(middle, 0, 7.4), text, 7.4))
    if line.remark:
        marks.append(align_text(x + geometry.remarks_centre, baseline, line.remark, 6, False, "muted"))


def _wrap_row_slots(
    row: GunTableRow, is_lone: bool, edge: float
) -> tuple[list[list[WeaponBox]], list[list[WeaponBox]]]:
    """Break a row's slots into the lines at its left edge and those at its right."""
    left = _wrap_slots(row.left, edge)
    return (left[::2], left[1::2]) if is_lone else (left, _wrap_slots(row.right, edge))


def _wrap_slots(slots: Sequence[WeaponBox], edge: float) -> list[list[WeaponBox]]:
    """Break slots into lines that fit the width of an `edge`."""
    lines: list[list[WeaponBox]] = []
    used = edge
    for slot in slots:
        width = _measure_slot(slot)
        if used + width > edge:
            lines.append([])
            used = 0
        lines[-1].append(slot)
        used += width
    return lines


def _draw_slots(slots: Sequence[WeaponBox], is_right: bool, marks: list[Mark], x: float, y: float) -> None:
    """Draw slots inwards from an edge, each with its box on the outer side. They read from left to right."""
    inwards = -1 if is_right else 1
    for slot in slots[::inwards]:
        box, whole = _measure_box(slot), _measure_slot(slot) - SLOT_GAP
        if slot.key:
            run = BoxRun([slot.label], [slot.crossed], BOX, box, key=[slot.key])
            run.draw(marks, x - box if is_right else x, y, 0, 1)
        if slot.tally:
            left, right = sorted((x + inwards * (box + 0.6), x + inwards * (whole - 0.4)))
            marks.append(Line(left, y + BOX, right, y + BOX, "muted"))
            marks.append(align_text(right - 0.5, y + BOX - 1.7, slot.tally, TALLY_SIZE, align=1))
            if slot.written:
                size = fonts.fit_size(slot.written, True, TALLY_SIZE, marks[-1][0] - left - 1)
                marks.append(Text(left + 0.6, y + BOX - 1.7, slot.written, size, True))
        x += inwards * (whole + SLOT_GAP)


def _draw_rule(width: float, marks: list[Mark], x: float, y: float) -> None:
    marks.append(Line(x, y, x + width, y))


def _describe_slots(slots: Sequence[WeaponBox]) -> str:
    words = []
    for slot in slots:
        tally = f"({slot.written or 0}{slot.tally})" if slot.tally else ""
        words.append(" ".join(filter(None, (slot.label, "lost" if slot.crossed else "", tally))))
    return ", ".join(filter(None, words))


def _describe_line(line: GunLine, mode_name: str) -> list[str]:
    modes = f"{mode_name.lower()} {'/'.join(line.modes)}" if line.modes else ""
    reach = "; ".join(filter(None, (describe_arrows(line.arrows), modes, line.remark)))
    return [line.name, f"{line.damage} {line.tag}".strip(), reach, *line.figures]
