"""A silhouette with each zone's pips packed inside it."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from generator.render import fonts, packing
from generator.render.blocks import BlockFactory
from generator.render.blocks.title import Titled
from generator.render.blocks.tracks import LabelledRun, Tracks
from generator.render.expressions import Scope, as_key, as_text
from generator.render.files import TemplateFiles
from generator.render.flow import Placed, Room, SameCardRest, Stack, place_whole
from generator.render.lettering import aligned, center_baseline
from generator.render.marks import MM, PIP_PITCH, Box, Mark, Point, Text
from generator.render.options import Options
from generator.render.packing import Grid, Spot
from generator.render.pictures import draw_picture, load_picture
from generator.render.runs import PipRun
from generator.render.svg import Picture

KEYS = ("art", "zones", "parts", "height", "round", "square", "caption")
LABEL_SIZE, NOTE_SIZE = 7.2, 6.8
LINE_HEIGHT = 8.2
LEGEND_HEIGHT = 9.0
LEAST_HEIGHT = 35 * MM
OVERFLOW_NOTE = "boxes follow"


class DiagramZone(NamedTuple):
    """What a template's `zones` must have."""

    key: str
    label: str
    note: str
    armor: int
    structure: int
    armor_lost: int
    structure_lost: int
    # The keys of its pips, which a zone may lack.
    armor_key: str = ""
    structure_key: str = ""


_get_required_fields = attrgetter(
    "key", "label", "note", "armor", "structure", "armor_lost", "structure_lost"
)


def _read_zone(zone: object) -> DiagramZone:
    armor_key = as_key(getattr(zone, "armor_key", None))
    structure_key = as_key(getattr(zone, "structure_key", None))
    return DiagramZone._make((*_get_required_fields(zone), armor_key, structure_key))


def _split_label(zone: DiagramZone) -> list[tuple[str, str]]:
    parts = [(as_text(zone.label).upper() + " ", "ink")]
    if zone.armor or not zone.structure:
        parts.append((f" {zone.armor}", "ink"))
    if zone.structure:
        parts.append((f" / {zone.structure}" if zone.armor else f" {zone.structure}", "structure"))
    return parts


def _measure_label(zone: DiagramZone, note: str) -> tuple[float, float]:
    width = sum(fonts.width(text, True) for text, _ in _split_label(zone)) * LABEL_SIZE
    return max(width, fonts.width(note) * NOTE_SIZE), LINE_HEIGHT * (2 if note else 1) + 1


class _Placement(NamedTuple):
    """Where the picture is drawn, and the edges that its labels must stay within."""

    x: float
    y: float
    scale: float
    left_edge: float
    right_edge: float


