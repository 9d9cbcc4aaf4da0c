"""Chromium, driven by Playwright. That loads on use, so that tests can be skipped without it."""

import shutil
from contextlib import contextmanager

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
def chromium():
    """Start the system's own Chromium, since Playwright downloads none."""
    from playwright.sync_api import sync_playwright

    if CHROMIUM is None:
        raise RuntimeError("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)


@contextmanager
def watching(context, address):
    """Fail on a script error, on a breach of the page's policy, or on a request that leads elsewhere."""
    faults = []
    context.on("weberror", lambda failure: faults.append(failure.error))
    context.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
    context.on("request", lambda sent: address[:-1] in sent.url or faults.append(sent.url))
    yield
    assert not faults, faults


def settle(page):
    """Wait until every request is answered and the fonts are there."""
    page.locator("body:not([aria-busy])").wait_for()
    page.evaluate("async () => { await document.fonts.ready; }")


def expect(actual, message=None):
    from playwright import sync_api

    return sync_api.expect(actual, message)
