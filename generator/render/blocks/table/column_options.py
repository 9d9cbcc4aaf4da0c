"""Compiles the options of a table's column."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from generator.render.block_parts.runs import PIP_SIZE, PIP_SIZES, RUN_KEYS, RunOptions
from generator.render.blocks.table.cells import Blank, Cell, Ladder, Styled
from generator.render.blocks.table.columns import DASH, GAP, Column, ColumnStyle
from generator.render.marks import MM
from generator.render.pictures.art import load_picture
from generator.render.templates.expressions import FILTERS, Scope, as_text
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options
from generator.render.text.lettering import ALIGN

CONTENT_KEYS = ("value", "boxes", "pips", "icon", "ladder", "blank")
KEYS = (*CONTENT_KEYS, "head", "heads", "short", "format", "size", "parts", "when", *RUN_KEYS)
STYLE_KEYS = ("align", "bold", "color", "width", "wrap", "head_size", "scale", "gap", "grow")
EXTRA_KEYS = ("above", "hint", "was", "tail", "tints")
HEAD_SIZE = 6.0
BOX_SIZE = 3.2 * MM


def compile_column(
    label: Callable[[Scope], str], options: Options, files: TemplateFiles, is_first_text: bool
) -> Callable[[Scope, list[Scope]], list[Column]]:
    """Compile a column. The first one of text sits left and wraps, unless it says otherwise."""
    options.check_keys(*KEYS, *STYLE_KEYS, *EXTRA_KEYS)
    head = options.wording("head") if options.has("head") else label
    when, heads = options.expression("when", True), options.expression("heads")
    above, hint = options.expression("above"), options.wording("hint")
    style = _read_style(options, is_first_text)
    content = next((key for key in CONTENT_KEYS if options.has(key)), "value")
    value = options.wording(content) if content in ("icon", "blank") else options.expression(content)
    make_cell = _compile_cell(options, content, files)

    def make(scope: Scope, rows: list[Scope]) -> list[Column]:
        if not when(scope):
            return []
        if (spread := heads(scope)) is None:
            cells = [make_cell(value(row), row) for row in rows]
            return [Column(head(scope), cells, style, as_text(above(scope)), hint(scope))]
        lists = [(value(row) or (), row) for row in rows]
        columns, lines_above = [], iter(above(scope) or ())
        for index, name in enumerate(spread):
            cells = [make_cell(items[index], row) if index < len(items) else "" for items, row in lists]
            columns.append(
                Column(as_text(name), cells, style, as_text(next(lines_above, "")), is_spread=True)
            )
        return columns

    return make


def _read_style(options: Options, is_first_text: bool) -> ColumnStyle:
    wrap = options.flag("wrap") if options.has("wrap") else is_first_text or options.has("ladder")
    default_first = ("left", "center", "right") if wrap else ("center", "left", "right")
    return ColumnStyle(
        align=ALIGN[options.choice("align", default_first)],
        bold=options.flag("bold"),
        color=options.text("color", "ink"),
        least=options.length("width"),
        wrap=wrap,
        head_size=max(options.length("head_size"), HEAD_SIZE),
        scale=options.length("scale", 1),
        gap=options.length("gap", GAP),
        grows=options.flag("grow") or not options.has("grow"),
    )


def _compile_cell(options: Options, content: str, files: TemplateFiles) -> Callable[[Any, Scope], Cell]:
    runs = RunOptions(options)
    parts, box_size = options.expression("parts", ()), max(options.length("size", BOX_SIZE), PIP_SIZES[-1])
    blank, pip_size = options.length("blank"), max(options.length("size", PIP_SIZE), PIP_SIZES[-1])

    def make_icon(name: str, row: Scope) -> Cell:
        return load_picture(files, name, frozenset(parts(row)), options.place) if name else ""

    cell_makers: dict[str, Callable[[Any, Scope], Cell]] = {
        "value": _compile_text(options, blank),
        "blank": lambda value, row: Blank("", blank),
        "boxes": lambda value, row: runs.make_boxes(value, row, box_size),
        "pips": lambda value, row: runs.make_pips(value, row, pip_size),
        "icon": make_icon,
        "ladder": lambda value, row: Ladder.from_values(value) if value else "",
    }
    return cell_makers[content]


def _compile_text(options: Options, blank: float) -> Callable[[Any, Scope], Cell]:
    short, was, tail = map(options.expression, ("short", "was", "tail"))
    apply_format = FILTERS[options.choice("format", ("figure", "signed", "spoken"))]
    bold, tints = options.flag("bold"), _read_tints(options)

    def make_text(value: Any, row: Scope) -> Cell:
        if value is None:
            return DASH
        full = as_text(apply_format(value))
        if blank:
            return Blank(full, blank)
        brief, before, after = short(row), was(row), tail(row)
        if brief or before or after:
            return Styled(
                full, as_text(brief or full), as_text(before or ""), as_text(after or ""), bold=bold
            )
        return full

    @lru_cache(maxsize=64)
    def make_tinted(value: int) -> Cell:
        text = as_text(apply_format(value))
        for step, (most, fill) in enumerate(tints):
            if value <= most:
                # Black ink has no tints, so the first step is bold as well.
                return Styled(text, text, fill=fill, bold=bold or not step)
        return text

    def make_cell(value: Any, row: Scope) -> Cell:
        return make_tinted(value) if isinstance(value, int) else make_text(value, row)

    return make_cell if tints else make_text


def _read_tints(options: Options) -> list[tuple[int, str]]:
    """Read each fill, with the highest figure that gets it."""
    if not options.has("tints"):
        return []
    tints = options.child("tints")
    for most in tints.mapping():
        if not re.fullmatch(r"-?[0-9]{1,6}", most):
            raise tints.child(most).error(
                f'"{most}" is not a whole number.', "Write tints as {0: shade, 2: panel}."
            )
    return sorted((int(most), tints.text(most)) for most in tints.mapping())
