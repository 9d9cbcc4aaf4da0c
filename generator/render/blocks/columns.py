"""A table's columns: what each cell holds, and how wide each column is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.render import fonts
from generator.render.blocks.ladder import Ladder
from generator.render.blocks.run_options import RUN_KEYS, RunOptions
from generator.render.expressions import FILTERS, Scope, as_text
from generator.render.files import TemplateFiles
from generator.render.lettering import ALIGN, capitals_width
from generator.render.marks import MM
from generator.render.options import Options
from generator.render.packing import PIP_SIZES
from generator.render.pictures import load_picture
from generator.render.runs import PIP_SIZE, BoxRun, PipRun
from generator.render.svg import Picture

CONTENT_KEYS = ("value", "boxes", "pips", "icon", "ladder", "blank")
KEYS = (*CONTENT_KEYS, "head", "heads", "short", "format", "size", "parts", "when", *RUN_KEYS)
STYLE_KEYS = ("align", "bold", "color", "width", "wrap", "head_size")
HEAD_SIZE = 6.0
GAP = 4.5
BOX_SIZE = 3.2 * MM
WRAPPING_SHARE = 0.24
ICON_SIZE = 13.0
DASH = "–"


class Named(NamedTuple):
    """Text with a shorter form for a crowded card."""

    full: str
    short: str


class Blank(NamedTuple):
    """A line to write on, after any text."""

    text: str
    length: float


Cell = str | Named | Blank | BoxRun | PipRun | Picture | Ladder


@dataclass
class Column:
    head: str
    cells: list[Cell]
    align: float
    bold: bool
    color: str
    least: float
    wrap: bool
    head_size: float

    def __post_init__(self) -> None:
        self.head_width = max(capitals_width(word, self.head_size) for word in self.head.split(" "))
        # The widest text at one point, and the widest thing that does not scale with the type.
        self._text_width = self._fixed_width = 0.0
        for cell in self.cells:
            if isinstance(cell, str):
                self._text_width = max(self._text_width, fonts.width(cell, self.bold))
            elif isinstance(cell, Named):
                self._text_width = max(self._text_width, fonts.width(cell.full, self.bold))
            else:
                self._fixed_width = max(self._fixed_width, self._measure_fixed(cell))
        # Short forms narrow the column only if every cell has one.
        shorts = [fonts.width(cell.short, self.bold) for cell in self.cells if isinstance(cell, Named)]
        self._short_width = max(shorts) if len(shorts) == len(self.cells) else 0

    def _measure_fixed(self, cell: Blank | BoxRun | PipRun | Picture | Ladder) -> float:
        if isinstance(cell, Blank):
            return fonts.width(cell.text, self.bold) * 9 + cell.length
        if isinstance(cell, Picture):
            return ICON_SIZE * cell.width / cell.height
        if isinstance(cell, Ladder):
            return cell.pitch(10) * len(cell.rungs)
        return cell.length(min(cell.number, 10 if isinstance(cell, BoxRun) else 20))

    def natural_width(self, size: float) -> float:
        return max(self._text_width * size, self._fixed_width, self.head_width, self.least) + GAP

    def least_width(self, size: float, room: float) -> float:
        """A wrapping column may go down to a share of the table, or to its short forms if they are less."""
        if not self.wrap:
            return self.natural_width(size)
        short = max(self._short_width * size, self.head_width) + GAP if self._short_width else room
        return min(self.natural_width(size), max(min(room * WRAPPING_SHARE, short), self.least))


def fit_columns(columns: list[Column], room: float, size: float) -> tuple[list[float], float]:
    """Each column's width, and the type size: wrapping columns give way first, then the type shrinks."""
    while True:
        natural = [column.natural_width(size) for column in columns]
        least = [column.least_width(size, room) for column in columns]
        if sum(least) <= room or size <= fonts.SMALLEST_SIZE:
            break
        size = max(size - 0.5, fonts.SMALLEST_SIZE)
    if sum(least) > room:
        return _narrow_widest(least, room), size
    if sum(natural) > room:
        share = (room - sum(least)) / (sum(natural) - sum(least))
        return [low + (high - low) * share for low, high in zip(least, natural, strict=True)], size
    wrapping = sum(column.wrap for column in columns)
    spare = room - sum(natural)
    each = spare / (len(columns) + wrapping)
    return [width + each * (2 if c.wrap else 1) for c, width in zip(columns, natural, strict=True)], size


def _narrow_widest(widths: list[float], room: float) -> list[float]:
    """Narrow the widest columns until all fit."""
    cap, left = 0.0, room
    for index, width in enumerate(sorted(widths)):
        cap = left / (len(widths) - index)
        if width > cap:
            break
        left -= width
    return [min(width, cap) for width in widths]


def build_column(
    label: Callable[[Scope], str], options: Options, files: TemplateFiles, is_first_text: bool
) -> Callable[[Scope, list[Scope]], list[Column]]:
    """`is_first_text` marks the first column of text, which sits left and wraps unless it says otherwise."""
    options.check_keys(*KEYS, *STYLE_KEYS)
    head = options.wording("head") if options.has("head") else label
    when, heads = options.expression("when", True), options.expression("heads")
    wrap = options.flag("wrap") if options.has("wrap") else is_first_text or options.has("ladder")
    default_first = ("left", "center", "right") if wrap else ("center", "left", "right")
    align = ALIGN[options.choice("align", default_first)]
    head_size = max(options.length("head_size"), HEAD_SIZE)
    look = align, options.flag("bold"), options.text("color", "ink"), options.length("width"), wrap, head_size
    content = next((key for key in CONTENT_KEYS if options.has(key)), "value")
    value = options.wording(content) if content in ("icon", "blank") else options.expression(content)
    cell = _compile_cell(options, content, files)

    def make(scope: Scope, rows: list[Scope]) -> list[Column]:
        if not when(scope):
            return []
        if (spread := heads(scope)) is None:
            return [Column(head(scope), [cell(value(row), row) for row in rows], *look)]
        lists = [(value(row) or (), row) for row in rows]
        columns = []
        for index, name in enumerate(spread):
            cells = [cell(items[index], row) if index < len(items) else "" for items, row in lists]
            columns.append(Column(as_text(name), cells, *look))
        return columns

    return make


def _compile_cell(options: Options, content: str, files: TemplateFiles) -> Callable[[Any, Scope], Cell]:
    runs = RunOptions(options)
    parts, short = options.expression("parts", ()), options.expression("short")
    formatted = FILTERS[options.choice("format", ("figure", "signed", "spoken"))]
    blank, pip_size = options.length("blank"), max(options.length("size", PIP_SIZE), PIP_SIZES[-1])

    def text(value: Any, row: Scope) -> Cell:
        if value is None:
            return DASH
        full = as_text(formatted(value))
        if blank:
            return Blank(full, blank)
        brief = short(row)
        return Named(full, as_text(brief)) if brief else full

    def icon(name: str, row: Scope) -> Cell:
        return load_picture(files, name, frozenset(parts(row)), options.place) if name else ""

    makers: dict[str, Callable[[Any, Scope], Cell]] = {
        "value": text,
        "blank": lambda value, row: Blank("", blank),
        "boxes": lambda value, row: runs.make_boxes(value, row, BOX_SIZE),
        "pips": lambda value, row: runs.make_pips(value, row, pip_size),
        "icon": icon,
        "ladder": lambda value, row: Ladder.from_values(value) if value else "",
    }
    return makers[content]
