"""One job from start to end in the system's Firefox, which Playwright drives by WebDriver BiDi."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.browsing import click, open_menu
from tests.web.tap_support import box_on

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")


@pytest.mark.skipif(FIREFOX is None, reason="Firefox is not on PATH")
def test_a_roster_is_built_tapped_and_printed(server):
    address, _ = server
    with sync_playwright() as playwright:
        page = playwright.firefox.launch(channel="moz-firefox", executable_path=FIREFOX).new_page()
        page.goto(f"{address}roster")
        page.get_by_label("Roster name").press_sequentially("Foxes")
        click(page, "Reeve RVE-4M", "#results")
        box_on(page, "left_arm", 1).click()
        expect(page.locator("#list .row")).to_contain_text("Damaged")
        page.get_by_role("link", name="Download the pack").click()
        expect(page.locator("#said-preview")).to_contain_text("Made Foxes.pdf: 1 card.")
        click(page, "New", "#top")
        open_menu(page, "Saved")
        click(page, "Foxes", ".shelf")
        expect(page.locator("#list .row")).to_contain_text("Damaged")
