"""The work on one input that `run_in_workers` can hand to another process."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from generator.pipeline.job import Job
from generator.pipeline.report import Report
from generator.pipeline.workers import Work

if TYPE_CHECKING:
    from generator.pipeline.renderer import CardRenderer, UnitCards


class PrintTask(NamedTuple):
    """Lays out the cards of each unit."""

    make_job: Callable[[Report], Job]
    make_renderer: Callable[[Report], "CardRenderer"]
    # The ending of each unit's own files, or "" where all go into one PDF.
    suffix: str = ""

    def start(self, report: Report) -> Work["UnitCards"]:
        """Set up a job, and give the function that prints one input."""
        job, renderer = self.make_job(report), self.make_renderer(report)
        return lambda item: renderer.unit_cards(job.profiles([item], to_print=True), self.suffix)


class JsonTask(NamedTuple):
    """Writes a line of JSON for each unit."""

    make_job: Callable[[Report], Job]
    share: int = 160

    def start(self, report: Report) -> Work[str]:
        """Set up a job, and give the function that converts one input."""
        job = self.make_job(report)
        return lambda item: (profile.json() for profile in job.profiles([item]))
