"""Running a command as a whole process, and measuring it."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple


class Run(NamedTuple):
    seconds: float
    # Of all its processes together.
    cpu_seconds: float
    # The peak of the largest of them.
    megabytes: float


class CommandError(Exception):
    """A command failed. The text is the end of what it said."""


def run(command: list[str], folder: Path, home: Path) -> Run:
    """Run a command in `folder`, without the results of the one before."""
    shutil.rmtree(folder / "out", ignore_errors=True)
    environment = os.environ | {"CARDWRIGHT_HOME": str(home)}
    with (folder / "messages.txt").open("w+") as messages:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=messages, stderr=messages)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            messages.seek(0)
            raise CommandError(messages.read()[-2000:])
    return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def typical(once: Callable[[], Run], runs: int, patience: float) -> Run:
    """Give the median of some runs. No further one starts once they have taken `patience` seconds."""
    results = [once()]
    while len(results) < runs and sum(result.seconds for result in results) < patience:
        results.append(once())
    seconds, cpu_seconds, megabytes = zip(*results, strict=True)
    return Run(median(seconds), median(cpu_seconds), max(megabytes))
