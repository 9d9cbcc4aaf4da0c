"""Spreading a long job over the machine's cores. Results and messages keep their order."""

import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from generator.model.errors import Place, Problem
from generator.pipeline.inputs import Input, find_inputs
from generator.pipeline.report import Report

T = TypeVar("T")
Item = TypeVar("Item")
Work = Callable[[Input], Iterable[T]]
# Sets up the work, with its own report. It must survive pickling, since each worker calls it again.
Start = Callable[[Report], Work[T]]
MOST_WORKERS = 8
# Elsewhere a worker starts afresh, and loads every module again.
CAN_FORK = sys.platform == "linux"


class WorkerResult(NamedTuple):
    """What a worker process made of one item, with what it reported."""

    results: list[Any]
    problems: list[Problem]
    warnings: list[str]
    destroyed: list[str]


class Assignment(NamedTuple):
    """What every worker of a job is told."""

    start: Start[Any]
    asked: Sequence[str]
    names: Sequence[str]

    def run(self, numbers: list[int]) -> Iterator[WorkerResult]:
        """Do the work on the inputs with these numbers."""
        # Found again here, because an open zip cannot be shared between processes.
        inputs = {item.name: item for item in find_inputs(self.asked, Report())}
        return _work_on(self.start, (inputs[self.names[number]] for number in numbers))


def run_in_workers(
    start: Start[T],
    asked: Sequence[str],
    report: Report,
    progress: Callable[[Sequence[Input]], Iterable[Input]],
    share: int,
) -> Iterator[T]:
    """Yield the results of the work on each input, using several processes if there are enough inputs.

    `share` is the number of inputs whose work repays the start of a process.
    """
    work = start(report)
    inputs = find_inputs(asked, report)
    workers = _count_workers(len(inputs), share)
    if workers < 2:
        return (result for item in progress(inputs) for result in work(item))
    from generator.pipeline.pool import Forking, map_in_processes

    assignment = Assignment(start, asked, [item.name for item in inputs])
    forking = Forking.AT_FIRST if CAN_FORK else Forking.NEVER
    outcomes = map_in_processes(assignment.run, len(inputs), workers, _batch_size(share), forking)
    return (
        result
        for item, outcome in zip(progress(inputs), outcomes, strict=True)
        for result in _take_results(outcome, Place(item.name), report)
    )


def run_in_forks(
    start: Callable[[Report], Callable[[Item], Iterable[T]]],
    items: Sequence[Item],
    place_of: Callable[[Item], Place],
    report: Report,
    share: int,
) -> Iterator[list[T]]:
    """Yield each item's results, as made by copies of this process. Only the results need survive pickling.

    Ask `forks_repay` first. An item that ends its worker has no results.
    """
    from generator.pipeline.pool import Forking, map_in_processes

    def run(numbers: list[int]) -> Iterator[WorkerResult]:
        return _work_on(start, (items[number] for number in numbers))

    workers = _count_workers(len(items), share)
    outcomes = map_in_processes(run, len(items), workers, _batch_size(share), Forking.ALWAYS)
    for item, outcome in zip(items, outcomes, strict=True):
        yield _take_results(outcome, place_of(item), report)


def forks_repay(items: int, share: int) -> bool:
    """Tell whether `run_in_forks` would save time, and is safe: a process with threads must not fork."""
    return CAN_FORK and threading.active_count() == 1 and _count_workers(items, share) > 1


def _count_workers(items: int, share: int) -> int:
    """Tell how many processes a job repays, where it takes `share` items to repay one."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, MOST_WORKERS, items // share)


def _batch_size(share: int) -> int:
    return max(share // 8, 1)


def _work_on(
    start: Callable[[Report], Callable[[Item], Iterable[Any]]], items: Iterable[Item]
) -> Iterator[WorkerResult]:
    report = Report()
    work = start(report)
    for item in items:
        results = list(work(item))
        yield WorkerResult(results, report.problems[:], list(report.warnings), report.destroyed[:])
        for reported in (report.problems, report.warnings, report.destroyed):
            reported.clear()


def _take_results(outcome: WorkerResult | None, place: Place, report: Report) -> list[Any]:
    """Give a worker's results, and report what it reported, or that it died."""
    if outcome is None:
        cause = "The process that was working on this ended suddenly, so it is left out."
        report.fail(Problem(cause, "Check that there is enough memory, and try again.", place))
        return []
    report.fail(*outcome.problems)
    for warning in outcome.warnings:
        report.warn(warning)
    report.destroyed += outcome.destroyed
    return outcome.results
