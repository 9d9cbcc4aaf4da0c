"""What a unit's card says, as lines and tables of plain text. It is read from the card's own template."""

from collections.abc import Iterator, Sequence
from functools import cache

from generator.model.text import join_with_dots
from generator.pipeline.conversion.converter import view_of
from generator.render.block_parts.runs import BoxRun, PipRun
from generator.render.block_parts.title import Titled
from generator.render.block_parts.tracks import Tracks
from generator.render.block_parts.zones import transcribe_zones
from generator.render.blocks.diagram import Diagram
from generator.render.blocks.scale import Scale
from generator.render.blocks.table import Table
from generator.render.blocks.table.cells import Blank, Cell, Ladder, Styled
from generator.render.blocks.text import Paragraphs
from generator.render.flow import Block, Stack
from generator.render.layout.cards import DEFAULT_SCOPE, Layout
from generator.render.layout.containers import Columns, Unbroken
from generator.render.text.transcription import (
    Sentence,
    TextTable,
    Transcribable,
    build_text_table,
    describe_crossed,
)
from generator.rules.profile import Profile

_layout = cache(Layout)


def transcript(profile: Profile) -> list[Sentence | TextTable]:
    """Give what a profile's card says, without its pictures and optional reminders."""
    scope = {**DEFAULT_SCOPE, "unit": view_of(profile)}
    return list(_transcribe(_layout().template(profile.template).body(scope)))


def _transcribe(block: Block | None) -> Iterator[Sentence | TextTable]:
    match block:
        case Stack():
            for inner in (*block.blocks, *block.foot):
                yield from _transcribe(inner)
        case Unbroken():
            yield from _transcribe(block.block)
        case Columns():
            for _, column in block.columns:
                yield from _transcribe(column)
            yield from _transcribe(Stack(block.anywhere))
        case Titled():
            if parts := list(_transcribe(block.block)):
                yield Sentence(block.title)
                yield from parts
        case Transcribable():
            yield from block.transcribe()
        case _:
            yield from _transcribe_leaf(block)


def _transcribe_leaf(block: Block | None) -> Iterator[Sentence | TextTable]:
    """Transcribe a block that holds no others."""
    match block:
        case Paragraphs():
            yield from (Sentence(*paragraph) for paragraph in block.paragraphs)
        case Tracks():
            for track in block.tracks:
                if text := join_with_dots([_text(track.run), track.note]):
                    yield Sentence(track.label, text)
        case Scale():
            yield Sentence(block.caption if block.hint else "", _steps(block))
        case Table():
            yield _table(block)
        case Diagram():
            yield transcribe_zones(block.zones, block.round, block.square)
            yield Sentence("", block.caption)


def _steps(scale: Scale) -> str:
    steps = [_with_aside(figure, effect.split("; ")) for figure, effect in scale.steps]
    for index, state in enumerate(scale.states):
        if state.marked:
            steps[index] += " (marked)"
    return join_with_dots(steps)


def _table(table: Table) -> TextTable:
    bands, notes, group_above = [], [], ""
    for remark in table.remarks:
        bands.append("" if remark.group == group_above else remark.group)
        notes.append(join_with_dots(["Destroyed" if remark.struck else "", remark.note]))
        group_above = remark.group
    columns = [(column.head, list(map(_text, column.cells))) for column in table.columns]
    return build_text_table(("", bands), *columns, ("", notes))


def _text(cell: Cell) -> str:
    match cell:
        case str():
            return cell
        case Styled():
            return cell.full
        case Blank():
            return cell.text
        case Ladder():
            return join_with_dots(
                _with_aside(f"{label}: {value}", small) for label, value, *small in cell.rungs
            )
        case PipRun():
            return describe_crossed(str(cell.number or ""), cell.crossed)
        case BoxRun():
            return cell.describe()
    return ""


def _with_aside(text: str, parts: Sequence[str]) -> str:
    aside = ", ".join(filter(None, parts))
    return f"{text} ({aside})" if aside else text
