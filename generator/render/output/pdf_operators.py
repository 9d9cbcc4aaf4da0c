"""Encodes marks as PDF drawing operators.

ReportLab's own shape methods format each number in pure Python, which is most of a card's cost.
A card's y runs down and a PDF's up, so every y here changes sign.
"""

from functools import lru_cache

from generator.render.colors import check_color, parse_rgb, to_gray_level
from generator.render.marks import PIP_PITCH, Box, Figure, Line, Shape, measure_pip_outline

# How far a curve's handle is from the corner of a quarter circle.
HANDLE = 0.448
PIP_UNIT = 10
MOST_NUMBERS = 50_000
# The operator for a step of a contour, by its number of points.
PATH_STEPS = {0: "h ", 1: "l ", 3: "c "}
# The operator that paints a path, by whether it is filled and whether it is stroked.
PAINT = {(True, True): "B", (True, False): "f", (False, True): "S", (False, False): "n"}


@lru_cache(maxsize=512)
def encode_color(color: str, mono: bool) -> tuple[str, str]:
    """Encode the operators that fill and that stroke in a colour."""
    check_color(color)
    if mono:
        level = f"{to_gray_level(color):.2f}"
        return f"{level} g", f"{level} G"
    red, green, blue = parse_rgb(color)
    levels = f"{red:.3f} {green:.3f} {blue:.3f}"
    return f"{levels} rg", f"{levels} RG"


# Most lines, boxes and text stand in the same place on many cards.
@lru_cache(maxsize=4096)
def encode_line(mark: Line) -> str:
    """Encode a straight line."""
    return f"{mark.weight:g} w {mark.x1:.2f} {-mark.y1:.2f} m {mark.x2:.2f} {-mark.y2:.2f} l S"


@lru_cache(maxsize=4096)
def encode_box(mark: Box) -> tuple[str, str]:
    """Encode the move to a box's lower left corner, and the box as it is drawn from there."""
    path = _encode_rectangle(round(mark.width, 2), round(mark.height, 2), mark.radius)
    paint = PAINT[bool(mark.fill), bool(mark.stroke)]
    return f"1 0 0 1 {mark.x:.2f} {-mark.y - mark.height:.2f} cm", f"{mark.weight:g} w {path} {paint}"


@lru_cache(maxsize=1024)
def _encode_rectangle(width: float, height: float, radius: float) -> str:
    if not radius:
        return f"0 0 {width} {height} re"
    handle = radius * HANDLE
    steps = (
        ("m", radius, 0),
        ("l", width - radius, 0),
        ("c", width - handle, 0, width, handle, width, radius),
        ("l", width, height - radius),
        ("c", width, height - handle, width - handle, height, width - radius, height),
        ("l", radius, height),
        ("c", handle, height, 0, height - handle, 0, height - radius),
        ("l", 0, radius),
        ("c", 0, handle, handle, 0, radius, 0),
    )
    words = []
    for operator, *numbers in steps:
        words += [f"{round(number, 2):g}" for number in numbers]
        words.append(operator)
    return " ".join([*words, "h"])


@lru_cache(maxsize=512)
def encode_pips(inks: str, count: int, square: bool, down: bool) -> str:
    """Encode a run of pips, each PIP_UNIT across with its outline, hanging from the origin."""
    weight, side, radius = measure_pip_outline(PIP_UNIT, square)
    path = _encode_rectangle(round(side, 2), round(side, 2), radius)
    pitch = PIP_UNIT * PIP_PITCH
    step = f"0 -{pitch:.2f}" if down else f"{pitch:.2f} 0"
    run = f" 1 0 0 1 {step} cm ".join([f"{path} B"] * count)
    return f"{inks}0 j {weight:g} w 1 0 0 1 {weight / 2:g} {weight / 2 - PIP_UNIT:g} cm {run}"


@lru_cache(maxsize=8192)
def encode_text_position(x: float, baseline: float) -> str:
    """Encode where a line of text starts."""
    return f"1 0 0 1 {x:.2f} {-baseline:.2f} Tm "


@lru_cache(maxsize=1024)
def encode_font(name: str, size: float) -> str:
    """Encode a change of font or size."""
    return f"{name} {size:.2f} Tf "


def encode_placing(drawing: str, x: float, y: float, scale: float) -> str:
    """Encode a drawing's operators as moved and scaled."""
    size = _encode_scale(scale)
    return f"q {size} 0 0 {size} {x:.2f} {-y:.2f} cm {drawing} Q"


def encode_figure(mark: Figure) -> str:
    """Encode a shape in its place."""
    return f"q 1 0 0 1 {_NUMBERS[mark.x]} {_NUMBERS[-mark.y]} cm {encode_shape(mark.shape)} Q"


def encode_shape(mark: Shape) -> str:
    """Encode one path of a picture."""
    contours, fill, stroke, weight = mark
    code = f"{weight:g} w "
    for first, *steps in filter(None, contours):
        x, y = first[0]
        code += f"{_NUMBERS[x]} {_NUMBERS[-y]} m "
        for points in steps:
            for x, y in points:
                code += f"{_NUMBERS[x]} {_NUMBERS[-y]} "
            code += PATH_STEPS[len(points)]
    return code + PAINT[bool(fill), bool(stroke)]


@lru_cache(maxsize=1024)
def _encode_scale(scale: float) -> str:
    return _encode_number(scale, 4)


def _encode_number(number: float, decimals: int) -> str:
    # Adding 0.0 turns -0.0 into 0.0, which a cache holds to be the same.
    return f"{number + 0.0:.{decimals}f}".rstrip("0").rstrip(".")


class _NumberSpellings(dict[float, str]):
    """The spelling of each coordinate. With hundreds to a card, `lru_cache` would double a shape's time."""

    def __missing__(self, number: float) -> str:
        if len(self) > MOST_NUMBERS:
            self.clear()
        spelling = self[number] = _encode_number(number, 2)
        return spelling


_NUMBERS = _NumberSpellings()
