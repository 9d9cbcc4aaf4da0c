"""Take the README's picture of the web page, from the bundled samples. It needs Chromium on PATH.

uv run --group browser python -m tools.web_screenshot
"""

import tempfile
from pathlib import Path

from tests.support.browser import chromium, settle
from tests.support.server import serving

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "web.png"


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
