"""Makes text marks that are aligned on a point, or centred in a band."""

from functools import lru_cache

from generator.render.marks import Text
from generator.render.text import fonts

ALIGN = {"left": 0.0, "center": 0.5, "right": 1.0}
TRACKING = 0.35


def center_baseline(top: float, height: float, size: float) -> float:
    """Find the baseline that centres capitals in a band."""
    return top + (height + size * fonts.CAP_HEIGHT) / 2


def align_text(
    x: float,
    baseline: float,
    text: str,
    size: float,
    bold: bool = False,
    color: str = "ink",
    align: float = 0.5,
) -> Text:
    """Make a text mark with the share `align` of its width to the left of x."""
    return Text(x - fonts.width(text, bold) * size * align, baseline, text, size, bold, color)


@lru_cache(maxsize=1024)
def measure_capitals(text: str, size: float) -> float:
    """Measure a label in spaced capitals."""
    return fonts.width(text.upper(), True) * size + TRACKING * (len(text) - 1)


def align_capitals(x: float, baseline: float, text: str, size: float, color: str, align: float = 0.5) -> Text:
    """Make a small label in spaced capitals."""
    return Text(x - measure_capitals(text, size) * align, baseline, text.upper(), size, True, color, TRACKING)


def center_lines(
    x: float, top: float, height: float, lines: list[str], size: float, bold: bool, color: str, align: float
) -> list[Text]:
    """Make the marks of several lines, centred from top to bottom in a band."""
    if len(lines) == 1:
        return [align_text(x, center_baseline(top, height, size), lines[0], size, bold, color, align)]
    step = size * fonts.LEADING
    first = center_baseline(top, height, size) - step * (len(lines) - 1) / 2
    return [align_text(x, first + step * i, line, size, bold, color, align) for i, line in enumerate(lines)]
