"""Worker processes that end with the main one, and whose death costs one item at most.

The standard pools do neither: theirs outlive a killed parent, and one death breaks or hangs the whole pool.
"""

import gc
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import Pipe, get_context, parent_process, resource_tracker
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")
# Gives the result of each item of a batch. A result is never None.
Task = Callable[[list[Any]], list[T]]
# Workers stay only a little ahead, so that memory does not grow with the job.
MOST_WAITING = 64


class Assignment(NamedTuple):
    """What one worker is to do, and how many items it takes at once."""

    task: Task[Any]
    items: list[Any]
    batch_size: int


def map_in_processes(
    task: Task[T], items: Sequence[Any], count: int, batch_size: int, should_fork: Callable[[], bool]
) -> Iterator[T | None]:
    """Yield each item's result in order, or None where its worker died. Workers take items in turn."""
    workers = [_Worker(task, items[first::count], batch_size, should_fork) for first in range(count)]
    try:
        for worker in workers:
            worker.start()
        for worker in workers:
            worker.send_items()
        for index in range(len(items)):
            due = workers[index % count]
            while not due.results:
                _receive_results(workers)
            result = due.results.popleft()
            if isinstance(result, Exception):
                raise result
            yield result
    finally:
        # All end at once, since each takes a while to give its memory back.
        for worker in workers:
            worker.kill()
        for worker in workers:
            worker.stop()


def _receive_results(workers: list["_Worker"]) -> None:
    busy = [worker for worker in workers if worker.items and len(worker.results) < MOST_WAITING]
    ready = wait([worker.connection for worker in busy])
    for worker in busy:
        if worker.connection in ready:
            worker.receive()


class _Worker:
    """The main process's side of one worker: the items still to do, and the results not yet taken."""

    def __init__(
        self, task: Task[Any], items: Sequence[Any], batch_size: int, should_fork: Callable[[], bool]
    ) -> None:
        self.task, self.items, self._should_fork = task, deque(items), should_fork
        # Results that are sent together share their pictures, which saves time.
        self.batch_size = batch_size
        self.results: deque[Any] = deque()
        self._running = False
        self._to_send: Assignment | None = None

    def start(self) -> None:
        """Start the process."""
        self.connection, theirs = Pipe()
        fork, assignment = self._should_fork(), Assignment(self.task, list(self.items), self.batch_size)
        context: Any = get_context("fork" if fork else "spawn")
        # A spawned worker is sent its assignment later, so that a long one holds up no other's start.
        inherited, self._to_send = (assignment, None) if fork else (None, assignment)
        self.process = context.Process(
            target=_serve, args=(theirs, inherited, gc.get_threshold()), daemon=True
        )
        with theirs, _holding_interrupts(fork):
            self.process.start()
            self._running = True

    def send_items(self) -> None:
        """Tell a spawned process what to do. If it has died already, `receive` finds that out."""
        if self._to_send:
            with suppress(OSError):
                self.connection.send(self._to_send)

    def receive(self) -> None:
        """Take the next batch of results, or else replace the process that has died."""
        try:
            batch = self.connection.recv()
        except (EOFError, OSError):
            self._restart()
            return
        for result in batch:
            self.items.popleft()
            self.results.append(result)
            if isinstance(result, Exception):
                self.items.clear()

    def kill(self) -> None:
        """Have the process end, whatever it is doing."""
        if self._running:
            self.process.kill()

    def stop(self) -> None:
        """End the process, and wait for it."""
        if self._running:
            self._running = False
            self.process.kill()
            self.process.join()
            self.connection.close()

    def _restart(self) -> None:
        """Go on in a new process, an item at a time, so that only the one that kills it is lost."""
        self.stop()
        if self.batch_size == 1:
            self.items.popleft()
            self.results.append(None)
        self.batch_size = 1
        if self.items:
            self.start()
            self.send_items()


@contextmanager
def _holding_interrupts(fork: bool) -> Iterator[None]:
    """Keep Ctrl-C from any process that starts within this. It is for the main process to answer."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            windll.kernel32.SetConsoleCtrlHandler(None, False)
        return
    if not fork:
        # The first spawn would start this helper, which lets Ctrl-C through again.
        resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(connection: Connection, inherited: Assignment | None, collecting: tuple[int, ...]) -> None:
    """Be a worker: send each item's result, or else the exception that stops the work."""
    # A spawned worker would otherwise look for cycles far more often than the main process does.
    gc.set_threshold(*collecting)
    Thread(target=_exit_with_parent, daemon=True).start()
    # The connection fails only when the main process has gone, and nobody is left to tell.
    with suppress(EOFError, OSError):
        task, items, batch_size = inherited or connection.recv()
        for results in _run_task(task, items, batch_size):
            connection.send(results)


def _run_task(task: Task[T], items: list[Any], batch_size: int) -> Iterator[Sequence[T | Exception]]:
    try:
        for start in range(0, len(items), batch_size):
            yield task(items[start : start + batch_size])
    except Exception as error:  # noqa: BLE001 - the main process raises it again
        yield [error]


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
