"""Compiling the options of a table's column."""

from collections.abc import Callable
from typing import Any, NamedTuple

from generator.render.blocks.columns import DASH, Blank, Cell, Column, Named
from generator.render.blocks.ladder import Ladder
from generator.render.blocks.run_options import RUN_KEYS, RunOptions
from generator.render.expressions import FILTERS, Scope, as_text
from generator.render.files import TemplateFiles
from generator.render.lettering import ALIGN
from generator.render.marks import MM
from generator.render.options import Options
from generator.render.packing import PIP_SIZES
from generator.render.pictures import load_picture
from generator.render.runs import PIP_SIZE

CONTENT_KEYS = ("value", "boxes", "pips", "icon", "ladder", "blank")
KEYS = (*CONTENT_KEYS, "head", "heads", "short", "format", "size", "parts", "when", *RUN_KEYS)
STYLE_KEYS = ("align", "bold", "color", "width", "wrap", "head_size")
HEAD_SIZE = 6.0
BOX_SIZE = 3.2 * MM


class _ColumnStyle(NamedTuple):
    """The fields of a `Column` that follow its head and cells."""

    align: float
    bold: bool
    color: str
    least: float
    wrap: bool
    head_size: float


def build_column(
    label: Callable[[Scope], str], options: Options, files: TemplateFiles, is_first_text: bool
) -> Callable[[Scope, list[Scope]], list[Column]]:
    """Compile a column. The first one of text sits left and wraps, unless it says otherwise."""
    options.check_keys(*KEYS, *STYLE_KEYS)
    head = options.wording("head") if options.has("head") else label
    when, heads = options.expression("when", True), options.expression("heads")
    style = _read_style(options, is_first_text)
    content = next((key for key in CONTENT_KEYS if options.has(key)), "value")
    value = options.wording(content) if content in ("icon", "blank") else options.expression(content)
    make_cell = _compile_cell(options, content, files)

    def make(scope: Scope, rows: list[Scope]) -> list[Column]:
        if not when(scope):
            return []
        if (spread := heads(scope)) is None:
            return [Column(head(scope), [make_cell(value(row), row) for row in rows], *style)]
        lists = [(value(row) or (), row) for row in rows]
        columns = []
        for index, name in enumerate(spread):
            cells = [make_cell(items[index], row) if index < len(items) else "" for items, row in lists]
            columns.append(Column(as_text(name), cells, *style))
        return columns

    return make


def _read_style(options: Options, is_first_text: bool) -> _ColumnStyle:
    wrap = options.flag("wrap") if options.has("wrap") else is_first_text or options.has("ladder")
    default_first = ("left", "center", "right") if wrap else ("center", "left", "right")
    return _ColumnStyle(
        align=ALIGN[options.choice("align", default_first)],
        bold=options.flag("bold"),
        color=options.text("color", "ink"),
        least=options.length("width"),
        wrap=wrap,
        head_size=max(options.length("head_size"), HEAD_SIZE),
    )


def _compile_cell(options: Options, content: str, files: TemplateFiles) -> Callable[[Any, Scope], Cell]:
    runs = RunOptions(options)
    parts, short = options.expression("parts", ()), options.expression("short")
    apply_format = FILTERS[options.choice("format", ("figure", "signed", "spoken"))]
    blank, pip_size = options.length("blank"), max(options.length("size", PIP_SIZE), PIP_SIZES[-1])

    def make_text(value: Any, row: Scope) -> Cell:
        if value is None:
            return DASH
        full = as_text(apply_format(value))
        if blank:
            return Blank(full, blank)
        brief = short(row)
        return Named(full, as_text(brief)) if brief else full

    def make_icon(name: str, row: Scope) -> Cell:
        return load_picture(files, name, frozenset(parts(row)), options.place) if name else ""

    cell_makers: dict[str, Callable[[Any, Scope], Cell]] = {
        "value": make_text,
        "blank": lambda value, row: Blank("", blank),
        "boxes": lambda value, row: runs.make_boxes(value, row, BOX_SIZE),
        "pips": lambda value, row: runs.make_pips(value, row, pip_size),
        "icon": make_icon,
        "ladder": lambda value, row: Ladder.from_values(value) if value else "",
    }
    return cell_makers[content]
