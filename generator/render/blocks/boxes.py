"""Labelled tracks of tick boxes."""

from generator.render.block_parts.captioned_tracks import CaptionedTracks
from generator.render.block_parts.run_options import RunOptions
from generator.render.block_parts.tracks import TRACK_KEYS, compile_tracks
from generator.render.blocks import BlockFactory
from generator.render.expressions import Scope
from generator.render.files import TemplateFiles
from generator.render.marks import MM
from generator.render.options import Options

KEYS = (*TRACK_KEYS, "labels")


def build(options: Options, files: TemplateFiles) -> BlockFactory:
    """Compile a `boxes` block."""
    count, runs = options.required_expression("count"), RunOptions(options)
    tinted = options.expression("tinted", 0)
    size = options.length("size", 4 * MM)
    make_tracks = compile_tracks(options, lambda row: runs.make_boxes(count(row), row, size, tinted(row)))
    if options.choice("labels", ("beside", "above")) == "beside":
        return make_tracks

    def make(scope: Scope) -> CaptionedTracks | None:
        made = make_tracks(scope)
        return CaptionedTracks(made.tracks) if made else None

    return make
