"""Labelled tracks of pips."""

from generator.render.block_parts.runs import PIP_SIZE, PIP_SIZES, RunOptions
from generator.render.block_parts.tracks import TRACK_KEYS, compile_tracks
from generator.render.flow import BlockFactory
from generator.render.templates.files import TemplateFiles
from generator.render.templates.options import Options

KEYS = TRACK_KEYS


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `pips` block."""
    count, runs = options.required_expression("count"), RunOptions(options)
    size = max(options.length("size", PIP_SIZE), PIP_SIZES[-1])
    return compile_tracks(options, lambda row: runs.make_pips(count(row), row, size))
