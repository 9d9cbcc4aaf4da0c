"""Labelled tracks of pips."""

from generator.render.block_parts.run_options import RunOptions
from generator.render.block_parts.tracks import TRACK_KEYS, compile_tracks
from generator.render.blocks import BlockFactory
from generator.render.files import TemplateFiles
from generator.render.options import Options
from generator.render.packing import PIP_SIZES
from generator.render.runs import PIP_SIZE

KEYS = TRACK_KEYS


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `pips` block."""
    count, runs = options.required_expression("count"), RunOptions(options)
    size = max(options.length("size", PIP_SIZE), PIP_SIZES[-1])
    return compile_tracks(options, lambda row: runs.make_pips(count(row), row, size))
