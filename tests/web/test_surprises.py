"""What once surprised a player, done again in Chromium with the clicks that a person makes."""

import json
import re

import pytest

from tests.support.browser import expect, settle
from tests.support.cards import pdf_pages
from tests.support.web_browsing import click, download, drop, open_menu, printed, titles
from tests.support.web_visitor import BAILIFF, TANK

PHONE, LAPTOP = {"width": 390, "height": 740}, {"width": 1280, "height": 800}
REEVE, SLEET, PETREL = "Reeve RVE-4M", "Sleet Prime", "Petrel PTL-3"


def open_list(page, *units, kind="roster", **keys):
    if page.url == "about:blank":
        page.goto(f"/{kind}")
    members = {"fighters" if kind == "squadron" else "units": units} if units else {}
    drop(page, {"list.yaml": json.dumps({"kind": kind, **members, **keys})})


def use_saved(page, name):
    open_menu(page, "Saved")
    click(page, name, "#saved")


def saved_names(page):
    return page.locator(".shelf b").all_text_contents()


def type_in(page, label, text):
    page.get_by_label(re.compile(rf"^\s*{label}\s*(/ \d+)?\s*$")).fill(text)
    settle(page)


def print_some(page):
    with page.expect_download() as started:
        page.get_by_role("button", name="Download these").click()
    return " ".join(pdf_pages(started.value.path())[1:])


