"""Where a `gun_table`'s columns are, and what goes on each line of a row."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from generator.games.battletech.blocks._range_arrows import measure_arrows
from generator.games.battletech.space.sheet.gun_arcs import GunArc, GunHeads, GunRow, list_rows
from generator.games.battletech.space.sheet.gun_lines import GunLine, Slot
from generator.render.text import fonts
from generator.render.text.lettering import measure_capitals

SMALL, FIGURE_SIZE, GAP = 6.2, 7.8, 4.0
BOX, SLOT_GAP, TALLY_SIZE, ROOM_TO_TALLY = 9.2, 1.6, 6.8, 13.0
LABEL_SIZE, ICON = 6.6, 9.6
MODE_WIDTH, TAG_WIDTH = 12.5, 17.0
# The most of the table's width that the boxes at one edge take, before they wrap.
EDGE_SHARE = 0.14
# Points to a hex: what the arrows want before names get any more room, and the most that they take.
WANTED_PER_HEX, MOST_PER_HEX = 3.2, 7.0
LAST_HEX_WIDTH, NARROWEST_NAME = 14.0, 42.0


class Needs(NamedTuple):
    """The width that each column wants. Those of text that scales with the type are at a size of 1."""

    edge: float
    least_edge: float
    name: float
    damage: float
    tag: float
    arrows: float
    farthest: int
    modes: float
    figures: list[float]


class Geometry(NamedTuple):
    """The left edge of each column, in one room."""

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
    figure_centres: list[float]


def damage_size(damage: str, size: float) -> float:
    """Choose the type size of a damage figure. A plain number is the largest thing on its line."""
    return size * (1.24 if damage.isdecimal() else 0.97)


def box_width(slot: Slot) -> float:
    """Measure a slot's box."""
    return max(BOX, fonts.width(slot.label) * 6 + 2)


def slot_width(slot: Slot) -> float:
    """Measure a slot, with the gap after it."""
    tally = fonts.width(slot.tally) * TALLY_SIZE + ROOM_TO_TALLY if slot.tally else 0
    return box_width(slot) + tally + SLOT_GAP


def measure_needs(arcs: Sequence[GunArc], heads: GunHeads) -> Needs:
    """Measure a table's content, once for all its trial layouts."""
    lines = [line for row in list_rows(arcs) for line in row.lines]
    shots = [line for line in lines if line.arrows]
    slots = [slot_width(slot) for row in list_rows(arcs) for slot in (*row.left, *row.right)]
    printed, figures = [line.figures for line in lines] + [arc.figures for arc in arcs], []
    for index, head in enumerate(heads.figures):
        widest = max(fonts.width(texts[index]) for texts in printed)
        head_width = max(max(map(fonts.width, head)) * 6, 0 if index else measure_capitals(head[1], 6))
        figures.append(max(widest * (SMALL if index else FIGURE_SIZE), head_width) + GAP)
    remarks = [fonts.width(line.remark) * 6 + GAP for line in shots if line.remark]
    return Needs(
        edge=max(sum(map(slot_width, side)) for row in list_rows(arcs) for side in (row.left, row.right)),
        least_edge=max(
            *slots, fonts.width(heads.left[1]) * 6 + GAP, *(_measure_label(arc, figures) for arc in arcs)
        ),
        name=max(fonts.width(line.name) for line in lines),
        damage=max(fonts.width(line.damage, True) * damage_size(line.damage, 1) for line in lines),
        tag=TAG_WIDTH if any(line.tag for line in lines) else 0,
        arrows=max((measure_arrows(line.arrows) for line in shots), default=0),
        farthest=max((line.arrows[-1].last for line in shots), default=0),
        modes=max([len(heads.modes[1]) * MODE_WIDTH, measure_capitals(heads.modes[0], 6), *remarks, 0]),
        figures=figures,
    )


def _measure_label(arc: GunArc, figures: list[float]) -> float:
    """Measure the edge that the name of an arc's right side needs, beyond the band's empty columns."""
    if len(arc.sides) == 1 or not any(arc.figures):
        return 0
    empty = sum(width for width, figure in zip(figures, arc.figures, strict=True) if not figure)
    return measure_capitals(arc.sides[1].label, LABEL_SIZE) + ICON + 3 - empty


def fit_geometry(needs: Needs, width: float, size: float) -> Geometry:
    """Share the width. Names give way to the arrows, and what is spare lengthens the arrows."""
    edge = max(min(needs.edge, width * EDGE_SHARE), needs.least_edge) + 1
    damage = max(needs.damage * size, 24) + GAP
    shared = width - 2 * edge - damage - needs.tag - needs.modes - sum(needs.figures)
    wanted = max(needs.arrows, min(needs.farthest * WANTED_PER_HEX + LAST_HEX_WIDTH, shared * 0.68))
    name = min(needs.name * size + 3.5, max(shared - wanted, NARROWEST_NAME), max(shared - needs.arrows, 0))
    arrows, arrows_width = edge + name + damage + needs.tag, shared - name
    lefts = accumulate(needs.figures, initial=arrows + arrows_width + needs.modes)
    return Geometry(
        width=width,
        size=size,
        edge=edge,
        name_width=name,
        damage_centre=edge + name + (damage - 1) / 2,
        tag=edge + name + damage - 1.5,
        arrows=arrows,
        arrows_width=arrows_width,
        per_hex=min((arrows_width - LAST_HEX_WIDTH) / max(needs.farthest, 1), MOST_PER_HEX),
        farthest=needs.farthest,
        modes=arrows + arrows_width,
        modes_width=needs.modes,
        figure_centres=[left + each / 2 for left, each in zip(lefts, needs.figures, strict=False)],
    )


def wrap_slots(row: GunRow, is_lone: bool, edge: float) -> tuple[list[list[Slot]], list[list[Slot]]]:
    """Break a row's slots into the lines at its left edge and those at its right."""
    left = _wrap(row.left, edge)
    return (left[::2], left[1::2]) if is_lone else (left, _wrap(row.right, edge))


def _wrap(slots: Sequence[Slot], edge: float) -> list[list[Slot]]:
    lines: list[list[Slot]] = []
    used = edge
    for slot in slots:
        width = slot_width(slot)
        if used + width > edge:
            lines.append([])
            used = 0
        lines[-1].append(slot)
        used += width
    return lines


def fit_name(line: GunLine, geometry: Geometry) -> tuple[str, float] | None:
    """Choose a line's name and its type size, or None if the name needs a line of its own."""
    for name, smallest in ((line.name, min(geometry.size, 7)), (line.short_name, fonts.SMALLEST_SIZE)):
        size = (geometry.name_width - 1) / (fonts.width(name) or 0.01)
        if size >= smallest:
            return name, min(size, geometry.size)
    return None
