"""Draws cards as SVG, from the same marks as the PDF. The tablet file and the web page both show these.

Every pip and tick box that can be marked has `data-index`, within a group that has `data-track`. It shows its
cross while it has the class `crossed`; `static/cards.css` does that.
"""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from hashlib import blake2s
from html import escape
from itertools import groupby

from generator.render.colors import check_color, to_gray_hex
from generator.render.marks import (
    OUTLINE,
    PIP_PITCH,
    RING,
    Art,
    Box,
    Card,
    Figure,
    Image,
    Line,
    Mark,
    Pips,
    Shape,
    Text,
    make_cross,
    measure_pip_outline,
)
from generator.render.templates.expressions import as_text
from generator.render.text import fonts

# Gives the name of the track that a key stands for, or "" if it cannot be marked.
TrackOf = Callable[[str], str]
# The command for a step of a contour, by its number of points.
PATH_STEPS = {0: "Z", 1: "L", 3: "C"}


class SvgPainter:
    """Draws cards. Shapes that they share are in `definitions`, which the page must hold once."""

    def __init__(self, mono: bool = False) -> None:
        self.mono = mono
        # The characters that each font has drawn.
        self.characters: dict[str, set[str]] = defaultdict(set)
        self._ids: dict[object, str] = {}
        self.shapes: list[str] = []
        self._colors: Mapping[str, str] = {}

    def definitions(self) -> str:
        """Give the shared shapes of every card drawn so far, as an SVG that takes no room."""
        return f'<svg class="shared" aria-hidden="true"><defs>{"".join(self.shapes)}</defs></svg>'

    def draw(self, card: Card, label: str, track_of: TrackOf = str) -> str:
        """Draw one side of a card."""
        self._colors = card.colors
        shapes = [mark for mark in card.marks if not _is_drawn_apart(mark)]
        parts = []
        for key, alike in groupby(shapes, _get_key):
            drawn = "".join(map(self._draw_shape, alike))
            track = key and track_of(key)
            parts.append(f'<g data-track="{escape(track)}">{drawn}</g>' if track else drawn)
        parts += self._draw_texts(mark for mark in card.marks if type(mark) is Text)
        box = f"0 0 {_format_number(card.width)} {_format_number(card.height)}"
        opening = f'<svg class="card" viewBox="{box}" role="img" aria-label="{escape(as_text(label))}">'
        return "".join([opening, *parts, "</svg>"])

    def _draw_shape(self, mark: Mark) -> str:
        match mark:
            case Line():
                ends = _format_numbers(mark.x1, mark.y1, mark.x2, mark.y2)
                return f'<path d="M{ends}"{self._format_paint(None, mark.color, mark.weight)}/>'
            case Box():
                return self._draw_box(mark)
            case Pips():
                return self._draw_pips(mark)
            case Art():
                return self._draw_art(mark)
            case Figure():
                path = self._draw_path(mark.shape)
                return _use_shape(self._define_shape(path, lambda: path), mark.x, mark.y)
            case Image():
                return self._draw_image(mark)
        return ""

    def _draw_box(self, box: Box) -> str:
        width, height = round(box.width, 2), round(box.height, 2)
        if box.is_step:
            # The ring moves with a tap, so it is not part of the step that it starts on.
            paint = self._format_paint(box.fill, "rule", OUTLINE)
            ring = _draw_rectangle(width, height, box.radius, f' class="cross" stroke-width="{RING:g}"')
            step = _draw_rectangle(width, height, box.radius, paint) + ring
            shape = self._define_shape(step, lambda: step)
        else:
            paint = self._format_paint(box.fill, box.stroke, box.weight)
            shape = self._define_box(width, height, box.radius, paint, box.tickable)
        if not box.tickable:
            return _use_shape(shape, box.x, box.y)
        return _use_shape(shape, box.x, box.y, _format_tick_attributes(box.index, box.crossed, box.is_step))

    def _draw_pips(self, pips: Pips) -> str:
        weight, side, radius = measure_pip_outline(pips.size, pips.square)
        paint = self._format_paint("#ffffff", "structure" if pips.square else "ink", weight)
        shape = self._define_box(round(side, 2), round(side, 2), radius, paint, tickable=True)
        drawn = []
        for position in range(pips.number):
            along = position * pips.size * PIP_PITCH
            x, y = (pips.x, pips.y + along) if pips.down else (pips.x + along, pips.y)
            attributes = _format_tick_attributes(pips.first + position, position < pips.crossed)
            drawn.append(_use_shape(shape, x + weight / 2, y + weight / 2, attributes))
        return "".join(drawn)

    def _define_box(self, width: float, height: float, radius: float, paint: str, tickable: bool) -> str:
        def draw() -> str:
            box = _draw_rectangle(width, height, radius, paint)
            if not tickable:
                return box
            strokes = make_cross(0, 0, width, height)
            ends = "".join(f"M{_format_numbers(*line[:4])}" for line in strokes)
            return f'{box}<path class="cross" d="{ends}" stroke-width="{strokes[0].weight:g}"/>'

        return self._define_shape((width, height, round(radius, 2), paint, tickable), draw)

    def _draw_art(self, art: Art) -> str:
        shape = self._define_shape(
            (art.key, self._colors["accent"]), lambda: "".join(map(self._draw_path, art.shapes))
        )
        transform = f"translate({_format_numbers(art.x, art.y)})scale({art.scale:.4g})"
        return f'<use href="#{shape}" transform="{transform}"/>'

    def _draw_path(self, shape: Shape) -> str:
        steps = []
        for contour in shape.contours:
            for index, points in enumerate(contour):
                steps.append(PATH_STEPS[len(points)] if index else "M")
                steps.append(" ".join(_format_numbers(*point) for point in points))
        return f'<path d="{"".join(steps)}"{self._format_paint(shape.fill, shape.stroke, shape.weight)}/>'

    def _draw_image(self, image: Image) -> str:
        from generator.render.pictures.photos import encode_for_print

        def draw() -> str:
            media_type = "image/png" if image.photo.is_icon else "image/jpeg"
            address = f"data:{media_type};base64,{b64encode(encode_for_print(image, self.mono)).decode()}"
            width, height = _format_number(image.width), _format_number(image.height)
            return f'<image width="{width}" height="{height}" href="{address}"/>'

        shape = self._define_shape((image.photo.key, round(image.width, 1)), draw)
        return _use_shape(shape, image.x, image.y)

    def _draw_texts(self, texts: Iterable[Text]) -> list[str]:
        by_style: dict[tuple[float, bool, str, float], list[str]] = defaultdict(list)
        for x, baseline, text, size, bold, color, spacing in texts:
            printed = ""
            for font, part in fonts.split_by_font(text, bold):
                self.characters[font].update(part)
                printed += part
            position = f'x="{_format_number(x)}" y="{_format_number(baseline)}"'
            line = f"<text {position}>{escape(printed, quote=False)}</text>"
            by_style[round(size, 2), bold, color, spacing].append(line)
        groups = []
        for (size, bold, color, spacing), lines in by_style.items():
            style = f'font-size="{size:g}" fill="{self._resolve_color(color)}"'
            style += ' font-weight="bold"' * bold + f' letter-spacing="{spacing:g}"' * bool(spacing)
            groups.append(f"<g {style}>{''.join(lines)}</g>")
        return groups

    def _define_shape(self, key: object, draw: Callable[[], str]) -> str:
        """Define a shape once, and give its id. Equal shapes get equal ids, even from another painter."""
        if key not in self._ids:
            drawn = draw()
            self._ids[key] = "s" + blake2s(drawn.encode(), digest_size=4).hexdigest()
            self.shapes.append(f'<g id="{self._ids[key]}">{drawn}</g>')
        return self._ids[key]

    def _format_paint(self, fill: str | None, stroke: str | None, weight: float) -> str:
        filling = f' fill="{self._resolve_color(fill)}"' if fill else ""
        if not stroke:
            return filling
        return f'{filling} stroke="{self._resolve_color(stroke)}" stroke-width="{_format_number(weight)}"'

    def _resolve_color(self, color: str) -> str:
        check_color(color := self._colors.get(color, color))
        return to_gray_hex(color) if self.mono else color


