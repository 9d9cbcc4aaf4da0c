"""Spreading a long list of inputs over the machine's cores. Results and messages keep their order."""

import os
import signal
import sys
from collections import deque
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
    """What a worker process made of one input, with the messages that arose."""

    results: list[Any]
    problems: list[Problem]
    warnings: list[str]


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
    names = [item.name for item in inputs]
    outcomes = _run_pool(start, asked, names, workers, batch_size=max(share // 8, 1))
    return _gather_results(zip(progress(inputs), outcomes, strict=True), report)


def _gather_results(outcomes: Iterable[tuple[Input, WorkerResult]], report: Report) -> Iterator[Any]:
    for _, (results, problems, warnings) in outcomes:
        report.fail(*problems)
        for warning in warnings:
            report.warn(warning)
        yield from results


def _run_pool(
    start: Start[Any], asked: Sequence[str], names: list[str], workers: int, batch_size: int
) -> Iterator[WorkerResult]:
    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing import get_context

    context = get_context("fork" if CAN_FORK else "spawn")
    pool = ProcessPoolExecutor(workers, context, _Worker.set_up, (start, asked))
    waiting: deque[Future[list[WorkerResult]]] = deque()
    try:
        for first in range(0, len(names), batch_size):
            waiting.append(pool.submit(_Worker.run, names[first : first + batch_size]))
            # Workers stay only a little ahead, so that memory does not grow with the job.
            if len(waiting) > 3 * workers:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


class _Worker:
    """The state of one worker process."""

    work: Work[Any]
    inputs: dict[str, Input]
    report = Report()

    @classmethod
    def set_up(cls, start: Start[Any], asked: Sequence[str]) -> None:
        """Prepare this process for the work."""
        # Ctrl-C is for the main process to answer.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        cls.work = start(cls.report)
        # Found again here, because an open zip cannot be shared between processes.
        cls.inputs = {item.name: item for item in find_inputs(asked, Report())}

    @classmethod
    def run(cls, names: list[str]) -> list[WorkerResult]:
        """Do the work on the inputs with these names."""
        outcomes = []
        for name in names:
            results = list(cls.work(cls.inputs[name]))
            outcomes.append(WorkerResult(results, cls.report.problems[:], list(cls.report.warnings)))
            cls.report.problems.clear()
            cls.report.warnings.clear()
        return outcomes
