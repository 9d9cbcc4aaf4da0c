"""The work on one input that `workers.spread` can hand to another process."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from generator.pipeline.inputs import Input
from generator.pipeline.job import Job
from generator.pipeline.report import Report
from generator.pipeline.workers import Work

if TYPE_CHECKING:
    from generator.pipeline.press import Press, Printout

# By the files that each unit gets: how many inputs repay the start of a process.
PRINTING_SHARES = {"": 80, ".pdf": 24, ".png": 4}


class Printing(NamedTuple):
    make_job: Callable[[Report], Job]
    make_press: Callable[[Report], "Press"]
    # As `unit_suffix` gives it.
    suffix: str = ""

    @property
    def share(self) -> int:
        return PRINTING_SHARES[self.suffix]

    def start(self, report: Report) -> Work["Printout"]:
        job, press = self.make_job(report), self.make_press(report)

        def work(item: Input) -> Iterator["Printout"]:
            for printout in press.printouts(job.profiles([item], to_print=True)):
                yield press.drawn(printout, self.suffix) if self.suffix else printout

        return work


class Listing(NamedTuple):
    """A line of JSON for each unit."""

    make_job: Callable[[Report], Job]
    share: int = 160

    def start(self, report: Report) -> Work[str]:
        job = self.make_job(report)
        return lambda item: (profile.json() for profile in job.profiles([item]))
