"""The three jobs, in real Chromium."""

import pytest

from generator.games.registry import RULESETS
from tests.support.browser import expect, settle
from tests.support.cards import pdf_pages
from tests.support.paths import DESIGNS
from tests.support.web_browsing import (
    choose_files,
    click,
    download,
    open_menu,
    press,
    printed,
    tab_to,
    titles,
)
from tests.support.web_visitor import BAILIFF, TANK, picture_colours, png

MARKUP = '<b>Tom & "Jerry"</b> {{ 7*7 }}'


@pytest.mark.also_on_site
def test_cards_from_the_search(page):
    page.goto("/")
    expect(page.get_by_role("link", name="Add your MegaMek folder")).to_be_visible()
    page.get_by_role("searchbox").press_sequentially("petr")
    card = page.get_by_role("img", name="Petrel PTL-3")
    expect(card).to_be_visible()
    settle(page)

    in_colour = card.inner_html()
    open_menu(page, "Print options")
    page.get_by_label("Black ink").check()
    page.keyboard.press("Escape")
    settle(page)
    assert card.inner_html() != in_colour
    page.get_by_text("How each figure was reached").click()
    expect(page.get_by_role("row").filter(has_text="nose armor")).to_contain_text("62 / 4")

    click(page, "Override space")
    page.get_by_label("Paper").select_option("A4")
    text = printed(page, "Download PDF")
    assert "Petrel PTL-3" in text
    assert "OVERRIDE SPACE" in text


@pytest.mark.also_on_site
def test_cards_from_dropped_files_with_a_broken_one_among_them(page):
    page.goto("/")
    files = page.evaluate_handle(
        """files => {
            const held = new DataTransfer();
            for (const [name, text] of Object.entries(files)) held.items.add(new File([text], name));
            return held;
        }""",
        {"tank.blk": TANK, "empty.mtf": "", "mine.yaml": BAILIFF},
    )
    page.dispatch_event("main", "drop", {"dataTransfer": files})
    expect(page.locator("#said-files .error")).to_be_visible()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    settle(page)
    expect(page.locator("#said-files")).to_contain_text("empty.mtf: The file is empty.")
    expect(page.get_by_role("img", name="Tumbril T1")).to_be_visible()
    text = printed(page, "Download the list")
    assert text.index("Tumbril T1") < text.index("Bailiff RVE-4M")


@pytest.mark.also_on_site
def test_a_squadron_by_keyboard_alone(page):
    page.goto("/squadron")
    tab_to(page, '[id=":squadron"]')
    page.keyboard.type("Shrike Flight")
    tab_to(page, "#q")
    page.keyboard.type("petrel")
    press(page, "Enter")
    expect(page.locator("#remarks")).to_contain_text("no partner")
    press(page, "ArrowDown", "Enter")
    expect(page.locator("#remarks")).not_to_contain_text("no partner")

    tab_to(page, '[id="row-fighters.0"]')
    press(page, "Enter", "Tab")
    page.keyboard.type("Ana Weiß")
    press(page, "Tab", "3", "Tab", "4")
    tab_to(page, '[id$="stores.torpedo"]')
    press(page, "9")
    expect(page.locator('[id="entry-fighters.0"]')).to_contain_text("has 5 missile slots")
    press(page, "Backspace", "1")
    tab_to(page, '[id="fighters.1:status"]')
    press(page, "ArrowDown")
    tab_to(page, "#download")
    with page.expect_download() as started:
        page.keyboard.press("Enter")
    text = " ".join(pdf_pages(started.value.path()))
    assert started.value.suggested_filename == "Shrike Flight.pdf"
    for said in ("Shrike Flight", "Ana Weiß", "Gunnery 3", "Piloting 4", "Torpedo", "In bay", "1 of 2"):
        assert said in text


@pytest.mark.also_on_site
def test_a_roster_is_built_printed_saved_and_reopened(page, tmp_path):
    page.goto("/roster")
    page.get_by_label("Roster name").fill("Łódź Guard")
    click(page, "New force")
    page.locator("#editor").get_by_label("Name").fill("First Lance")
    click(page, "Reeve RVE-4M", "#results")
    page.get_by_label("Pilot", exact=True).fill(MARKUP)
    page.get_by_label("Gunnery").fill("44")
    expect(page.get_by_label("Gunnery")).to_have_accessible_description(
        'error: Reeve RVE-4M: Gunnery cannot be "44". It should be less than or equal to 15.'
    )
    page.get_by_label("Gunnery").fill("2")
    page.get_by_label("Left arm armor").fill("3")
    expect(page.locator(".selected .row")).to_contain_text(MARKUP)

    page.get_by_role("searchbox").fill("lantern")
    click(page, "Lantern", "#results")
    page.locator("#editor summary", has_text="Refits").click()
    page.get_by_label("Special torpedoes").check()
    click(page, "New force")
    click(page, "Lantern", "#list")
    page.get_by_label("Move to").select_option(label="Force 2")
    click(page, "Move there")
    (tmp_path / "tank.blk").write_text(TANK)
    choose_files(page, "Open", tmp_path / "tank.blk")
    expect(page.get_by_role("img", name="Tumbril")).to_be_visible()

    pack = printed(page, "Download the pack")
    for said in ("Łódź Guard", "First Lance", MARKUP, "Damaged; armor", "Special torpedoes", "Tumbril T1"):
        assert said in pack
    assert pack.index("Reeve") < pack.index("Force 2") < pack.index("Lantern")

    open_menu(page, "Export")
    saved = download(page, "cardwright file")
    saved.save_as(tmp_path / saved.suggested_filename)
    click(page, "New", "#top")
    page.goto("/library")
    click(page, "Remove tank.blk")
    click(page, "Remove anyway")
    page.goto("/roster")
    choose_files(page, "Open", tmp_path / "Łódź Guard.yaml")
    assert printed(page, "Download the pack") == pack


