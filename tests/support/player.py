"""Someone who uses the play screen with a thumb, in any browser."""

import json
import time
from pathlib import Path

FINGER, PATIENCE_SECONDS = 44, 30
# Gives the middle of the last control on show with this name, once it is scrolled into sight.
AIM = """(selector, name) => {
  const nameOf = (each) => each.getAttribute("aria-label") ?? each.textContent.trim();
  const isMeant = (each) => name === null || nameOf(each) === name || nameOf(each).startsWith(`${name}: `);
  const isShown = (each) => each.getBoundingClientRect().width > 0;
  const found = [...document.querySelectorAll(selector)].filter(isMeant).filter(isShown);
  const control = found.findLast((each) => nameOf(each) === name) ?? found.at(-1);
  if (!control) return null;
  control.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const hit = document.elementFromPoint(x + width / 2, y + height / 2);
  return { x: x + width / 2, y: y + height / 2, isCovered: !control.contains(hit) };
}"""
SMALL_TARGETS = """(finger) => [...document.querySelectorAll("button, a")].flatMap((control) => {
  const { width, height } = control.getBoundingClientRect();
  return width && Math.min(width, height) < finger - 0.1 ? [`${control.textContent} ${width}×${height}`] : [];
})"""
OVERFLOWS = """() => ["middle", "dock", "pad", "foot"].filter((id) => {
  const part = document.getElementById(id);
  return part.scrollWidth > part.clientWidth + 1;
})"""
# WebDriver has no downloads, so the file is taken as the page hands it to the browser.
CATCH_FILE = """() => {
  window.savedFile = null;
  URL.createObjectURL = (blob) => (blob.text().then((text) => (window.savedFile = text)), "#saved");
  HTMLAnchorElement.prototype.click = () => {};
}"""


class ChromiumGlass:
    """A touch screen: it opens an address, runs a function, and takes a touch."""

    def __init__(self, page):
        self.page = page

    def open(self, address):
        self.page.goto("about:blank")
        self.page.goto(address)

    def run(self, function, *arguments):
        return self.page.evaluate(f"(given) => ({function})(...given)", list(arguments))

    def touch(self, x, y):
        self.page.touchscreen.tap(x, y)


class Player:
    """Counts its taps. Each fails if its control is covered, or if any on the screen is under a finger."""

    def __init__(self, glass, address):
        self.glass, self.taps = glass, 0
        self.address = address.resolve().as_uri() if isinstance(address, Path) else address
        self.reload()

    def reload(self):
        self.glass.open(self.address)
        self.wait_for("() => document.body.matches('.live') && document.fonts.status === 'loaded'")

    def wait_for(self, function, *arguments):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := self.glass.run(function, *arguments)):
            assert time.monotonic() < deadline, (function[:60], arguments)
            time.sleep(0.03)
        return found

    def settle(self):
        self.wait_for("() => !document.body.hasAttribute('aria-busy')")

    def tap(self, *names, within="body"):
        """Tap buttons by their names. A name such as "Front: 9 armor left" may end at its colon."""
        for name in names:
            self._touch(f"{within} button", name)

    def tap_mark(self, key):
        """Tap the first box of a track in the open sheet."""
        self._touch(f'#pad [data-mark$="/{key}"]:first-child', None)

    def tap_card(self, key, index=0):
        """Tap a pip or a box of the card itself."""
        self.settle()
        self._touch(f'#paper [data-track$="{key}"] > [data-index="{index}"]', None)

    def go_to(self, label):
        self.tap(label, within="#tabs")

    def count_taps(self, *names):
        before = self.taps
        self.tap(*names)
        return self.taps - before

    def read(self, selector):
        script = "(selector) => [...document.querySelectorAll(selector)].map((each) => each.innerText)"
        return " ".join(" ".join(self.glass.run(script, selector)).split())

    def left(self, location):
        """What a location's tile says is left of it."""
        script = "() => [...document.querySelectorAll('.location')].map((each) => each.ariaLabel)"
        said = next(each for each in self.glass.run(script) if each.startswith(f"{location}: "))
        return [int(word) for word in said.partition(": ")[2].split() if word.isdecimal()]

    def check_fit(self):
        assert not (small := self.glass.run(SMALL_TARGETS, FINGER)), small
        assert not (too_wide := self.glass.run(OVERFLOWS)), too_wide

    def save(self, name, button="Save roster"):
        """Save a tablet file's roster under this name."""
        self.glass.run(CATCH_FILE)
        if self.glass.run(AIM, "#list[aria-expanded=false]", None):
            self.tap("Units")
        self.tap(button)
        Path(name).write_text(self.wait_for("() => window.savedFile"), "utf-8")
        return name

    @property
    def game(self):
        return json.loads(self.glass.run("() => document.getElementById('game').textContent"))

    def _touch(self, selector, name):
        aim = self.wait_for(AIM, selector, name)
        assert not aim["isCovered"], (selector, name)
        self.glass.touch(aim["x"], aim["y"])
        self.taps += 1
        self.check_fit()
