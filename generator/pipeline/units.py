"""From what a user asked for to units with their designs."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from generator import formats
from generator.model.errors import CardwrightError, Place
from generator.model.unit import Unit
from generator.pipeline.report import Report
from generator.pipeline.sources import Found, files_at
from generator.rules.registry import DESIGN_SCHEMAS


def find_inputs(inputs: Sequence[str], report: Report) -> list[Found]:
    found = []
    for text in inputs:
        with report.catching():
            if not Path(text).exists():
                raise CardwrightError("There is no such file or folder.", "Check the name.", Place(text))
            found += files_at(Path(text))
    return found


def read_units(found: Found, report: Report) -> Iterator[Unit[Any]]:
    with report.catching():
        roster = formats.read(found.read(), DESIGN_SCHEMAS)
        report.fail(*roster.problems)
        yield from roster.units
