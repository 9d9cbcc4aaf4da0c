"""Coming to the site: its opening screen, a bookmark, and a link that holds a force."""

import pytest

from tests.support.browser import expect, settle
from tests.support.player import ChromiumGlass, Player
from tests.support.site import PATIENCE_MS, visiting, wait_for_page
from tests.support.web_browsing import click, drop, open_menu, titles
from tests.support.web_rosters import roster_of

LANCES = [{"name": "First", "units": ["Reeve RVE-4M"]}, {"name": "Second", "units": ["Sleet Prime"]}]


def test_what_is_typed_while_python_starts_is_searched_for(browser, host):
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.goto(f"{host.address}roster")
        page.get_by_role("searchbox").fill("petrel")
        expect(page.get_by_role("progressbar")).to_be_visible()
        wait_for_page(page)
        assert page.url.startswith(f"{host.address}roster?q=petrel")
        expect(page.locator("#results b")).to_have_text(["Petrel PTL-3"])
        session = context.new_cdp_session(page)
        assert session.send("Page.getAppManifest")["errors"] == []


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("delete Navigator.prototype.serviceWorker", "This browser cannot run cardwright"),
        ("navigator.serviceWorker.register = () => Promise.reject()", "Allow this site to keep data"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_so(browser, host, script, said):
    with browser.new_context() as context:
        context.add_init_script(script)
        page = context.new_page()
        page.goto(host.address)
        expect(page.get_by_role("alert")).to_contain_text(said)


def test_a_lance_is_handed_out_in_a_link_and_comes_back_marked(browser, page, host):
    def share(tab, force):
        open_menu(tab, "Export")
        tab.get_by_role("link", name="Link and QR code").click()
        tab.get_by_role("link", name=force).click()
        expect(tab.get_by_role("heading", name="Share Second")).to_be_visible()
        expect(tab.locator("#qr-code svg")).to_be_visible()
        return tab.get_by_label("The link", exact=True).input_value()

    page.goto("/roster")
    drop(page, {"r.yaml": roster_of(forces=LANCES, name="Company")})
    link = share(page, "Second")
    with visiting(browser, host, viewport={"width": 390, "height": 760}) as phone:
        phone.goto(link)
        expect(phone.locator("#said-files")).to_contain_text("Opened Second", timeout=PATIENCE_MS)
        assert titles(phone) == ["Second", "Sleet Prime"]
        glass = ChromiumGlass(phone)
        glass.touch = phone.mouse.click
        Player(glass, f"{host.address}play").tap("Torso", "4")
        settle(phone)
        phone.goto("/roster")
        marked = share(phone, "The whole roster")
    page.goto("/roster")
    page.get_by_text("Paste a list").click()
    page.locator("#pasted").fill(f"Here it is: {marked}")
    click(page, "Add these")
    click(page, "Update it in Company")
    assert titles(page) == ["First", "Reeve RVE-4M", "Second", "Sleet Prime"]
    expect(page.locator("#list .row").last).to_contain_text("Damaged")
    assert not [path for path in host.asked if "roster=" in path]
