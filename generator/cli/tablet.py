"""`-o NAME.html`: the cards as one file to play from."""

from collections.abc import Sequence
from pathlib import Path

from generator.cli.jobs import cards_for_units
from generator.cli.terminal import finish
from generator.model.errors import Place
from generator.model.repairs import Repair
from generator.pipeline.job import Job
from generator.pipeline.output import Writer
from generator.pipeline.selection import Selection
from generator.pipeline.sides import check_names, open_roster
from generator.pipeline.sources import LazyFile
from generator.pipeline.tablet.build import OpenRoster, Tablet


def open_rosters(
    files: Sequence[LazyFile], job: Job, repair: Repair | None, only: Selection
) -> list[OpenRoster]:
    """Open each side's roster. One that cannot be read is reported, and left out."""
    check_names(only, files, job)
    opened = []
    for file in files:
        with job.report.catching(Place(file.name)):
            opened.append(OpenRoster(open_roster(file, job, repair, only), file.name))
    return opened


def write_tablet(tablet: Tablet, path: Path, writer: Writer, with_summary: bool = False) -> None:
    """Write the file, and end the command."""
    if html := tablet.html(with_summary):
        writer.write(path, html)
    finish(tablet.pack.job.report, cards_for_units(tablet.pack.renderer), writer)
