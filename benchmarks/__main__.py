"""Time whole `cardwright` processes beside the floor: bare ReportLab drawing as much ink.

uv run python -m benchmarks [--only TEXT]... [--runs N] [--seed N] [--shared FOLDER]
"""

import argparse
import sys
import tempfile
from functools import cache
from pathlib import Path

from benchmarks import site, web
from benchmarks.cases import Case, tables
from benchmarks.inputs import Inputs
from benchmarks.timing import CommandError, Run, run, typical
from tests.support.server import CARDWRIGHT

# For how many seconds a case is repeated: one with a target, a floor, and any other.
TARGET_PATIENCE, FLOOR_PATIENCE, PATIENCE = 7, 3, 0.7
HEADS = ("Case", "Seconds", "CPU", "Floor (cards)", "Ratio", "Target", "MB", "KB written")
WEB, SITE = "The web page", "The site"
SPAWNING_PROGRAM = """
from generator.cli.app import main
from generator.pipeline import workers
workers.CAN_FORK = False
main()
"""


class Bench:
    """Times cases in one folder. Each floor is timed once, and each library indexed once."""

    def __init__(self, folder: Path, floor_script: Path, runs: int) -> None:
        self.folder, self.floor_script, self.runs = folder, floor_script, runs
        self.home = folder / "home"
        self.floor, self.index = cache(self._time_floor), cache(self._index)
        # An installed package may not be compiled yet.
        run([CARDWRIGHT, "cards", "samples", "-o", "out"], folder, self.home)

    def cells(self, case: Case) -> dict[str, str]:
        """Time a case, and give its row by the heads of the columns."""
        ours = self._time(case)
        kilobytes = sum(path.stat().st_size for path in (self.folder / "out").glob("*")) / 1000
        floor = self.floor(case.floor_cards)
        ratio = round(ours.seconds / floor.seconds, 2)
        target = _describe_targets(case, ratio, ours.megabytes, kilobytes)
        times = (
            f"{ours.seconds:.2f}",
            f"{ours.cpu_seconds:.2f}",
            f"{floor.seconds:.2f} ({case.floor_cards:,})",
        )
        sizes = f"{ours.megabytes:.0f}", f"{kilobytes:,.0f}" if kilobytes else ""
        return dict(zip(HEADS, (case.name, *times, f"{ratio:.2f}", target, *sizes), strict=True))

    def _time(self, case: Case) -> Run:
        program = [sys.executable, "-c", SPAWNING_PROGRAM] if case.spawns else [CARDWRIGHT]

        def once() -> Run:
            home = Path(tempfile.mkdtemp(dir=self.folder)) if case.cache == "empty" else self.home
            return run([*program, *case.arguments], self.folder, home)

        if case.cache == "repeated":
            once()
        elif case.cache == "indexes" and "--library" in case.arguments:
            self.index(case.arguments[case.arguments.index("--library") + 1])
        return typical(once, self.runs, TARGET_PATIENCE if case.target else PATIENCE)

    def _index(self, library: str) -> None:
        run([CARDWRIGHT, "library", "search", "--library", library, "a"], self.folder, self.home)

    def _time_floor(self, cards: int) -> Run:
        command = [sys.executable, str(self.floor_script), str(cards), "floor.pdf"]
        return typical(lambda: run(command, self.folder, self.home), self.runs, FLOOR_PATIENCE)


def _describe_targets(case: Case, ratio: float, megabytes: float, kilobytes: float) -> str:
    """List a case's targets, and say of each that it misses."""
    figures = (
        (ratio, case.target, ""),
        (megabytes, case.most_megabytes, " MB"),
        (kilobytes, case.most_kilobytes, " KB"),
    )
    return "; ".join(f"{most:g}{unit}{', missed' * (got > most)}" for got, most, unit in figures if most)


def print_table(title: str, cases: list[Case], bench: Bench) -> bool:
    """Print a table of Markdown, a row at a time. Tell whether every case ran."""
    heads = [head for head in HEADS if head != "Target" or any(case.target for case in cases)]
    print(f"## {title}\n\n| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    all_ran = True
    for case in cases:
        try:
            cells = bench.cells(case)
        except CommandError as error:
            print(f"{case.name} failed:\n{error}", file=sys.stderr)
            all_ran = False
        else:
            print(f"| {' | '.join(cells[head] for head in heads)} |", flush=True)
    print()
    return all_ran


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--shared", type=Path, default=Path("../shared"), help="holds data/ and tools/floor.py"
    )
    parser.add_argument("--only", action="append", help="just the cases whose name or heading has this text")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1, help="another seed draws other designs")
    return parser.parse_args()


def main() -> None:
    options = read_options()
    shared, all_ran = options.shared.resolve(), True

    def is_chosen(*names: str) -> bool:
        return any(text in name for text in options.only or [""] for name in names)

    with tempfile.TemporaryDirectory() as name:
        bench = Bench(Path(name), shared / "tools" / "floor.py", options.runs)
        for title, cases in tables(Inputs(shared / "data", bench.folder, options.seed)).items():
            if chosen := [case for case in cases if is_chosen(title, case.name)]:
                all_ran &= print_table(title, chosen, bench)
    if is_chosen(WEB):
        print(f"## {WEB}\n", web.table(web.measure(shared / "data" / "megamek", seed=options.seed)), sep="\n")
    if is_chosen(SITE):
        rows = site.measure(shared / "data" / "megamek", runs=options.runs, seed=options.seed)
        print(f"\n## {SITE}\n", site.table(rows), sep="\n")
    sys.exit(0 if all_ran else 1)


if __name__ == "__main__":
    main()
