"""Spreading a long list of inputs over the machine's cores. Results and messages keep their order."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from generator.model.errors import Problem
from generator.pipeline.inputs import Input, find_inputs
from generator.pipeline.report import Report

T = TypeVar("T")
Work = Callable[[Input], Iterable[T]]
# Sets up the work, with its own report. It must survive pickling, since each worker calls it again.
Start = Callable[[Report], Work[T]]
MOST_WORKERS = 8
# Elsewhere a worker starts afresh, and loads every module again.
CAN_FORK = sys.platform == "linux"


class WorkerResult(NamedTuple):
    """What a worker process made of one input, with what it reported."""

    results: list[Any]
    problems: list[Problem]
    warnings: list[str]
    destroyed: list[str]


class Assignment(NamedTuple):
    """What every worker of a job is told."""

    start: Start[Any]
    asked: Sequence[str]

    def run(self, names: list[str]) -> Iterator[WorkerResult]:
        """Do the work on the inputs with these names."""
        report = Report()
        work = self.start(report)
        # Found again here, because an open zip cannot be shared between processes.
        inputs = {item.name: item for item in find_inputs(self.asked, Report())}
        for name in names:
            results = list(work(inputs[name]))
            yield WorkerResult(results, report.problems[:], list(report.warnings), report.destroyed[:])
            for reported in (report.problems, report.warnings, report.destroyed):
                reported.clear()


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
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    workers = min(cores, MOST_WORKERS, len(inputs) // share)
    if workers < 2:
        return (result for item in progress(inputs) for result in work(item))
    from generator.pipeline.pool import map_in_processes

    names, batch_size = [item.name for item in inputs], max(share // 8, 1)
    outcomes = map_in_processes(Assignment(start, asked).run, names, workers, batch_size, CAN_FORK)
    return _gather_results(zip(progress(inputs), outcomes, strict=True), report)


def _gather_results(
    outcomes: Iterable[tuple[Input, WorkerResult | Problem]], report: Report
) -> Iterator[Any]:
    for _, outcome in outcomes:
        if isinstance(outcome, Problem):
            report.fail(outcome)
            continue
        report.fail(*outcome.problems)
        for warning in outcome.warnings:
            report.warn(warning)
        report.destroyed += outcome.destroyed
        yield from outcome.results
