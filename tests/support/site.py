"""A built site on a file server of the test's own, below a path as on a shared host."""

from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

PATH = "/games/cardwright/"
# Python starts within seconds, but not on a machine that runs other tests too.
PATIENCE_MS = 180_000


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
        self.server.asked.append(path)
        return super().translate_path(path.removeprefix(PATH[:-1]) if path.startswith(PATH) else "/elsewhere")

    def send_head(self):
        # An exchanged folder's files may be no newer.
        del self.headers["If-Modified-Since"]
        return super().send_head()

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


def visit(page, address):
    """Go to an address of the site, and wait until the opening screen has given way."""
    page.goto(address, timeout=PATIENCE_MS)
    page.locator("body:not(.opening, [aria-busy]), #failure:visible").first.wait_for(timeout=PATIENCE_MS)
    assert not page.locator("body.opening").count(), page.locator("#failure").inner_text()


def wait_until_kept(page):
    """Wait until all of the site is on the device."""
    page.locator("html.kept").wait_for(state="attached", timeout=PATIENCE_MS)