class Diagram(NamedTuple):
    art: Picture
    zones: Sequence[DiagramZone]
    # 0 takes all that is left of the card.
    height: float
    # What round pips and square pips mean, and a line such as the kind of armor.
    round: str
    square: str
    caption: str

    def place(self, room: Room) -> Placed | None:
        height = self.height or max(room.height, LEAST_HEIGHT)
        captions = fonts.wrap(self.caption, True, LABEL_SIZE, room.width) if self.caption else []
        art_height = (
            height - LINE_HEIGHT * len(captions) - (LEGEND_HEIGHT if self.round or self.square else 0)
        )
        scale = min(room.width / self.art.width, art_height / self.art.height)
        fitted = [self._fit_zone(zone, scale) for zone in self.zones]
        crowded = [zone for zone, fit in zip(self.zones, fitted, strict=True) if fit is None]

        def draw(marks: list[Mark], x: float, y: float) -> None:
            left = x + (room.width - self.art.width * scale) / 2
            top = y + (art_height - self.art.height * scale) / 2
            draw_picture(marks, self.art, left, top, scale)
            self._draw_zones(
                marks, _Placement(left, top, scale, x, x + room.width), list(filter(None, fitted)), crowded
            )
            for index, line in enumerate(captions):
                baseline = y + art_height + LINE_HEIGHT * (index + 0.85)
                marks.append(aligned(x + room.width / 2, baseline, line, LABEL_SIZE, True, "accent"))
            self._draw_legend(marks, x + room.width / 2, y + height - LEGEND_HEIGHT + 2.5)

        placed = place_whole(height, draw, room)
        return placed._replace(rest=self._make_overflow(crowded)) if placed and crowded else placed

    def _fit_zone(self, zone: DiagramZone, scale: float) -> DiagramZone | None:
        """The zone as its shape can hold it: if need be, under its initials. None if it cannot."""
        if self._find_spot(zone, scale, packing.PIP_SIZES[-1]):
            return zone
        brief = zone._replace(label="".join(word[0] for word in as_text(zone.label).split()))
        return brief if self._find_spot(brief, scale, packing.PIP_SIZES[-1]) else None

    def _find_spot(self, zone: DiagramZone, scale: float, size: float) -> Spot | None:
        if zone.key not in self.art.zones:
            return None
        label = (0, 0) if zone.key in self.art.labels else _measure_label(zone, zone.note)
        return packing.find_spot(self.art.zones[zone.key], scale, zone.armor, zone.structure, size, label)

    def _choose_spots(self, zones: list[DiagramZone], scale: float) -> tuple[dict[str, Spot], float]:
        """Rows of five count more easily than columns, and are worth a somewhat smaller pip."""
        best: tuple[int, dict[str, Spot], float] | None = None
        for size in packing.PIP_SIZES:
            if best and (best[0] == 0 or size == packing.PIP_SIZES[-1]):
                break
            spots = {zone.key: spot for zone in zones if (spot := self._find_spot(zone, scale, size))}
            columns = sum(spot.arrangement.circles.down for spot in spots.values())
            if len(spots) == len(zones) and (best is None or columns < best[0]):
                best = columns, spots, size
        return best[1:] if best else ({}, 0)

    def _draw_zones(
        self, marks: list[Mark], at: _Placement, inside: list[DiagramZone], crowded: list[DiagramZone]
    ) -> None:
        spots, size = self._choose_spots(inside, at.scale)
        for zone in (*inside, *crowded):
            spot, shape = spots.get(zone.key), self.art.zones.get(zone.key)
            note = as_text(zone.note if spot else OVERFLOW_NOTE)
            label_height = 0.0
            if anchor := self.art.labels.get(zone.key):
                point = at.x + anchor.x * at.scale, at.y + anchor.y * at.scale
                marks += _make_label(zone, note, point, anchor.align, at)
            elif spot:
                marks += _make_label(zone, note, (at.x + spot.x, at.y + spot.y + LINE_HEIGHT * 0.75), 0.5, at)
                label_height = _measure_label(zone, note)[1]
            elif shape and (centre := packing.find_best_center(shape, at.scale, *_measure_label(zone, note))):
                marks += _make_label(zone, note, (at.x + centre[0], at.y + centre[1] - 1), 0.5, at)
            if spot:
                width, _, circles, squares = spot.arrangement
                left, top = at.x + spot.x - width / 2, at.y + spot.y + label_height
                for grid, run in zip((circles, squares), _make_runs(zone, size), strict=True):
                    _draw_grid(marks, left, top, grid, run._replace(down=grid.down))

    def _draw_legend(self, marks: list[Mark], centre: float, top: float) -> None:
        entries = [(text, square) for text, square in ((self.round, False), (self.square, True)) if text]
        widths = [fonts.width(text) * 6.5 + 16 for text, _ in entries]
        x = centre - (sum(widths) - 8) / 2
        for (text, square), width in zip(entries, widths, strict=True):
            marks.append(
                Box(x, top + 0.3, 5.4, 5.4, None, "structure" if square else "ink", 0.8 if square else 2.7)
            )
            marks.append(Text(x + 8, center_baseline(top, 6, 6.5), text, 6.5, False, "muted"))
            x += width

    def _make_overflow(self, crowded: list[DiagramZone]) -> SameCardRest:
        """Pips never shrink below what a pen can mark: those that do not fit follow as rows."""
        size = packing.PIP_SIZES[-2]
        tracks = []
        for zone in crowded:
            for run in _make_runs(zone, size):
                second = run.square and zone.armor
                note = self.square.lower() if second else as_text(zone.note)
                if run.number:
                    tracks.append(LabelledRun(f"{as_text(zone.label)} {run.number}", run, note))
        title = " and ".join(filter(None, (self.round, self.square))) or "Boxes"
        return SameCardRest(Titled(title, Tracks(tracks) if tracks else Stack(())))


def _make_runs(zone: DiagramZone, size: float) -> tuple[PipRun, PipRun]:
    armor = PipRun(zone.armor, zone.armor_lost, size, False, zone.armor_key)
    structure = PipRun(zone.structure, zone.structure_lost, size, True, zone.structure_key)
    return armor, structure


def _make_label(zone: DiagramZone, note: str, point: Point, align: float, at: _Placement) -> Iterator[Text]:
    x, baseline = point

    def start(width: float) -> float:
        return max(at.left_edge, min(x - width * align, at.right_edge - width))

    left = start(_measure_label(zone, "")[0])
    for text, color in _split_label(zone):
        yield Text(left, baseline, text, LABEL_SIZE, True, color)
        left += fonts.width(text, True) * LABEL_SIZE
    if note:
        yield Text(
            start(fonts.width(note) * NOTE_SIZE), baseline + LINE_HEIGHT, note, NOTE_SIZE, False, "muted"
        )


def _draw_grid(marks: list[Mark], x: float, y: float, grid: Grid, run: PipRun) -> None:
    for line, start in enumerate(range(0, run.number, grid.per_line)):
        step, stop = line * run.size * PIP_PITCH, min(start + grid.per_line, run.number)
        left, top = (x + grid.x + step, y + grid.y) if grid.down else (x + grid.x, y + grid.y + step)
        run.draw(marks, left, top, start, stop)
        if grid.totals:
            right = left + run.length(grid.per_line) + packing.TOTALS_WIDTH
            marks.append(aligned(right, center_baseline(top, run.size, 6), str(stop), 6, False, "muted", 1))


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    name = options.wording("art", None)
    zones = options.required_expression("zones")
    parts = options.expression("parts", ())
    height, place = options.wording("height", "0"), options.place
    words = [options.wording(key) for key in ("round", "square", "caption")]

    def make(scope: Scope) -> Diagram:
        listed = [_read_zone(zone) for zone in zones(scope)]
        art = load_picture(
            files, name(scope), frozenset([*parts(scope), *(zone.key for zone in listed)]), place
        )
        return Diagram(art, listed, options.parse_length(height(scope)), *(word(scope) for word in words))

    return make
