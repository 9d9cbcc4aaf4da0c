"""Time the web page's search, card preview, edits and marks on a warm server. The last two need Chromium.

uv run python -m benchmarks.web FOLDER [--designs N] [--seed N]
"""

import argparse
import json
import random
import re
import string
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from tests.support.browser import CHROMIUM, chromium, settle
from tests.support.server import serving

ROSTER_UNITS, LANCE = 200, 4
# What a player does, as a script that is given a number from 0.
EDITS = {
    "Typed edit, 200 units": """n => {
        const field = document.querySelector("[id$=':pilot.gunnery']");
        field.value = n % 4;
        field.dispatchEvent(new Event("input", { bubbles: true }));
    }""",
    "Move a unit, 200 units": """n => document.querySelector("#do-down:enabled, #do-up:enabled").click()""",
}
# From the event to the frame that shows the server's answer.
STOPWATCH = """async n => {
    const answered = new Promise((done) => {
        const check = () => document.body.hasAttribute("aria-busy") || (watcher.disconnect(), done());
        const watcher = new MutationObserver(check);
        watcher.observe(document.body, { attributes: true });
    });
    const started = performance.now();
    (%s)(n);
    await answered;
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - started;
}"""
# From a key of the play screen's pad to the frame that shows its pips, and to the one with the new verdict.
MARK = """async n => {
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const tabs = document.querySelectorAll("#tabs button");
    tabs[(n * 7) % tabs.length].click();
    document.querySelector(".location")?.click();
    const key = document.querySelector(".key");
    if (!key) return null;
    await painted();
    const started = performance.now();
    key.click();
    await painted();
    const shown = performance.now() - started;
    while (document.body.hasAttribute("aria-busy")) await painted();
    return [shown, performance.now() - started];
}"""
MARK_STAGES, MARK_TARGETS_MS = ("Mark shown", "Mark's figures"), {40: 100, ROSTER_UNITS: 150}
TARGETS_MS = {"Search results": 100, "Card preview": 150} | dict.fromkeys(EDITS, 150)
TARGETS_MS |= {f"{stage}, {size} units": ms for stage in MARK_STAGES for size, ms in MARK_TARGETS_MS.items()}
_FOUND = re.compile(r'id="found-\d+"[^>]*data-view=\'([^\']+)\'')


class Latency(NamedTuple):
    """In milliseconds."""

    median: float
    p95: float
    worst: float
    requests: int


def measure(library: Path, designs: int = 100, seed: int = 1) -> dict[str, Latency]:
    """A search is one keystroke of a name. A preview is the page, which holds its card."""
    opener = build_opener(ProxyHandler({}))
    with tempfile.TemporaryDirectory() as home, serving(Path(home), "--library", str(library)) as address:

        def get(path: str) -> str:
            with opener.open(address + path) as response:
                return response.read().decode(errors="replace")

        def search(text: str) -> str:
            return get(f"cards/search?{urlencode({'q': text})}")

        def preview(pick: dict[str, str]) -> None:
            get(f"?{urlencode({**pick, 'q': pick['design']})}")

        preview({"design": "Reeve RVE-4M"})
        picks = _draw(search, designs, random.Random(seed))
        typed = [pick["design"][:end] for pick in picks[:20] for end in range(len(pick["design"]) + 1)]
        figures = {"Search results": _timed(search, typed), "Card preview": _timed(preview, picks)}
        return figures | _time_edits(address, _draw(search, ROSTER_UNITS, random.Random(seed)), designs // 5)


def _time_edits(address: str, picks: list[dict[str, str]], units: int) -> dict[str, Latency]:
    """Open a roster of these designs in Chromium, and make edits and marks on some of them."""
    if CHROMIUM is None:
        return {}
    names = [pick["design"] for pick in picks]
    times: dict[str, list[float]] = defaultdict(list)
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1400, "height": 900})
        _open_roster(page, address, names)
        for lance in range(min(max(units, 2), len(names) // LANCE)):
            page.locator(f"[id='row-forces.{lance}.units.0']").click()
            settle(page)
            if page.locator("[id$=':pilot.gunnery']").count():
                for name, edit in EDITS.items():
                    times[name] += [page.evaluate(STOPWATCH % edit, number) for number in range(2)]
        page.set_viewport_size({"width": 390, "height": 844})
        for size in MARK_TARGETS_MS:
            _open_roster(page, address, names[:size])
            page.goto(f"{address}play")
            page.locator("body.live").wait_for()
            for stages in filter(None, (page.evaluate(MARK, number) for number in range(max(units, 2) * 2))):
                for stage, took in zip(MARK_STAGES, stages, strict=True):
                    times[f"{stage}, {size} units"].append(took)
    return {name: _summed_up(taken) for name, taken in times.items()}


def _open_roster(page, address: str, names: list[str]) -> None:
    lances = [{"name": f"Lance {at}", "units": names[at : at + LANCE]} for at in range(0, len(names), LANCE)]
    roster = json.dumps({"kind": "roster", "forces": lances}).encode()
    page.goto(f"{address}roster")
    page.locator("#files").set_input_files({"name": "r.yaml", "mimeType": "text/plain", "buffer": roster})
    page.locator("#said-files li").first.wait_for()
    settle(page)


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
    return _summed_up(times)


def _summed_up(times: list[float]) -> Latency:
    return Latency(median(times), quantiles(times, n=20, method="inclusive")[-1], max(times), len(times))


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
