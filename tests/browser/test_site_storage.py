"""The site keeps the work: offline, across a restart and an update, and when the storage is full."""

from tests.support.browser import expect, settle
from tests.support.cards import pdf_pages
from tests.support.design_files import zipped
from tests.support.faction_data import write_install
from tests.support.player import ChromiumGlass, Player
from tests.support.site import PATIENCE_MS, stop_worker, visiting, wait_for_page, wait_until_kept
from tests.support.web_browsing import choose_files, click, download, drop, printed, titles
from tests.support.web_rosters import roster_of
from tests.support.web_visitor import TANK, picture_colours, png
from tests.support.workbooks import xlsx

SCOUTS = roster_of("Reeve RVE-4M", {"design": "Tumbril T1", "picture": "mini.png"}, name="Scouts")


def open_scouts(page):
    page.goto("/roster")
    drop(page, {"scouts.yaml": SCOUTS, "tank.blk": TANK, "mini.png": png("red")})


def start_playing(page, host):
    glass = ChromiumGlass(page)
    glass.touch = page.mouse.click
    return Player(glass, f"{host.address}play")


def test_offline_after_a_restart_the_work_is_found_printed_and_played(browser, host, tmp_path):
    with visiting(browser, host, tmp_path / "profile") as page:
        open_scouts(page)
        wait_until_kept(page)
    host.stop()
    with visiting(browser, host, tmp_path / "profile", viewport={"width": 390, "height": 760}) as page:
        player = start_playing(page, host)
        player.go_to("Reeve RVE-4M")
        player.tap("Torso", "4", "Done", "Heat 2")
        settle(page)
        stop_worker(page)
        player.tap("Head", "1", "Done")
        settle(page)
        page.goto("/roster")
        pack = download(page, "Download the pack").path()
        assert "Damaged" in pdf_pages(pack)[0]
        assert picture_colours(pack) == ["red"]
        # None of this was used on the first visit.
        page.goto("/")
        drop(page, {"more.xlsx": xlsx({"Sheet1": [["Design", "Pilot"], ["Sleet Prime", "蒼龍"]]})})
        assert "蒼龍" in printed(page, "Download the list")
        page.goto("/reference")
        assert "Override" in printed(page, "Download PDF")
        player.reload()
        player.go_to("Reeve RVE-4M")
        assert (player.left("Torso"), player.left("Head")) == ([6, 6], [3, 1])


def test_an_update_waits_until_it_is_asked_for_and_keeps_the_work(page, host, sites):
    open_scouts(page)
    page.goto("/library")
    choose_files(
        page, "Choose a zip or files", as_file("own.zip", zipped({"t.blk": TANK.replace("T1", "T2")}))
    )
    wait_until_kept(page)
    host.folder = sites / "stocked"
    page.evaluate("async () => { await (await navigator.serviceWorker.ready).update(); }")
    expect(page.locator("#site-bar")).to_contain_text("A new version", timeout=PATIENCE_MS)

    # The old release is gone from the host, and still whole on the device.
    stop_worker(page)
    other = page.context.new_page()
    other.goto("/?q=gnat+g-1")
    expect(other.locator("#results")).to_contain_text("No design")
    wait_until_kept(other)
    # An open page keeps the old worker awake, which must not hold the new one up.
    with other.expect_event("load", timeout=20_000):
        click(page, "Use it now", "#site-bar")
    wait_for_page(other)
    expect(other.get_by_role("img", name="Gnat G-1")).to_be_visible()
    other.goto("/?q=tumbril+t2")
    expect(other.get_by_role("img", name="Tumbril T2")).to_be_visible()
    other.goto("/roster")
    assert picture_colours(download(other, "Download the pack").path()) == ["red"]
    cached = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url)"
    assert all(
        (sites / "stocked" / url.removeprefix(host.address)).exists() for url in other.evaluate(cached)
    )


def as_file(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def test_full_storage_is_said_and_leaves_the_work_as_it_was(browser, host, tmp_path):
    with visiting(browser, host, tmp_path / "profile") as page:
        open_scouts(page)
    # A browser that has just written goes by the room that it then had.
    with visiting(browser, host, tmp_path / "profile") as page:
        quota = {"origin": page.evaluate("location.origin"), "quotaSize": 1}
        page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
        page.goto("/roster")
        drop(page, {"other.blk": TANK.replace("T1", "T2")})
        expect(page.locator("#trouble")).to_contain_text("storage is full, so that change was not saved")
        page.goto("/roster")
        assert titles(page) == ["Reeve RVE-4M", "Tumbril T1"]
        assert "Tumbril T1" in printed(page, "Download the pack")


def test_a_visitors_megamek_is_kept_on_the_device_until_it_is_removed(page, tmp_path):
    page.goto("/library")
    choose_files(page, "Choose a folder", write_install(tmp_path / "MegaMek"))
    expect(page.locator("#said-folder")).to_contain_text("designs in MegaMek. It has faction data from")
    stop_worker(page)
    page.goto("/?faction=Otter&in_year=3000&kind=mech")
    expect(page.locator("#results b")).to_have_text(["Gnat G-1", "Lynx A", "Lynx Prime"])
    page.goto("/library")
    click(page, "Remove", "#places")
    stop_worker(page)
    page.goto("/?q=gnat")
    expect(page.locator("#results")).to_contain_text("No design")