@pytest.mark.also_on_site
def test_two_sides_by_keyboard_alone_on_a_phone(page):
    def use(selector):
        tab_to(page, selector)
        press(page, "Enter")

    page.set_viewport_size({"width": 390, "height": 740})
    page.goto("/roster")
    use("#paste summary")
    press(page, "Tab")
    page.keyboard.type("Reeve RVE-4M\nSleet Prime")
    use("#do-paste")
    expect(page.locator("#pasted")).to_have_value("")
    page.reload()
    use("#saved summary")
    use("#shelf-new_side-")
    tab_to(page, "#q")
    page.keyboard.type("whippet")
    press(page, "Enter")
    expect(page.locator("#gap")).to_contain_text("This side is")
    use("#switch-sides")
    assert titles(page) == ["Reeve RVE-4M", "Sleet Prime"]
    use("#more summary")
    tab_to(page, "#download-tablet")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    with page.expect_download() as started:
        page.keyboard.press("Enter")
    assert started.value.suggested_filename == "Unnamed roster vs Unnamed roster.html"
    expect(page.locator("#more summary")).to_be_focused()


@pytest.mark.also_on_site
def test_a_picture_is_chosen_and_one_force_is_printed(page, tmp_path):
    (tmp_path / "mini.png").write_bytes(png("red"))
    page.goto("/roster")
    click(page, "Try the sample campaign")
    click(page, "Redoubt", "#list")
    page.locator("#editor summary", has_text="Picture").click()
    choose_files(page, "Choose a picture", tmp_path / "mini.png")
    expect(page.locator("#pictures image")).not_to_have_count(0)
    open_menu(page, "More")
    page.get_by_label("Armor Platoon").check()
    with page.expect_download() as started:
        page.get_by_role("button", name="Download these").click()
    cards = " ".join(pdf_pages(started.value.path())[1:])
    assert "Redoubt" in cards and "Castellan" not in cards
    assert picture_colours(started.value.path()) == ["red"]


@pytest.mark.also_on_site
def test_a_reload_or_a_closed_tab_loses_no_typing(page):
    page.goto("/roster")
    page.get_by_label("Roster name").press_sequentially("Typed at speed")
    page.reload()
    expect(page.get_by_label("Roster name")).to_have_value("Typed at speed")
    settle(page)

    page.get_by_text("Faction, notes").click()
    page.get_by_label("Notes for the summary").press_sequentially("Then closed")
    other = page.context.new_page()
    page.close(run_before_unload=True)
    for _ in range(50):
        other.goto("/roster")
        if other.get_by_label("Notes for the summary").input_value() == "Then closed":
            break
    expect(other.get_by_label("Notes for the summary")).to_have_value("Then closed")


def test_a_folder_is_added_and_removed(page, tmp_path):
    folder = tmp_path / "MegaMek" / "data" / "mekfiles"
    folder.mkdir(parents=True)
    (folder / "tank.blk").write_text(TANK)
    page.goto("/")
    page.get_by_role("link", name="Add your MegaMek folder").click()
    page.get_by_label("The folder's path").fill(f'"{tmp_path / "MegaMek"}"')
    click(page, "Add folder")
    expect(page.locator("#said-folder")).to_contain_text("Added 1 design")
    page.goto("/?q=tumbril")
    expect(page.get_by_role("img", name="Tumbril T1")).to_be_visible()
    page.goto("/library")
    click(page, "Remove", "#places")
    page.goto("/?q=tumbril")
    expect(page.locator("#results")).to_contain_text("No design")


@pytest.mark.also_on_site
def test_every_view_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto("/squadron")
    choose_files(page, "Open", DESIGNS / "campaign.yaml")
    expect(page.locator("nav [aria-current]")).to_have_text("Roster")
    expect(page.get_by_role("img", name="Summary")).to_be_visible()
    sheets = [f"/reference/{name}" for name in RULESETS]
    for path in ("/", "/squadron", "/roster?at=forces.2.units.0", "/library", "/reference", *sheets):
        page.goto(path)
        settle(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path


@pytest.mark.also_on_site
def test_a_tab_that_is_behind_does_not_type_into_another_unit(page):
    page.goto("/squadron")
    click(page, "Try a sample squadron")
    other = page.context.new_page()
    other.goto("/squadron?at=fighters.0")
    click(other, "Remove")
    second = page.locator('[id="fighters.1:pilot.name"]')
    second.press("X")
    expect(page.locator("#said-list")).to_contain_text("another tab")
    page.keyboard.press("Y")
    settle(page)
    expect(second).to_have_value("Lev Marchetti")


def test_typing_while_the_server_is_away_is_sent_later(page):
    page.goto("/roster")
    page.route("**/edit", lambda route: route.abort(), times=1)
    page.get_by_label("Roster name").fill("Not lost")
    expect(page.locator("#trouble")).to_contain_text("not running")
    click(page, "New force")
    assert "name: Not lost" in page.request.get("/roster.yaml").text()
