"""Drawing the heads of a `gun_table`, and the band above each arc."""

from generator.games.battletech.blocks.gun_table.geometry import ICON, LABEL_SIZE, SMALL, Geometry
from generator.games.battletech.blocks.gun_table.rows import draw_figures, mode_centre
from generator.games.battletech.space.sheet.gun_arcs import Budget, GunArc, GunHeads
from generator.render.flow import Strip
from generator.render.marks import Box, Line, Mark, Text
from generator.render.pictures.hexes import make_sector_icon
from generator.render.text.lettering import align_capitals, align_text, center_baseline, measure_capitals

HEAD_HEIGHT, BAND_HEIGHT = 14.6, 9.0
UPPER, LOWER = 5.2, 12.4
HEXES_TO_A_TICK = 10
# From the top of the table up to the baseline of its title.
ABOVE_RULE = 5.6


def make_head_strip(heads: GunHeads, budget: Budget | None, geometry: Geometry) -> Strip:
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
            marks.append(align_text(x + mode_centre(index, geometry), lower, mode, 6, True, "muted"))
        for index, ((above, below), centre) in enumerate(
            zip(heads.figures, geometry.figure_centres, strict=True)
        ):
            marks.append(align_text(x + centre, upper, above, 6, False, "muted"))
            marks.append(
                align_text(x + centre, lower, below if index else below.upper(), 6, not index, "muted")
            )

    return Strip(HEAD_HEIGHT, draw)


def _draw_budget(marks: list[Mark], right: float, baseline: float, budget: Budget) -> None:
    """Draw the budget from right to left, where the title above the table would have its aside."""
    note = align_text(right, baseline, budget.note, 6.6, False, "muted", 1)
    figure = align_text(note.x - 4, baseline, budget.figure, 12, True, "ink", 1)
    marks += [align_capitals(figure.x - 3, baseline, budget.label, 6.8, "ink", 1), figure, note]


def _draw_scale(marks: list[Mark], left: float, y: float, title: str, geometry: Geometry) -> None:
    if not geometry.farthest:
        return
    marks.append(Text(left, y + UPPER, title, 6, True, "muted"))
    marks.append(Text(left, y + LOWER, "1 hex", 6, False, "muted"))
    for hexes in range(HEXES_TO_A_TICK, geometry.farthest + 1, HEXES_TO_A_TICK):
        if hexes * geometry.per_hex > 20:
            marks.append(
                align_text(left + hexes * geometry.per_hex, y + LOWER, str(hexes), 6, False, "muted")
            )


def make_band_strip(arc: GunArc, geometry: Geometry, padding: float) -> Strip:
    """Lay out an arc's band: its name and icon at each edge that it has, and its totals."""
    height = BAND_HEIGHT + min(padding, 2) * 0.7

    def draw(marks: list[Mark], x: float, y: float) -> None:
        marks.append(Box(x, y, geometry.width, height, "panel"))
        # Black ink has no tint, so a rule sets the arc apart too.
        marks.append(Line(x, y, x + geometry.width, y, "muted"))
        middle, baseline = y + height / 2, center_baseline(y, height, LABEL_SIZE)
        for is_right, side in enumerate(arc.sides):
            edge, inwards = x + geometry.width * is_right, 1 - 2 * is_right
            if side.bearings:
                marks.append(make_sector_icon(edge + inwards * (ICON / 2 + 0.3), middle, ICON, side.bearings))
            label = align_capitals(
                edge + inwards * (ICON + 2), baseline, side.label, LABEL_SIZE, "accent", is_right
            )
            marks.append(label)
        if any(arc.figures):
            right = x + geometry.modes + geometry.modes_width - 1
            marks.append(
                align_text(right, center_baseline(y, height, SMALL), arc.remark, SMALL, False, "muted", 1)
            )
            draw_figures(marks, x, middle, arc.figures, geometry, in_band=True)

    return Strip(height, draw)
