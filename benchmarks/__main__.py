"""Time whole `cardwright` processes beside the floor: bare ReportLab drawing as much ink.

uv run python -m benchmarks [--only TEXT]... [--runs N] [--seed N] [--shared FOLDER]
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from functools import cache
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks import web
from benchmarks.cases import Case, cases
from benchmarks.inputs import Inputs

CARDWRIGHT = str(Path(sys.executable).with_name("cardwright"))
# A run longer than this is not repeated.
LONG_SECONDS = 10


class Run(NamedTuple):
    seconds: float
    megabytes: float


def run(command: list[str], folder: Path) -> Run:
    """Wall time, and the peak memory of the largest process."""
    shutil.rmtree(folder / "out", ignore_errors=True)
    environment = os.environ | {"CARDWRIGHT_HOME": str(folder / "home")}
    with (folder / "messages.txt").open("w+") as messages:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=messages, stderr=messages)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            messages.seek(0)
            sys.exit(f"{' '.join(command)[:200]} failed:\n{messages.read()[-2000:]}")
    return Run(seconds, usage.ru_maxrss / 1024)


def typical(command: list[str], folder: Path, runs: int, cold: bool = False) -> Run:
    """The median run, after one that warms the caches."""
    results = []
    for _ in range(runs + 1):
        if cold:
            shutil.rmtree(folder / "home", ignore_errors=True)
        results.append(run(command, folder))
        if results[0].seconds > LONG_SECONDS:
            return results[0]
    return Run(median(result.seconds for result in results[1:]), max(result.megabytes for result in results))


def row(case: Case, ours: Run, floor: Run, written: int) -> str:
    ratio = ours.seconds / floor.seconds
    target = "" if case.target is None else f"{case.target:g}" + (" MISSED" if ratio > case.target else "")
    size = f"{written / 1000:,.0f}" if written else ""
    cells = [f"{ours.seconds:.2f}", f"{floor.seconds:.2f} ({case.floor_cards:,})", f"{ratio:.1f}", target]
    return f"| {' | '.join([case.name, *cells, f'{ours.megabytes:.0f}', size])} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--shared", type=Path, default=Path("../shared"), help="holds data/ and tools/floor.py"
    )
    parser.add_argument("--only", action="append", help="just the cases whose name has this text")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--seed", type=int, default=1, help="another seed draws other designs")
    options = parser.parse_args()
    shared = options.shared.resolve()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        @cache
        def floor(cards: int) -> Run:
            command = [sys.executable, str(shared / "tools" / "floor.py"), str(cards), "floor.pdf"]
            return typical(command, folder, options.runs)

        print("| Case | Seconds | Floor (cards) | Ratio | Target | MB | KB written |")
        print("|---" * 7 + "|")
        for case in cases(Inputs(shared / "data", folder, options.seed)):
            if not options.only or any(text in case.name for text in options.only):
                ours = typical([CARDWRIGHT, *case.arguments], folder, options.runs, case.cold)
                written = sum(path.stat().st_size for path in (folder / "out").glob("*"))
                print(row(case, ours, floor(case.floor_cards), written), flush=True)
    if not options.only or "web" in options.only:
        print("", web.table(web.measure(shared / "data" / "megamek", seed=options.seed)), sep="\n")


if __name__ == "__main__":
    main()
