"""Time the static site in Chromium, beside bare Pyodide and beside `cardwright serve`.

uv run --group browser python -m benchmarks.site FOLDER [--site BUILT] [--runs N] [--seed N]
"""

import argparse
import gzip
import json
import random
import re
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple
from urllib.parse import urlencode

from tests.support.browser import CHROMIUM, OFFLINE, chromium, settle
from tests.support.libraries import library_of
from tests.support.paths import ROOT
from tests.support.server import serving
from tests.support.site import PATH, PATIENCE_MS, hosting, visiting, wait_until_kept
from tests.support.web_browsing import drop

PREVIEWS, CARDS, ROSTER_UNITS, MARKS = 30, 100, 200, 20
BARE_PAGE = """<script>
const worker = new Worker("bare.js", { type: "module" });
worker.onmessage = () => document.body.append(document.createElement("hr"));
</script>"""
BARE_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage("started");'
FETCH = """async ([path, form]) => {
    const started = performance.now();
    const response = await fetch(path, form ? { method: "POST", body: new URLSearchParams(form) } : {});
    await response.arrayBuffer();
    if (!response.ok) throw new Error(`${path} failed`);
    return performance.now() - started;
}"""
STAMP = "async () => (await (await fetch('play/game')).json()).stamp"
HEAP = """async () => {
    const { askWorker } = await import("./site/worker.js");
    return (await askWorker(await navigator.serviceWorker.ready, "status")).heapBytes;
}"""


class Row(NamedTuple):
    """A figure, and the one that it is set beside, if any."""

    case: str
    unit: str
    site: float
    beside: float | None
    at_most: float


def measure(library: Path, site: Path | None = None, runs: int = 3, seed: int = 1) -> list[Row]:
    """`site` is one that was built with this library. Without it, one is built."""
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        scratch = Path(name)
        if site is None:
            site = scratch / "site"
            command = [sys.executable, "-m", "tools.build_site", "--library", library.resolve(), "-o", site]
            subprocess.run(command, cwd=ROOT, check=True, stdout=sys.stderr)
        return [*_measure_visits(browser, site, scratch, runs), *_measure_work(browser, site, library, seed)]


def _measure_visits(browser, site: Path, scratch: Path, runs: int) -> list[Row]:
    """Each visit is in a browser that has just started. The two sites take turns, to share any other load."""
    with hosting(site) as host, hosting(_make_bare_site(site, scratch / "bare")) as bare:
        with visiting(browser, host, scratch / "profile") as page:
            _search_for_atlas(page)
            page.get_by_role("img", name="Atlas").wait_for()
            files = (site / (path.removeprefix(PATH) or "index.html") for path in set(host.asked))
            fetched = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())
            wait_until_kept(page)
        ours, theirs = [], []
        for _ in range(runs + 1):
            ours.append(_time_visit(browser, scratch / "profile", host.address, _search_for_atlas))
            theirs.append(_time_visit(browser, scratch / "profile", bare.address, _wait_for_bare))
    return [
        Row("Search is usable, on a second visit", "s", median(ours[1:]), median(theirs[1:]), 2),
        Row("Fetched before the first card, compressed", "MB", fetched / 1e6, None, 18),
    ]


def _make_bare_site(site: Path, folder: Path) -> Path:
    """Make a page that only starts the site's release of Pyodide, as npm has it."""
    version = re.search(r"Pyodide ([\d.]+)", (site / "licences.txt").read_text(encoding="utf-8"))[1]
    folder.mkdir()
    subprocess.run(["npm", "pack", f"pyodide@{version}"], cwd=folder, check=True, capture_output=True)
    with tarfile.open(next(folder.glob("*.tgz"))) as archive:
        archive.extractall(folder, filter="data")
    (folder / "package" / "index.html").write_text(BARE_PAGE)
    (folder / "package" / "bare.js").write_text(BARE_WORKER)
    return folder / "package"


