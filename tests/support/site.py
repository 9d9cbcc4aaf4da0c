"""A built site on a file server of the test's own, below a path as on a shared host."""

from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from tests.support.browser import CHROMIUM, OFFLINE, watching

PATH = "/games/cardwright/"
# Python starts within seconds, but not on a machine that runs other tests too.
PATIENCE_MS = 120_000


class FileHost(ThreadingHTTPServer):
    """Serves `folder`, which may be exchanged for another. `asked` lists every request's path."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.asked = folder, []
        self.address = f"http://127.0.0.1:{self.server_port}{PATH}"

    def stop(self) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address) -> None:
        """A browser that is closed breaks its downloads off."""


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = str(self.server.folder)
        return super().translate_path(path.removeprefix(PATH[:-1]) if path.startswith(PATH) else "/elsewhere")

    def send_head(self):
        # An exchanged folder's files may be no newer.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def log_request(self, *_):
        self.server.asked.append(self.path)

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder: Path) -> Iterator[FileHost]:
    host = FileHost(folder)
    Thread(target=host.serve_forever, daemon=True).start()
    try:
        yield host
    finally:
        host.stop()


@contextmanager
def visiting(browser, host, profile=None, **options):
    """A tab on the site's front page, in an empty profile or in the one that is kept in a folder."""
    if profile:
        launch = browser.browser_type.launch_persistent_context
        context = launch(profile, executable_path=CHROMIUM, args=OFFLINE, **options)
    else:
        context = browser.new_context(**options)
    with context, watching(context, host.address):
        context.set_default_timeout(PATIENCE_MS)
        context.on("page", lambda page: _go_within(page, host.address))
        page = context.new_page()
        page.goto("/")
        yield page


def wait_for_page(page):
    """Wait until the opening screen has given way."""
    page.locator("body:not(.opening, [aria-busy]), #failure:visible").first.wait_for()
    assert not page.locator("body.opening").count(), page.locator("#failure").inner_text()
    page.wait_for_load_state()


def wait_until_kept(page):
    """Wait until all of the site is on the device."""
    page.locator("html[data-kept]").wait_for(state="attached")


def stop_worker(page):
    """End the worker, as a browser may at any moment."""
    session = page.context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")
    session.detach()


def _go_within(page, address):
    """Have `goto` take a path as one within the site, as it does on a server, and wait for Python."""
    goto = page.goto

    def go(url):
        goto(address + url[1:] if url.startswith("/") else url)
        wait_for_page(page)

    page.goto = go
