"""Safari's engine: WebKitGTK's own browser, driven by its WebDriver on a screen of Xvfb."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

DRIVER, XVFB = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")
HAS_WEBKIT = bool(DRIVER and XVFB)
PATIENCE_SECONDS = 120
# Otherwise the browser's toolbar keeps its window wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }"


class WebKitGlass:
    """As `ChromiumGlass`. WebKitGTK's driver delivers a touch as a press of the mouse."""

    def __init__(self, port):
        self._address, self._opener = f"http://127.0.0.1:{port}/session", build_opener(ProxyHandler({}))
        session = self._send("", {"capabilities": {}})
        self._address += f"/{session['sessionId']}"

    def resize(self, width, height):
        """Give the page this size, whatever room the window's own bars take."""
        bars = self.run("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self._send("/window/rect", {"x": 0, "y": 0, "width": width + bars[0], "height": height + bars[1]})

    def open(self, address):
        self._send("/url", {"url": "about:blank"})
        self._send("/url", {"url": address})

    def run(self, function, *arguments):
        return self._send(
            "/execute/sync", {"script": f"return ({function})(...arguments)", "args": arguments}
        )

    def touch(self, x, y):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y)},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        thumb = {"type": "pointer", "id": "thumb", "parameters": {"pointerType": "touch"}, "actions": steps}
        self._send("/actions", {"actions": [thumb]})

    def close(self):
        self._send("", None, "DELETE")

    def _send(self, path, data, method="POST"):
        body = None if data is None else json.dumps(data).encode()
        try:
            asked = Request(self._address + path, body, method=method)
            with self._opener.open(asked, timeout=PATIENCE_SECONDS) as answer:
                return json.load(answer)["value"]
        except HTTPError as error:
            with error:
                raise RuntimeError(f"WebKit refused {path}: {error.read().decode()}") from None


@contextmanager
def webkit():
    """Start a screen, the driver and a browser, and end them all."""
    if not HAS_WEBKIT:
        raise RuntimeError("WebKitWebDriver or Xvfb is not on PATH")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    xvfb = [XVFB, "-displayfd", "1", "-screen", "0", "1400x1300x24", "-nolisten", "tcp"]
    with _running(xvfb) as screen, TemporaryDirectory() as settings:
        (Path(settings) / "gtk-3.0").mkdir()
        (Path(settings) / "gtk-3.0" / "gtk.css").write_text(NARROW_TOOLBAR)
        display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with _running([DRIVER, f"--port={port}"], {**display, "XDG_CONFIG_HOME": settings}):
            _wait_for_port(port)
            glass = WebKitGlass(port)
            yield glass
            glass.close()


@contextmanager
def _running(command, variables=()):
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(
        command, env=os.environ | dict(variables), start_new_session=True, **output
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def _wait_for_port(port):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.1)
    raise RuntimeError("WebKitWebDriver did not start")