def _time_visit(browser, profile: Path, address: str, use) -> float:
    with browser.browser_type.launch_persistent_context(
        profile, executable_path=CHROMIUM, args=OFFLINE
    ) as context:
        context.set_default_timeout(PATIENCE_MS)
        page, started = context.pages[0], time.perf_counter()
        page.goto(address, wait_until="commit")
        use(page)
        return time.perf_counter() - started


def _search_for_atlas(page) -> None:
    page.get_by_role("searchbox").fill("atlas")
    _wait_closely(page, "document.querySelector('#found-1')?.textContent.includes('Atlas')")


def _wait_for_bare(page) -> None:
    _wait_closely(page, "document.querySelector('hr')")


def _wait_closely(page, condition: str) -> None:
    """Playwright's own waiting looks only twice a second, in the end."""
    page.wait_for_function(f"() => Boolean({condition})", polling=20)


def _measure_work(browser, site: Path, library: Path, seed: int) -> list[Row]:
    entries = [entry for entry in library_of(library).tiers[0].entries if entry.kind == "mech"]
    names = [entry.name for entry in random.Random(seed).sample(entries, PREVIEWS + CARDS + ROSTER_UNITS)]
    with (
        tempfile.TemporaryDirectory() as home,
        serving(Path(home), "--library", str(library)) as address,
        browser.new_context(base_url=address) as context,
        hosting(site) as host,
        visiting(browser, host) as on_site,
    ):
        wait_until_kept(on_site)
        context.set_default_timeout(PATIENCE_MS)
        pages = on_site, context.new_page()
        rows = [_time_previews(pages, names[:PREVIEWS]), _time_cards(pages, names[PREVIEWS:][:CARDS])]
        rows.append(_time_marks(pages, names[-ROSTER_UNITS:]))
        on_site.evaluate(FETCH, ["roster.pdf", None])
        return [
            *rows,
            Row("Python's heap, with a roster of 200", "MB", on_site.evaluate(HEAP) / 1e6, None, 300),
        ]


def _time_previews(pages, names: list[str]) -> Row:
    for page in pages:
        page.goto("/")
    times = [
        [page.evaluate(FETCH, [f"?{urlencode({'q': n, 'design': n})}", None]) for page in pages]
        for n in names
    ]
    return Row("A preview", "ms", *map(median, zip(*times, strict=True)), 2.5)


def _time_cards(pages, names: list[str]) -> Row:
    for page in pages:
        _open_list(page, "/", names)
    return Row("100 cards", "ms", *(page.evaluate(FETCH, ["cards.pdf", None]) for page in pages), 2.5)


def _time_marks(pages, names: list[str]) -> Row:
    def mark(page, unit: int) -> float:
        form = {"stamp": page.evaluate(STAMP), "counts": json.dumps({f"{unit}/head": 1})}
        return page.evaluate(FETCH, ["play/mark", form])

    for page in pages:
        _open_list(page, "/roster", names)
    times = [[mark(page, unit) for page in pages] for unit in range(MARKS)]
    return Row("A mark, in a roster of 200", "ms", *map(median, zip(*times, strict=True)), 2.5)


def _open_list(page, path: str, names: list[str]) -> None:
    page.goto(path)
    drop(page, {"list.yaml": json.dumps({"kind": "roster", "units": names})})
    settle(page)


def table(rows: list[Row]) -> str:
    lines = ["| The site | Measured | Beside | Ratio | At most |", "|---" * 5 + "|"]
    for case, unit, site, beside, at_most in rows:
        figure = site / beside if beside else site
        compared = (f"{beside:,.1f} {unit}", f"{figure:.1f}") if beside else ("", "")
        target = f"{at_most:g}{'' if beside else f' {unit}'}{', missed' * (round(figure, 1) > at_most)}"
        lines.append(f"| {' | '.join((case, f'{site:,.1f} {unit}', *compared, target))} |")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("library", type=Path, help="a MegaMek install, or a folder or zip of its designs")
    parser.add_argument("--site", type=Path, help="a site that is already built with that library")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1, help="another seed draws other designs")
    options = parser.parse_args()
    print(table(measure(options.library, options.site, options.runs, options.seed)))


if __name__ == "__main__":
    main()
