"""The system's Firefox, driven by Mozilla's Marionette."""

import shutil
import socket
from contextlib import contextmanager

import pytest

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
OFFLINE = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
}


def needs_firefox(test):
    """Mark a test. The driver's own packages warn of their imports, and leave their log open."""
    skipped = pytest.mark.skipif(FIREFOX is None, reason="Firefox is not on PATH")
    return skipped(pytest.mark.filterwarnings("ignore")(test))


@contextmanager
def firefox(folder):
    """Start Firefox, which keeps its profile and its downloads in `folder`."""
    marionette = pytest.importorskip("marionette_driver.marionette")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    prefs = OFFLINE | {"browser.download.folderList": 2, "browser.download.dir": str(folder)}
    driver = marionette.Marionette(bin=FIREFOX, port=port, headless=True, prefs=prefs, workspace=str(folder))
    try:
        driver.start_session()
        driver.timeout.implicit = 20
        yield driver
    finally:
        driver.cleanup()
