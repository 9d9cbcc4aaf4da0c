"""The zones of a diagram: their figures, labels and pips, and rows for the pips that do not fit inside."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from generator.render.block_parts.runs import PIP_SIZES, PipRun
from generator.render.block_parts.title import Titled
from generator.render.block_parts.tracks import LabelledRun, Tracks
from generator.render.flow import SameCardRest, Stack
from generator.render.templates.expressions import as_key, as_text
from generator.render.text import fonts
from generator.render.text.transcription import TextTable, build_text_table, describe_crossed

LABEL_SIZE, NOTE_SIZE = 7.2, 6.8
LINE_HEIGHT = 8.2
_REQUIRED_FIELDS = attrgetter("key", "label", "note", "armor", "structure", "armor_lost", "structure_lost")


class DiagramZone(NamedTuple):
    """One location of a diagram. `key` names its shape in the picture."""

    key: str
    label: str
    note: str
    armor: int
    structure: int
    armor_lost: int
    structure_lost: int
    # The keys of its pips.
    armor_key: str
    structure_key: str

    def make_runs(self, size: float) -> tuple[PipRun, PipRun]:
        """Make its round pips, from `armor`, and its square pips, from `structure`."""
        armor = PipRun(self.armor, self.armor_lost, size, False, self.armor_key)
        structure = PipRun(self.structure, self.structure_lost, size, True, self.structure_key)
        return armor, structure

    def split_label(self) -> list[tuple[str, str]]:
        """Split its name and figures into (text, colour) parts."""
        parts = [(as_text(self.label).upper() + " ", "ink")]
        if self.armor or not self.structure:
            parts.append((f" {self.armor}", "ink"))
        if self.structure:
            separator = " / " if self.armor else " "
            parts.append((f"{separator}{self.structure}", "structure"))
        return parts

    def measure_label(self, note: str) -> tuple[float, float]:
        """Measure the width and height of its label, with any note below."""
        width = 0.0
        for text, _ in self.split_label():
            width += fonts.width(text, True)
        lines = 2 if note else 1
        return max(width * LABEL_SIZE, fonts.width(note) * NOTE_SIZE), LINE_HEIGHT * lines + 1


def read_zone(zone: object) -> DiagramZone:
    """Read one item of a template's `zones`, which may lack the keys of its pips."""
    armor_key = as_key(getattr(zone, "armor_key", None))
    structure_key = as_key(getattr(zone, "structure_key", None))
    return DiagramZone._make((*_REQUIRED_FIELDS(zone), armor_key, structure_key))


def transcribe_zones(zones: Sequence[DiagramZone], circle: str, square: str) -> TextTable:
    """Give the zones' pips as a table, under what the round and the square ones stand for."""
    return build_text_table(
        ("Location", [zone.label or zone.key for zone in zones]),
        (circle, [describe_crossed(str(zone.armor or ""), zone.armor_lost) for zone in zones]),
        (square, [describe_crossed(str(zone.structure or ""), zone.structure_lost) for zone in zones]),
        ("", [zone.note for zone in zones]),
    )


def make_overflow(crowded: Sequence[DiagramZone], circle: str, square: str) -> SameCardRest:
    """Make rows of the pips that a picture cannot hold, since pips never shrink below what a pen can mark.

    `circle` and `square` say what each sort of pip is.
    """
    tracks = []
    for zone in crowded:
        for run in zone.make_runs(PIP_SIZES[-2]):
            follows_round_pips = run.square and zone.armor
            note = square.lower() if follows_round_pips else as_text(zone.note)
            if run.number:
                tracks.append(LabelledRun(f"{as_text(zone.label)} {run.number}", run, note))
    title = " and ".join(filter(None, (circle, square))) or "Boxes"
    return SameCardRest(Titled(title, Tracks(tracks) if tracks else Stack(())))