def draw_alone(card: Card, label: str, mono: bool) -> str:
    """Draw a card at its true size, as an SVG that needs no shared shapes and no style sheet but its font."""
    painter = SvgPainter(mono)
    opening, _, body = painter.draw(card, label, track_of=lambda key: "").partition(">")
    size = f'width="{_format_number(card.width)}pt" height="{_format_number(card.height)}pt"'
    style = 'fill="none" stroke-linejoin="round" font-family="Cards" xml:space="preserve"'
    return f"{opening} {size} {style}><defs>{''.join(painter.shapes)}</defs>{body}"


def _is_drawn_apart(mark: Mark) -> bool:
    """Tell whether a mark is drawn out of turn: text over all shapes, or a cross as part of its box."""
    return type(mark) is Text or (type(mark) is Line and mark.is_cross)


def _get_key(mark: Mark) -> str:
    return mark.key if isinstance(mark, Box | Pips) else ""


def _format_tick_attributes(index: int, crossed: bool, is_step: bool = False) -> str:
    classes = " ".join(["step"] * is_step + ["crossed"] * crossed)
    return f' data-index="{index}"' + (f' class="{classes}"' if classes else "")


def _draw_rectangle(width: float, height: float, radius: float, attributes: str) -> str:
    return f'<rect width="{width:g}" height="{height:g}" rx="{_format_number(radius)}"{attributes}/>'


def _use_shape(shape: str, x: float, y: float, attributes: str = "") -> str:
    return f'<use href="#{shape}" x="{_format_number(x)}" y="{_format_number(y)}"{attributes}/>'


def _format_number(value: float) -> str:
    return f"{round(value, 1 if value >= 10 else 2):g}"


def _format_numbers(*values: float) -> str:
    return " ".join(map(_format_number, values))
