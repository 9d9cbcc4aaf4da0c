"""The work on one input that `run_in_workers` can hand to another process."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from generator.pipeline.inputs import Input
from generator.pipeline.job import Job
from generator.pipeline.report import Report
from generator.pipeline.workers import CAN_FORK, Work

if TYPE_CHECKING:
    from generator.pipeline.renderer import CardRenderer, UnitCards

# By the files that each unit gets: how many inputs repay the start of a process.
PRINTING_SHARES = {"": 40 if CAN_FORK else 80, ".pdf": 24, ".png": 4}


class PrintTask(NamedTuple):
    """Lays out the cards of each unit."""

    make_job: Callable[[Report], Job]
    make_renderer: Callable[[Report], "CardRenderer"]
    # The ending of each unit's own files, or "" where all go into one PDF.
    suffix: str = ""

    @property
    def share(self) -> int:
        """How many inputs repay the start of a process."""
        return PRINTING_SHARES[self.suffix]

    def start(self, report: Report) -> Work["UnitCards"]:
        """Set up a job, and give the function that prints one input."""
        job, renderer = self.make_job(report), self.make_renderer(report)

        def work(item: Input) -> Iterator["UnitCards"]:
            for rendered in renderer.unit_cards(job.profiles([item], to_print=True)):
                yield renderer.drawn(rendered, self.suffix) if self.suffix else rendered

        return work


class JsonTask(NamedTuple):
    """Writes a line of JSON for each unit."""

    make_job: Callable[[Report], Job]
    share: int = 160

    def start(self, report: Report) -> Work[str]:
        """Set up a job, and give the function that converts one input."""
        job = self.make_job(report)
        return lambda item: (profile.json() for profile in job.profiles([item]))