def come_back_to(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    settle(page)


def is_in_sight(control):
    """Whether the middle of a control is on the screen, with nothing over it."""
    return control.evaluate(
        """control => {
            const {x, y, width, height} = control.getBoundingClientRect();
            return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
    )


@pytest.fixture
def folder(page, tmp_path):
    """A folder of the library, with a design whose name starts with an apostrophe."""
    designs = tmp_path / "designs"
    designs.mkdir()
    (designs / "tank.blk").write_text(TANK)
    (designs / "odd.yaml").write_text(BAILIFF.replace("Bailiff", "\"'Quoted'\""))
    page.goto("/library")
    page.get_by_label("The folder's path").fill(str(designs))
    click(page, "Add folder")
    yield designs
    origin = {"Origin": page.url.partition("/library")[0].partition("/?")[0].rstrip("/")}
    assert page.request.post("/library/remove", form={"path": str(designs), "sure": "y"}, headers=origin).ok


def test_a_click_on_an_options_words_ticks_it(page):
    open_list(page, forces=[{"name": "First Lance", "units": [REEVE]}])
    for menu, words in (("Print options", "Black ink"), ("More", "First Lance")):
        open_menu(page, menu)
        page.locator(".panel label", has_text=words).click(position={"x": 60, "y": 16}, delay=30)
        settle(page)
        expect(page.get_by_role("checkbox", name=words)).to_be_checked()


def test_a_kept_copy_stays_as_it_was(page):
    open_list(page, SLEET, name="Other")
    open_list(page, REEVE, name="Guard")
    use_saved(page, "Keep a copy")
    use_saved(page, "Guard (copy) 1 unit")
    use_saved(page, "Other 1 unit")
    assert saved_names(page) == ["Guard", "Guard (copy)"]

    use_saved(page, "Guard (copy) 1 unit")
    click(page, REEVE, "#list")
    type_in(page, "Wounds", "2")
    expect(page.locator("#list .row")).to_contain_text("wound")
    use_saved(page, "Guard (copy) 1 unit")
    expect(page.locator("#list .row")).not_to_contain_text("wound")
    assert saved_names(page) == ["Guard (from the copy)", "Other", "Guard", "Guard (copy)"]


def test_the_opponents_file_becomes_the_other_side_with_the_budget(page):
    open_list(page, REEVE, name="Blue", budget=5000)
    use_saved(page, "Start the other side")
    expect(page.get_by_label("Budget", exact=True)).to_have_value("5000")
    open_list(page, SLEET, name="Red")
    expect(page.locator("#other-side")).to_contain_text("Blue")
    expect(page.locator("#own-side")).to_contain_text("of 5,000")
    assert saved_names(page) == ["Blue"]
    open_list(page, PETREL, name="Green")
    expect(page.locator("#said-files")).to_contain_text("Blue is no longer the other side")


def test_each_side_is_compared_with_its_own_copy(page):
    open_list(page, REEVE, name="Blue")
    use_saved(page, "Keep a copy")
    use_saved(page, "Start the other side")
    drop(page, {"bailiff.yaml": BAILIFF, "tank.blk": TANK})
    type_in(page, "Roster name", "Red")
    use_saved(page, "Keep a copy")
    page.get_by_role("link", name="Roster").click()
    click(page, "Bailiff", "#list")
    type_in(page, "Pilot", "Ana")
    open_menu(page, "More")
    for side in ("Red", "Blue"):
        copy = page.locator("#since option", has_text=f"{side} (copy)").text_content()
        page.get_by_label(f"{side}: changed since").select_option(label=copy)
    cards = print_some(page)
    assert "Bailiff" in cards and "Tumbril" not in cards and "Reeve" not in cards


def test_a_choice_of_cards_stays_when_the_lists_change(page):
    open_list(page, name="Blue", forces=[{"name": name, "units": [REEVE]} for name in ("One", "Two")])
    use_saved(page, "Keep a copy")
    open_menu(page, "More")
    (key,) = page.get_by_label("Changed since").select_option(index=1)
    page.get_by_role("checkbox", name="Two").check()
    page.keyboard.press("Escape")
    use_saved(page, "Keep a copy")
    click(page, "Two", "#list")
    click(page, "Up", "#tools")
    open_menu(page, "More")
    expect(page.get_by_label("Changed since")).to_have_value(key)
    expect(page.get_by_role("checkbox", name="Two")).to_be_checked()
    expect(page.get_by_role("checkbox", name="One")).not_to_be_checked()


def test_forces_and_sides_of_one_name_are_picked_apart(page):
    open_list(page, forces=[{"name": "Lance", "units": [REEVE]}])
    open_list(page, forces=[{"name": "Lance", "units": [SLEET]}])
    use_saved(page, "Play against")
    for name, position, wanted, unwanted in (("Lance", 0, "Sleet", "Reeve"), ("roster", 1, "Reeve", "Sleet")):
        open_menu(page, "More")
        tick = page.get_by_role("checkbox", name=name).nth(position)
        tick.check()
        cards = print_some(page)
        assert wanted in cards and unwanted not in cards
        settle(page)
        page.reload()


def test_designs_dropped_with_a_list_join_it_or_are_named(page):
    files = {"tank.blk": TANK, "bailiff.yaml": BAILIFF, "list.csv": f"Design\n{SLEET}\n"}
    page.goto("/")
    drop(page, files)
    assert titles(page) == [SLEET, "Tumbril T1", "Bailiff RVE-4M"]
    page.goto("/roster")
    drop(page, files)
    expect(page.locator("#said-files .warning")).to_contain_text('"tank.blk"')


def test_one_designs_rules_do_not_pass_to_the_next(page):
    page.goto("/")
    click(page, PETREL, "#results")
    click(page, "Override space")
    click(page, "Add to print list")
    click(page, "Lammergeier", "#results")
    expect(page.get_by_role("button", name="Override", exact=True)).to_have_attribute("aria-pressed", "true")
    click(page, "Add to print list")
    assert ["Override space" in row for row in page.locator("#list .row").all_inner_texts()] == [True, False]
    page.locator("#whole-list").get_by_label("Rules").select_option("override")
    click(page, "Use it for all")
    assert "OVERRIDE SPACE" not in printed(page, "Download the list")


def test_customising_a_listed_design_makes_one_entry_that_undo_leaves(page):
    page.goto("/")
    click(page, REEVE, "#results")
    click(page, "Add to print list")
    click(page, "Customise")
    for undo in page.get_by_role("button", name="Undo").all():
        expect(undo).to_be_disabled()
    page.locator("#designer").get_by_label("Walk").fill("3")
    expect(page.locator(".standing")).to_contain_text("(custom)")
    click(page, "Undo", "#designer")
    expect(page.locator("#designer").get_by_role("button", name="Undo")).to_be_disabled()
    click(page, "Done")
    assert titles(page) == [REEVE]


def test_a_customised_design_is_found_again_and_is_custom_only_once(page):
    page.goto("/")
    click(page, REEVE, "#results")
    click(page, "Customise")
    page.locator("#designer").get_by_label("Walk").fill("3")
    expect(page.locator(".standing")).to_contain_text("(custom)")
    design = download(page, "Download the design").path().read_text("utf-8")
    page.get_by_role("link", name="Roster").click()
    page.get_by_role("searchbox").fill("custom")
    click(page, f"{REEVE} (custom)", "#results")
    assert titles(page) == [f"{REEVE} (custom)"]

    drop(page, {"mine.yaml": design})
    click(page, "Customise", "#tools")
    page.locator("#designer").get_by_label("Walk").fill("2")
    expect(page.locator(".standing")).to_contain_text(f"{REEVE} (custom 2)")


def test_the_editor_keeps_its_unit_when_another_tab_moves_it(page):
    open_list(page, REEVE, SLEET, PETREL)
    click(page, SLEET, "#list")
    click(page, "Customise")
    other = page.context.new_page()
    other.goto("/roster?at=units.0")
    click(other, "Remove", "#tools")
    come_back_to(page)
    expect(page.locator(".standing")).to_contain_text(SLEET)
    other.goto("/roster?at=units.0")
    click(other, "Remove", "#tools")
    come_back_to(page)
    expect(page.locator("#said-list")).to_contain_text("The editor is closed")


def test_a_warning_stands_above_the_sheet_that_it_is_about(page):
    skilled = {"design": PETREL, "pilot": {"gunnery": 4}}
    open_list(
        page, *[skilled] * 4, *[{**skilled, "design": "Lammergeier LMG-7"}] * 2, PETREL, kind="squadron"
    )
    warning = page.locator("#preview .warning li", has_text="fighter #3")
    expect(warning).to_contain_text("Squadron 2")
    assert warning.bounding_box()["y"] > page.locator(".face").first.bounding_box()["y"]


def test_a_reserve_has_no_number_and_shows_its_own_card(page):
    open_list(page, PETREL, {"design": PETREL, "pilot": "Ana Bench"}, kind="squadron")
    page.get_by_label("Status").last.select_option("Reserve")
    settle(page)
    expect(page.locator("#list .row", has_text="#1")).to_have_count(1)
    page.locator("#list .row").last.click()
    expect(page.locator("#pictures")).to_contain_text("Ana Bench")


def test_a_destroyed_fighter_leaves_room_for_another(page):
    dead = {"design": PETREL, "pilot": {"hits": 6}}
    open_list(page, dead, {"design": PETREL, "count": 5}, kind="squadron")
    click(page, PETREL, "#results")
    expect(page.locator(".face")).to_have_count(1)
    expect(page.locator("#remarks")).to_be_empty()
    expect(page.get_by_label("Status").first.locator("option:checked")).to_have_text("Destroyed")


def test_bombs_that_were_dropped_can_be_cleared(page):
    open_list(page, {"design": PETREL, "stores": {"bomb": 3}, "damage": {"fired": {"bomb": 2}}})
    click(page, PETREL, "#list")
    expect(page.locator("main .error")).to_have_count(0)
    for left in ("1", ""):
        page.locator('input[id$="stores.bomb"]').fill(left)
        settle(page)
        expect(page.locator("main .error")).to_have_count(0)
    assert "fired" not in page.request.get("/roster.yaml").text()


def test_removing_a_folder_that_is_in_use_asks_first(page, folder):
    page.get_by_role("link", name="Cards").click()
    click(page, "Tumbril", "#results")
    click(page, "Add to print list")
    page.get_by_role("link", name="Library").click()
    click(page, "Remove", "#places")
    expect(page.locator("main .warning")).to_contain_text("in use by: The print list")
    click(page, "Remove anyway")
    expect(page.locator("#places")).not_to_contain_text(str(folder))


def test_a_full_size_card_among_compact_ones_is_named(page):
    open_list(page, REEVE, {"design": PETREL, "rules": "override-space"})
    open_menu(page, "Print options")
    page.get_by_role("combobox", name="Size").last.select_option("compact")
    download(page, "Download the pack")
    expect(page.locator("#said-preview .warning")).to_contain_text(f"units like {PETREL}")


def test_a_range_that_is_no_figure_is_refused(page):
    page.goto("/")
    page.get_by_text("By Battle Value").click()
    type_in(page, "Battle Value to", "-5")
    expect(page.locator("#results")).to_contain_text("Battle Value cannot be “-5”")
    type_in(page, "Battle Value to", "9,000")
    expect(page.locator("#results")).to_contain_text(REEVE)


def test_text_named_as_a_picture_is_refused(page):
    page.goto("/roster")
    drop(page, {"fake.png": "Just words"})
    expect(page.locator("#said-files .error")).to_contain_text("fake.png: This file is not a picture")
    expect(page.locator("#said-files")).not_to_contain_text("Kept")


def test_bringing_a_wreck_back_keeps_its_notes_and_leaves_other_wrecks(page):
    wreck = {"design": REEVE, "status": "destroyed", "damage": {"left_arm": 2, "notes": "Owes a paint job"}}
    open_list(page, wreck | {"pilot": {"name": "Ana", "hits": 6}}, wreck)
    click(page, REEVE, "#list")
    click(page, "Bring back, undamaged")
    expect(page.get_by_label("Notes on the damage")).to_have_value("Owes a paint job")
    expect(page.locator("#said-tools")).to_contain_text("Ana was killed")
    expect(page.locator("#list .row", has_text="Destroyed")).to_have_count(1)


def test_the_summary_gives_no_advice_for_the_command_line(page):
    open_list(page, REEVE, "Zzyzx Q-1")
    pack = printed(page, "Download the pack")
    assert "Zzyzx" in pack and "cardwright library" not in pack and "(this page)" not in pack


def test_gothic_ships_show_their_points_and_a_row_leaves_out_its_losses(page):
    escort = {"design": "Gimlet Class Destroyer"}
    open_list(page, {"squadron": "Pack", "ships": [escort, escort, escort | {"status": "destroyed"}]})
    expect(page.locator("#list .row").first).to_contain_text("2 ships (1 lost) · 70 points")
    page.get_by_role("searchbox").fill("gimlet")
    expect(page.locator("#results button")).to_contain_text(["35 points"])


def test_a_campaigns_units_and_the_menus_actions_are_in_sight(page):
    page.set_viewport_size(LAPTOP)
    lances = [{"name": f"Lance {number}", "units": [REEVE] * 2} for number in range(20)]
    notes = "Campaign date: 3025-04-08.\nSkills are as MekHQ has them.\nThe dead are left out."
    open_list(page, notes=notes, forces=[{"name": "First Company", "forces": lances}])
    assert is_in_sight(page.locator("#list .row", has_text=REEVE).nth(1))
    for _ in range(10):
        page.request.post(
            "/roster/shelf", form={"do": "copy"}, headers={"Origin": page.url.split("/roster")[0]}
        )
    page.reload()
    for menu, action in (("Saved", "Start the other side"), ("More", "Download these")):
        open_menu(page, menu)
        assert is_in_sight(page.get_by_role("button", name=action))
    first, second = (page.get_by_role("checkbox", name=f"Lance {n}").bounding_box() for n in (18, 19))
    assert first["x"] == second["x"]
    page.get_by_role("checkbox", name="Lance 19").check()
    assert is_in_sight(page.get_by_role("button", name="Download these"))


def test_adding_to_the_print_list_is_answered_on_a_phone(page):
    page.set_viewport_size(PHONE)
    page.goto("/")
    click(page, "Add to print list")
    assert is_in_sight(page.get_by_text("The print list has 1 unit."))


def test_the_reference_tab_has_paper_and_ink(page):
    page.goto("/reference")
    page.get_by_label("Paper").select_option("A4")
    page.get_by_text("Black ink").click()
    settle(page)
    expect(page.get_by_role("heading", name="Reference sheets")).to_be_visible()
    assert "595.28pt" in page.request.get("/reference/bfg").text()
    page.get_by_role("link", name="Cards").click()
    expect(page.locator("#print-options summary")).to_contain_text("Black ink")


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_blast_gauge_is_whole(page, screen):
    page.set_viewport_size(screen)
    page.goto("/reference")
    page.get_by_role("link", name="Read Air Strike").click()
    section = page.locator("section", has_text="Blast gauges and direction dial")
    room, gauge = section.bounding_box(), section.locator("svg").bounding_box()
    assert room["x"] <= gauge["x"] and gauge["x"] + gauge["width"] <= room["x"] + room["width"] + 1


def test_the_page_opens_on_a_welcome_and_sorts_by_letters(page, folder):
    page.get_by_role("link", name="Cards").click()
    names = page.locator("#results b").all_text_contents()
    assert names.index("Castellan CSN-9A") < names.index("'Quoted' RVE-4M") < names.index(REEVE)
    expect(page.locator("#welcome")).to_contain_text("sample card")
    click(page, "Try the sample campaign")
    expect(page.get_by_role("img", name="Summary")).to_be_visible()
    page.goto("/library")


def test_backs_are_moved_or_folded_as_the_command_does_it(page, cardwright, tmp_path):
    def is_as_command(*options):
        assert cardwright("cards", REEVE, *options, "-o", "card.pdf").code == 0
        return download(page, "Download PDF").path().read_bytes() == (tmp_path / "card.pdf").read_bytes()

    page.goto("/?q=reeve")
    open_menu(page, "Print options")
    page.get_by_text("for printing on both sides").click()
    page.get_by_label("Sideways").select_option(label="1.5 mm right")
    page.get_by_label("Up or down").select_option(label="2 mm up")
    assert is_as_command("--backs", "--back-offset", "1.5,-2")
    open_menu(page, "Print options")
    page.get_by_text("to fold under").click()
    expect(page.get_by_label("for printing on both sides")).not_to_be_checked()
    expect(page.get_by_label("Sideways")).to_have_count(0)
    assert is_as_command("--fold")


def test_the_results_stay_under_the_pointer_as_units_are_added(page):
    page.goto("/roster")
    result = page.locator("#found-1")
    before = result.bounding_box()
    for _ in range(6):
        result.click()
        settle(page)
        assert result.bounding_box()["y"] == pytest.approx(before["y"], abs=1)
    click(page, "spare pilots and repairs")
    expect(page.get_by_role("button", name="Add a spare pilot")).to_be_visible()
