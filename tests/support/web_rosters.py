"""Opening a roster in the browser, and finding the boxes of its card."""

import json

from tests.support.browser import settle


def roster_of(*units, **keys):
    return json.dumps({"kind": "roster", "units": units, **keys})


def open_roster(page, text, name="r.yaml", at="units.0"):
    page.goto("/roster")
    page.locator("#files").set_input_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})
    page.locator("#list .row").first.wait_for()
    page.goto(f"/roster?at={at}")
    settle(page)


def crosses(page, track):
    return page.locator(f'[data-track="{track}"] > .crossed')


def stored_units(server):
    _, home = server
    return json.loads((home / "work" / "work.json").read_text("utf-8"))["drafts"]["roster"]["units"]
