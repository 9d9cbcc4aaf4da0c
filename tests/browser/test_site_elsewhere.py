"""The site in Firefox, and in Safari's engine."""

import os
import time

import pytest

from tests.support.firefox import firefox, needs_firefox
from tests.support.player import Player
from tests.support.site import PATH, PATIENCE_MS
from tests.support.webkit import HAS_WEBKIT, webkit

# Builds a roster, marks a hit, and prints the pack. Any browser's driver can run it.
SMOKE = """() => { (async () => {
  const post = (path, body) => fetch(path, { method: "POST", body });
  const files = new FormData();
  const canvas = new OffscreenCanvas(40, 20);
  canvas.getContext("2d").fillRect(0, 0, 40, 20);
  files.append("files", await canvas.convertToBlob(), "mini.png");
  const roster = { kind: "roster", units: [{ design: "Reeve RVE-4M", picture: "mini.png" }] };
  files.append("files", new Blob([JSON.stringify(roster)]), "r.yaml");
  await post("roster/files", files);
  const { stamp } = await (await fetch("play/game")).json();
  await post("play/mark", new URLSearchParams({ stamp, counts: '{"0/torso": 4}' }));
  const pack = await (await fetch("roster.pdf")).text();
  return [pack.slice(0, 5), pack.includes("/DCTDecode")].join(" ");
})().catch(String).then((result) => (document.body.dataset.smoke = result)) }"""


TYPE_AND_LEAVE = """() => {
  const box = document.getElementById(":name");
  for (box.value of ["S", "Secret"]) box.dispatchEvent(new Event("input", { bubbles: true }));
  location.href = "library";
}"""


def smoke_test(glass, host):
    glass.open(host.address)
    wait_for(glass, "() => document.querySelector('#pictures svg, #failure:not([hidden])') !== null")
    glass.run(SMOKE)
    assert wait_for(glass, "() => document.body.dataset.smoke") == "%PDF- true"
    assert Player(glass, f"{host.address}play").left("Torso") == [6, 6]
    glass.open(f"{host.address}roster")
    wait_for(glass, "() => document.readyState === 'complete' && document.body.matches(':has(.roster)')")
    glass.run(TYPE_AND_LEAVE)
    wait_for(glass, "() => document.querySelector('main.library') !== null")
    glass.open(f"{host.address}roster")
    wait_for(glass, "() => document.getElementById(':name').value === 'Secret'")
    assert all((host.folder / path.removeprefix(PATH)).exists() for path in host.asked if PATH in path)


def wait_for(glass, function):
    deadline, failure = time.monotonic() + PATIENCE_MS / 1000, None
    while time.monotonic() < deadline:
        try:
            if found := glass.run(function):
                return found
        except Exception as error:  # noqa: BLE001 - each driver has its own error for a page that is reloading
            failure = error
        time.sleep(0.3)
    raise AssertionError(function) from failure


@pytest.mark.skipif(not (HAS_WEBKIT or os.environ.get("CI")), reason="WebKitWebDriver or Xvfb is missing")
def test_in_webkit(host):
    with webkit() as glass:
        smoke_test(glass, host)


class FirefoxGlass:
    def __init__(self, driver):
        self.open = driver.navigate
        self.run = lambda function: driver.execute_script(f"return ({function})()", sandbox=None)


@needs_firefox
def test_in_firefox(host, tmp_path):
    with firefox(tmp_path) as driver:
        smoke_test(FirefoxGlass(driver), host)
