"""Time the web page's search and card preview on a warm server.

uv run python -m benchmarks.web FOLDER [--designs N] [--seed N]
"""

import argparse
import html
import json
import os
import random
import re
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

CARDWRIGHT = str(Path(sys.executable).with_name("cardwright"))
TARGETS_MS = {"Search results": 100, "Card preview": 150}
_FOUND = re.compile(r'id="found-\d+"[^>]*data-view=\'([^\']+)\'')
_PICTURE = re.compile(r'<img src="/([^"]+)"')


class Latency(NamedTuple):
    """In milliseconds."""

    median: float
    p95: float
    worst: float
    requests: int


@contextmanager
def serving(home: Path, *options: str) -> Iterator[str]:
    """The address of a `cardwright serve` that keeps its settings and work in `home`."""
    command = [CARDWRIGHT, "serve", "--port", "0", "--no-browser", *options]
    environment = os.environ | {"CARDWRIGHT_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            said = server.stdout.readline()
            if "http://" not in said:
                raise RuntimeError("cardwright serve did not start")
            yield said.split()[-1]
        finally:
            server.terminate()


def measure(library: Path, designs: int = 100, seed: int = 1) -> dict[str, Latency]:
    """A search is one keystroke of a name. A preview is the page and then its first picture."""
    opener = build_opener(ProxyHandler({}))
    with tempfile.TemporaryDirectory() as home, serving(Path(home), "--library", str(library)) as address:

        def get(path: str) -> str:
            with opener.open(address + path) as response:
                return response.read().decode(errors="replace")

        def search(text: str) -> str:
            return get(f"cards/search?{urlencode({'q': text})}")

        def preview(pick: dict[str, str]) -> None:
            if picture := _PICTURE.search(get(f"?{urlencode({**pick, 'q': pick['design']})}")):
                get(html.unescape(picture[1]))

        preview({"design": "Reeve RVE-4M"})
        picks = _draw(search, designs, random.Random(seed))
        typed = [pick["design"][:end] for pick in picks[:20] for end in range(len(pick["design"]) + 1)]
        return {"Search results": _timed(search, typed), "Card preview": _timed(preview, picks)}


def _draw(search: Callable[[str], str], designs: int, dice: random.Random) -> list[dict[str, str]]:
    """Designs as the page itself offers them, for searches of two letters."""
    pairs = (first + second for first in string.ascii_lowercase for second in "aeioulr")
    offered = sorted({found for text in pairs for found in _FOUND.findall(search(text))})
    return [json.loads(found) for found in dice.sample(offered, min(designs, len(offered)))]


def _timed(request: Callable, inputs: list) -> Latency:
    times = []
    for each in inputs:
        started = time.perf_counter()
        request(each)
        times.append((time.perf_counter() - started) * 1000)
    return Latency(median(times), quantiles(times, n=20)[-1], max(times), len(times))


def table(figures: dict[str, Latency]) -> str:
    lines = ["| Web page | Median ms | 95th percentile | Worst | Target | Requests |", "|---" * 6 + "|"]
    for name, took in figures.items():
        target = f"{TARGETS_MS[name]}{' MISSED' if took.median > TARGETS_MS[name] else ''}"
        cells = [name, *(f"{ms:.0f}" for ms in took[:3]), target, str(took.requests)]
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("library", type=Path, help="a MegaMek install, or a folder or zip of designs")
    parser.add_argument("--designs", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1, help="another seed draws other designs")
    options = parser.parse_args()
    print(table(measure(options.library, options.designs, options.seed)))


if __name__ == "__main__":
    main()
