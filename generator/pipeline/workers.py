"""The one way to use another core. Results and messages come in the same order as without it."""

import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial, reduce
from typing import Any, NamedTuple, TypeVar

from generator.model.errors import Place, Problem
from generator.pipeline.report import Report

T = TypeVar("T")
Item = TypeVar("Item")

MOST_WORKERS = 8
# Elsewhere a worker is spawned: it starts afresh, and loads every module again.
CAN_FORK = sys.platform == "linux"
# In a browser there is only the one.
HAS_PROCESSES = sys.platform != "emscripten"
# How many times as many items it takes to repay a worker that is spawned.
SPAWNING_COST = 2
# A worker takes its items in about so many batches, of a size within these bounds.
BATCHES, SMALLEST_BATCH, LARGEST_BATCH = 10, 5, 24


class WorkerResult(NamedTuple):
    """What a worker made of one item, and what it had to report."""

    results: list[Any]
    report: Report


class Steps:
    """Work in steps, each of which takes what the one before yields.

    A worker takes a batch of items through one step before it starts the next. That keeps each step's code
    in the processor's caches, and saves a tenth of a card's time.
    """

    def __init__(self, *steps: Callable[[Any], Iterable[Any]]) -> None:
        self.steps = steps

    def __call__(self, item: Any) -> Any:
        """Take one item through every step."""
        return reduce(lambda made, step: step(made), self.steps, item)


def map_in_workers(
    work: Callable[[Item], Iterable[T]],
    items: Sequence[Item],
    report: Report,
    share: int | None,
    place_of: Callable[[Item], Place],
) -> Iterator[Iterable[T]]:
    """Yield the results of the work on each item. An item that ends its worker is reported, and has none.

    `share` is the number of items that repays the start of a process; with None, no process is started.
    The work, the `report` that it tells and the items must survive pickling, for a spawned worker.
    """
    workers = _count_workers(len(items), share) if share else 1
    if not share or workers < 2:
        yield from map(work, items)
        return
    from generator.pipeline.pool import map_in_processes

    batch_size = min(max(len(items) // (workers * BATCHES), SMALLEST_BATCH), LARGEST_BATCH)
    outcomes = map_in_processes(partial(_work_on, work, report), items, workers, batch_size, should_fork)
    for item, outcome in zip(items, outcomes, strict=True):
        if outcome is None:
            cause = "The process that was working on this ended suddenly, so it is left out."
            report.fail(Problem(cause, "Check that there is enough memory, and try again.", place_of(item)))
            yield []
        else:
            report.include(outcome.report)
            yield outcome.results


def should_fork() -> bool:
    """Tell whether a worker can be a copy of this process. That is unsafe once a second thread runs."""
    return CAN_FORK and threading.active_count() == 1


def _count_workers(items: int, share: int) -> int:
    """Tell how many processes a job repays. A worker starts none of its own."""
    repaid = items // (share if should_fork() else share * SPAWNING_COST)
    if repaid < 2 or not HAS_PROCESSES:
        return 1
    from multiprocessing import current_process

    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return 1 if current_process().daemon else min(cores, MOST_WORKERS, repaid)


def _work_on(work: Callable[[Item], Iterable[Any]], report: Report, batch: list[Any]) -> list[WorkerResult]:
    """Do the work in a worker, whose copy of the report tells nobody. Each item's messages are kept apart."""
    made, own_reports = list(batch), [Report() for _ in batch]
    for step in work.steps if isinstance(work, Steps) else [work]:
        for position, own in enumerate(own_reports):
            report.start_afresh()
            made[position] = list(step(made[position]))
            own.include(report)
    return list(map(WorkerResult, made, own_reports))
