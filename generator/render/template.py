"""Compiling a YAML template into makers of blocks."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from generator.model import limits
from generator.model.errors import CardwrightError, Place, suggest
from generator.render.blocks import Maker, diagram, heading, icon, scale, stats, table, text, tracks
from generator.render.blocks.title import Titled
from generator.render.expressions import Expression, Scope
from generator.render.files import TemplateFiles
from generator.render.flow import Block, Columns, OptionalBlock, PageBreak, Stack, Unbroken
from generator.render.options import Options

Builder = Callable[[Options, TemplateFiles], Maker]
BLOCKS: dict[str, tuple[Builder, tuple[str, ...]]] = {
    "heading": (heading.build, heading.KEYS),
    "stats": (stats.build, stats.KEYS),
    "table": (table.build, table.KEYS),
    "text": (text.build, text.KEYS),
    "boxes": (tracks.build_boxes, tracks.KEYS),
    "pips": (tracks.build_pips, tracks.KEYS),
    "scale": (scale.build, scale.KEYS),
    "diagram": (diagram.build, diagram.KEYS),
    "icon": (icon.build, icon.KEYS),
}
CONTAINERS = ("columns", "blocks", "include", "page_break")
COMMON = ("title", "when", "each", "with", "optional", "together")


class Template(NamedTuple):
    size: str
    accent: str
    header: Maker
    body: Maker
    footer: Maker
    place: Place


def compile_template(files: TemplateFiles, name: str) -> Template:
    options = files.options(name)
    options.allow("size", "accent", "header", "blocks", "footer")
    compiler = _Compiler(files, 0)
    header, body, footer = (compiler.stack(options, key) for key in ("header", "blocks", "footer"))
    return Template(
        options.text("size", "card"), options.text("accent", "ink"), header, body, footer, options.place
    )


class _Compiler(NamedTuple):
    files: TemplateFiles
    depth: int

    def stack(self, options: Options, key: str = "blocks") -> Maker:
        body = [self._item(item) for item in options.listed(key)]
        foot = [self._item(item) for item in options.listed("foot")]

        def make(scope: Scope) -> Block | None:
            blocks, pinned = ([b for maker in makers for b in maker(scope)] for makers in (body, foot))
            return Stack(blocks, pinned) if blocks or pinned else None

        return make

    def _item(self, item: Options) -> Callable[[Scope], list[Block]]:
        """One entry of a list of blocks: the block itself, and the options that every block takes."""
        kinds = [key for key in item.mapping() if key not in COMMON]
        if len(kinds) != 1 or kinds[0] not in (*BLOCKS, *CONTAINERS):
            remedy = suggest(kinds[-1] if kinds else "", (*BLOCKS, *CONTAINERS))
            raise item.error(
                f"An entry needs exactly one kind of block; this has: {', '.join(kinds)}.", remedy
            )
        # Compiled on first use, so that a card pays only for the blocks that it prints.
        maker = cache(lambda: self._maker(kinds[0], item))
        title, when, each = item.wording("title"), item.expression("when", True), item.expression("each")
        names = _named_values(item)
        optional, together, repeats = item.flag("optional"), item.flag("together"), item.has("each")

        def make_one(scope: Scope) -> Block | None:
            if not when(scope):
                return None
            if names:
                scope = scope | {name: value(scope) for name, value in names.items()}
            block = maker()(scope)
            if block is None:
                return None
            block = Titled(words, block) if (words := title(scope)) else block
            block = Unbroken(block) if together else block
            return OptionalBlock(block) if optional else block

        def make(scope: Scope) -> list[Block]:
            scopes = [{**scope, "item": value} for value in each(scope) or ()] if repeats else [scope]
            return [block for block in map(make_one, scopes) if block is not None]

        return make

    def _maker(self, kind: str, item: Options) -> Maker:
        if kind == "blocks":
            return self.stack(item)
        if kind == "columns":
            return self._columns(item)
        if kind == "include":
            return self._include(item)
        if kind == "page_break":
            return lambda scope: PageBreak()
        build, keys = BLOCKS[kind]
        item.at(kind).allow(*keys)
        return build(item.at(kind), self.files)

    def _include(self, item: Options) -> Maker:
        if self.depth > limits.NESTING:
            raise CardwrightError("This template includes itself.", "Take the include out.", item.place)
        included = self.files.options(item.text("include"), item.place)
        included.allow("blocks", "foot")
        return _Compiler(self.files, self.depth + 1).stack(included)

    def _columns(self, item: Options) -> Maker:
        columns = []
        for column in item.listed("columns"):
            column.allow("width", "blocks", "foot")
            columns.append((column.length("width"), self.stack(column)))

        def make(scope: Scope) -> Block | None:
            made = [(width, block) for width, maker in columns if (block := maker(scope)) is not None]
            if len(made) > 1:
                return Columns(made)
            return made[0][1] if made else None

        return make


def _named_values(item: Options) -> dict[str, Expression]:
    if not item.has("with"):
        return {}
    names = item.at("with")
    return {name: names.required(name) for name in names.mapping()}
