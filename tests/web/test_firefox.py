"""One job from start to end in the system's Firefox, driven by Mozilla's Marionette."""

import shutil
import socket

import pytest

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
OFFLINE = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
}
pytestmark = [
    pytest.mark.skipif(FIREFOX is None, reason="Firefox is not on PATH"),
    # The driver's own packages warn of their imports, and leave their log open.
    pytest.mark.filterwarnings("ignore"),
]


@pytest.fixture
def firefox(tmp_path):
    marionette = pytest.importorskip("marionette_driver.marionette")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    prefs = OFFLINE | {"browser.download.folderList": 2, "browser.download.dir": str(tmp_path)}
    driver = marionette.Marionette(
        bin=FIREFOX, port=port, headless=True, prefs=prefs, workspace=str(tmp_path)
    )
    try:
        driver.start_session()
        driver.timeout.implicit = 20
        yield driver
    finally:
        driver.cleanup()


def test_a_roster_is_built_tapped_printed_and_reopened(server, firefox):
    def find(selector):
        return firefox.find_element("css selector", f"body:not([aria-busy]) {selector}")

    address, _ = server
    firefox.set_window_rect(width=1400, height=900)
    firefox.navigate(f"{address}roster")
    find('[id=":name"]').send_keys("Foxes")
    find("#q").send_keys("reeve")
    find("#found-1").click()
    find("#to-play").click()
    find('.location[data-mark$="/left_arm"]').click()
    find(".key").click()
    find("#leave").click()
    assert "Damaged" in find("#list .row em").text
    find("#download").click()
    assert "Made Foxes.pdf: 1 card." in find("#said-preview .done").text
    find("#do-clear").click()
    find("#saved summary").click()
    find(".shelf .menu-item").click()
    assert "Damaged" in find("#list .row em").text
