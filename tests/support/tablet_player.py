"""Someone who plays from a tablet file."""

import json


class Player:
    def __init__(self, page, path):
        self.page = page
        page.goto(path.as_uri())
        page.wait_for_selector("body.live")
        self.game = json.loads(page.locator("#game").text_content())

    def go_to(self, label):
        self.page.get_by_role("button", name="Units").tap()
        self.page.get_by_role("link", name=label, exact=True).first.tap()

    def boxes(self, label):
        """The boxes of the track with this label, on the unit that is shown."""
        numbers = [number for number, track in enumerate(self.game["tracks"]) if track["label"] == label]
        return self.page.locator(", ".join(f'.unit:not([hidden]) [data-track="{n}"] > use' for n in numbers))

    def tap(self, label, index=0):
        self.boxes(label).and_(self.page.locator(f'[data-index="{index}"]')).tap()

    def crossed(self, label):
        return self.boxes(label).and_(self.page.locator(".crossed")).count()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).tap()

    def save(self, name, button="Save roster"):
        with self.page.expect_download() as started:
            self.press(button)
        started.value.save_as(name)
        return name
