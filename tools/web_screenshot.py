"""Take the README's picture of the web page, from the bundled samples. It needs Chromium on PATH.

uv run --group browser python -m tools.web_screenshot
"""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from benchmarks.web import serving

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "web.png"
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--no-first-run",
    "--no-proxy-server",
]


@contextmanager
def chromium() -> Iterator["Browser"]:
    """The system's own: Playwright downloads none."""
    from playwright.sync_api import sync_playwright

    if CHROMIUM is None:
        raise RuntimeError("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)


def settle(page: "Page") -> None:
    """Wait until every request is answered and the fonts are there."""
    page.locator("body:not([aria-busy])").wait_for()
    page.evaluate("async () => { await document.fonts.ready; }")


def main() -> None:
    with tempfile.TemporaryDirectory() as home, serving(Path(home)) as address, chromium() as browser:
        page = browser.new_page(viewport={"width": 1400, "height": 860})
        page.goto(f"{address}roster")
        page.get_by_role("button", name="Try the sample campaign").click()
        page.locator("#list").get_by_role("button", name="Aurochs").click()
        settle(page)
        page.locator("#list").evaluate("list => list.scrollIntoView()")
        page.mouse.move(0, 0)
        page.screenshot(path=PICTURE)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    main()
