"""Compiles a YAML template into functions that make its blocks for a unit."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import NamedTuple, Protocol, cast

from generator.games.registry import GAMES
from generator.model import limits
from generator.model.errors import CardwrightError, Place, suggest
from generator.model.resources import bundled
from generator.render.block_parts.title import Titled
from generator.render.flow import Block, BlockFactory, Stack
from generator.render.layout.containers import (
    Columns,
    OptionalBlock,
    PageBreak,
    SpareBlocks,
    Unbroken,
    WantedBlocks,
)
from generator.render.templates.expressions import Expression, Scope
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options

StackFactory = Callable[[Scope], Stack | None]
# One entry of a list of blocks gives none, one or, with `each`, several.
EntryFactory = Callable[[Scope], list[Block]]
LARGEST_TYPE, SMALLEST_TYPE = 11.0, 7.2
HEADER_GAP = 5.0
CONTAINERS = ("columns", "blocks", "include", "page_break", "spare", "wanted")
COMMON_KEYS = ("title", "step", "hint", "aside", "when", "unless", "each", "with", "optional", "together")


class Template(NamedTuple):
    """A compiled template: its size, its accent, and what makes the blocks of each part."""

    size: str
    accent: str
    header: BlockFactory
    body: BlockFactory
    footer: BlockFactory
    largest_type: float
    smallest_type: float
    # The type of a unit that needs several cards. 0 leaves it to the layout.
    run_on_type: float
    # The space below the header.
    header_gap: float
    # The least space above the footer, on a card that is not crowded.
    footer_gap: float
    # The share that it has of the usual space around rows and between blocks.
    spacing: float
    place: Place


def compile_template(files: TemplateFiles, name: str, usual_size: str) -> Template:
    """Read and compile the template of that name, which is of `usual_size` unless it says."""
    options = files.read_options(name)
    options.check_keys(
        "size",
        "accent",
        "largest_type",
        "smallest_type",
        "run_on_type",
        "header_gap",
        "footer_gap",
        "spacing",
        "header",
        "blocks",
        "footer",
    )
    compiler = _Compiler(files, 0)
    header, body, footer = (compiler.compile_stack(options, key) for key in ("header", "blocks", "footer"))
    return Template(
        size=options.text("size", usual_size),
        accent=options.text("accent", "ink"),
        header=header,
        body=body,
        footer=footer,
        largest_type=options.length("largest_type", LARGEST_TYPE),
        smallest_type=options.length("smallest_type", SMALLEST_TYPE),
        run_on_type=options.length("run_on_type"),
        header_gap=options.length("header_gap", HEADER_GAP),
        footer_gap=options.length("footer_gap"),
        spacing=options.length("spacing", 1),
        place=options.place,
    )


class BlockModule(Protocol):
    """What makes a module a block: the options that it takes, and how to compile them."""

    KEYS: tuple[str, ...]

    def build(self, options: Options, files: TemplateFiles) -> BlockFactory:
        """Compile one use of the block."""


@cache
def list_block_kinds() -> dict[str, str]:
    """Give the module of every block by the block's name, the games' own too, without loading any."""
    modules: dict[str, str] = {}
    for package in ("generator.render.blocks", *(game.blocks for game in GAMES if game.blocks)):
        names = (path.stem for path in bundled(package).iterdir() if path.name[0].isalpha())
        modules |= {name: f"{package}.{name}" for name in names}
    return dict(sorted(modules.items()))


def find_block(kind: str) -> BlockModule:
    """Load the block of one of those names."""
    return cast(BlockModule, import_module(list_block_kinds()[kind]))


class _Compiler:
    """Compiles the lists of blocks in one file, which lies `depth` includes down."""

    def __init__(self, files: TemplateFiles, depth: int) -> None:
        self.files = files
        self.depth = depth

    def compile_stack(self, options: Options, key: str = "blocks") -> StackFactory:
        """Compile the list of blocks under `key`, with any `foot`."""
        body = [self._compile_entry(item) for item in options.list_items(key)]
        foot = [self._compile_entry(item) for item in options.list_items("foot")]

        def make(scope: Scope) -> Stack | None:
            blocks, pinned = _make_blocks(body, scope), _make_blocks(foot, scope)
            return Stack(blocks, pinned) if blocks or pinned else None

        return make

    def _compile_entry(self, item: Options) -> EntryFactory:
        """Compile one entry of a list: the block itself, and the options that every block takes."""
        kind = _read_kind(item)
        # Compiled on first use, so that a card pays only for the blocks that it prints.
        factory = cache(lambda: self._compile_block(kind, item))
        title, step, hint, aside = map(item.wording, ("title", "step", "hint", "aside"))
        when, unless, each = item.expression("when", True), item.expression("unless"), item.repeats("each")
        names = _compile_names(item, "with")
        optional, together, repeats = item.flag("optional"), item.flag("together"), item.has("each")

        def make_one(scope: Scope) -> Block | None:
            if not when(scope) or unless(scope):
                return None
            if names:
                scope = scope | {name: value(scope) for name, value in names.items()}
            block = factory()(scope)
            if block is None:
                return None
            if words := title(scope):
                block = Titled(words, block, step(scope), hint(scope), aside(scope))
            if together:
                block = Unbroken(block)
            return OptionalBlock(block) if optional else block

        def make(scope: Scope) -> list[Block]:
            if not repeats:
                block = make_one(scope)
                return [] if block is None else [block]
            made = [make_one({**scope, "item": value}) for value in each(scope)]
            return [block for block in made if block is not None]

        return make

    def _compile_block(self, kind: str, item: Options) -> BlockFactory:
        if kind == "blocks":
            return self.compile_stack(item)
        if kind == "columns":
            return self._compile_columns(item)
        if kind == "include":
            return self._compile_include(item)
        if kind == "spare":
            entries = [self._compile_entry(entry) for entry in item.list_items("spare")]
            return lambda scope: SpareBlocks(cache(lambda: _make_blocks(entries, scope)))
        if kind == "wanted":
            entries = [self._compile_entry(entry) for entry in item.list_items("wanted")]
            return lambda scope: WantedBlocks(_make_blocks(entries, scope))
        if kind == "page_break":
            return lambda scope: PageBreak()
        module = find_block(kind)
        item.child(kind).check_keys(*module.KEYS)
        return module.build(item.child(kind), self.files)

    def _compile_include(self, item: Options) -> BlockFactory:
        if self.depth > limits.NESTING:
            raise CardwrightError("This template includes itself.", "Take the include out.", item.place)
        included = self.files.read_options(item.text("include"), item.place)
        included.check_keys("blocks", "foot", "defaults")
        stack = _Compiler(self.files, self.depth + 1).compile_stack(included)
        if defaults := _compile_names(included, "defaults"):
            return lambda scope: stack({name: value(scope) for name, value in defaults.items()} | scope)
        return stack

    def _compile_columns(self, item: Options) -> BlockFactory:
        columns: list[tuple[float, StackFactory]] = []
        anywhere_entries: list[EntryFactory] = []
        for column in item.list_items("columns"):
            if column.has("anywhere"):
                column.check_keys("anywhere")
                anywhere_entries += map(self._compile_entry, column.list_items("anywhere"))
            else:
                column.check_keys("width", "blocks", "foot", "anywhere")
                columns.append((column.length("width"), self.compile_stack(column)))

        def make(scope: Scope) -> Block | None:
            filled = []
            for width, factory in columns:
                if (block := factory(scope)) is not None:
                    filled.append((width, block))
            anywhere = _make_blocks(anywhere_entries, scope)
            if len(filled) > 1:
                return Columns(filled, anywhere)
            if not filled:
                return Stack(anywhere) if anywhere else None
            # A lone column has the whole width.
            _, stack = filled[0]
            return stack._replace(blocks=[*stack.blocks, *anywhere])

        return make


def _read_kind(item: Options) -> str:
    """Tell which block or container an entry names."""
    kinds = [key for key in item.mapping() if key not in COMMON_KEYS]
    if len(kinds) != 1 or (kinds[0] not in CONTAINERS and kinds[0] not in list_block_kinds()):
        cause = f"An entry needs exactly one kind of block; this has: {', '.join(kinds)}."
        raise item.error(cause, suggest(kinds[-1] if kinds else "", (*list_block_kinds(), *CONTAINERS)))
    return kinds[0]


def _make_blocks(entries: list[EntryFactory], scope: Scope) -> list[Block]:
    blocks = []
    for entry in entries:
        blocks += entry(scope)
    return blocks


def _compile_names(item: Options, key: str) -> dict[str, Expression]:
    """Compile a mapping of names to expressions, such as `with`."""
    if not item.has(key):
        return {}
    names = item.child(key)
    return {name: names.required_expression(name) for name in names.mapping()}
