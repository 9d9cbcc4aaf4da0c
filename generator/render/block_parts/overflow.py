"""Rows for the pips that a picture cannot hold, since pips never shrink below what a pen can mark."""

from collections.abc import Sequence

from generator.render.block_parts.title import Titled
from generator.render.block_parts.tracks import LabelledRun, Tracks
from generator.render.block_parts.zones import DiagramZone
from generator.render.expressions import as_text
from generator.render.flow import SameCardRest, Stack
from generator.render.packing import PIP_SIZES


def make_overflow(crowded: Sequence[DiagramZone], circle: str, square: str) -> SameCardRest:
    """Make rows of these zones' pips. `circle` and `square` say what each sort of pip is."""
    tracks = []
    for zone in crowded:
        for run in zone.make_runs(PIP_SIZES[-2]):
            follows_armor = run.square and zone.armor
            note = square.lower() if follows_armor else as_text(zone.note)
            if run.number:
                tracks.append(LabelledRun(f"{as_text(zone.label)} {run.number}", run, note))
    title = " and ".join(filter(None, (circle, square))) or "Boxes"
    return SameCardRest(Titled(title, Tracks(tracks) if tracks else Stack(())))
