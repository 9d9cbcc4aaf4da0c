"""The design editor, the search and the reference sheets, in real Chromium."""

import re

import pytest

from tests.support.browser import expect, settle
from tests.support.cards import pdf_pages
from tests.support.web_visitor import REEVE

PHONE = {"width": 390, "height": 800}


def tab_to(page, selector, key="Tab"):
    for _ in range(120):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {selector}")


def press(page, key):
    page.keyboard.press(key)
    settle(page)


@pytest.mark.also_on_site
def test_a_design_from_the_search_is_refitted_printed_and_reverted(page):
    page.goto("/?q=reeve")
    page.get_by_role("button", name="Customise").click()
    value = page.locator("#design-value")
    published = value.inner_text()

    page.get_by_label("Head", exact=True).fill("-3")
    expect(page.get_by_label("Head", exact=True)).to_have_accessible_description(re.compile("whole number"))
    page.get_by_label("Search weapons and equipment").fill("gauss rifle")
    page.get_by_label("Add to", exact=True).select_option("Right arm")
    page.locator("#found-1").click()
    page.get_by_role("button", name="Add 8 shots").click()
    expect(page.get_by_label("Bins of Gauss Rifle, right arm")).to_have_value("1")
    expect(page.locator("#pictures")).to_contain_text("Gauss Rifle")
    with page.expect_download() as started:
        page.locator("#download").click()
    printed = " ".join(pdf_pages(started.value.path()))
    assert "(custom)" in printed
    assert value.locator("b").inner_text() in printed

    page.get_by_role("button", name="Revert to Reeve").click()
    expect(value).to_have_text(published)


def test_a_refit_and_a_group_by_keyboard_on_a_phone(page):
    page.set_viewport_size(PHONE)
    page.goto("/?q=petrel")
    tab_to(page, "#customise")
    press(page, "Enter")
    expect(page.locator("#designer-title")).to_be_focused()
    tab_to(page, "[id='design:thrust']")
    page.keyboard.type("12")
    tab_to(page, "#q")
    page.keyboard.type("small laser")
    press(page, "Enter")
    expect(page.get_by_label("Number of Small Laser, nose")).to_have_value("1")
    expect(page.get_by_label("Safe thrust")).to_have_value("12")

    tab_to(page, "#design-groups summary")
    for key in ("Enter", "Tab", "Space"):
        press(page, key)
    tab_to(page, "#make-group")
    press(page, "Enter")
    expect(page.locator("#chosen-groups li")).to_have_count(1)
    expect(page.locator("#guns :checked")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    tab_to(page, "#done", "Shift+Tab")
    press(page, "Enter")
    expect(page.locator("#customise")).to_be_focused()


def test_the_search_narrows_by_figures_that_start_out_of_sight(page):
    page.goto("/roster")
    expect(page.get_by_label("Tonnage from")).to_be_hidden()
    page.get_by_text("By Battle Value, year or tonnage").click()
    page.get_by_label("Tonnage from").fill("100000")
    expect(page.locator("#results")).to_contain_text("Tribune")
    expect(page.locator("#results")).not_to_contain_text("Reeve")
    page.get_by_label("Battle Value to").fill("1")
    expect(page.locator("#results")).to_contain_text("Those figures leave out")
    settle(page)
    page.reload()
    expect(page.get_by_label("Tonnage from")).to_be_visible()


def test_a_tank_is_found_on_the_squadron_page_but_cannot_join(page):
    page.goto("/squadron")
    page.get_by_role("searchbox").fill("redoubt")
    expect(page.locator("#results")).to_contain_text("only aerospace fighters can join a squadron")
    page.get_by_role("searchbox").fill("xyzzy")
    expect(page.locator("#results")).to_contain_text("No design has all those words")


def test_two_versions_of_a_design_are_told_apart(page):
    page.goto("/")
    second = {"name": "mine.yaml", "mimeType": "text/plain", "buffer": f"{REEVE}\nomni: yes\n".encode()}
    page.locator("#files").set_input_files(second)
    settle(page)
    page.get_by_role("searchbox").fill("reeve")
    expect(page.locator("#results b small")).to_have_text(["dropped file mine.yaml", "from reeve.yaml"])


def test_a_wide_reference_table_says_that_it_scrolls_and_keeps_its_headings(page):
    page.set_viewport_size(PHONE)
    page.goto("/reference/bfg")
    hints = """[...document.querySelectorAll("table")].map((table) =>
        [table.scrollWidth > table.clientWidth, getComputedStyle(table, "::before").visibility])"""
    page.evaluate("new Promise(requestAnimationFrame)")
    assert {tuple(each) for each in page.evaluate(hints)} == {(True, "visible"), (False, "hidden")}

    shooting = page.locator("section", has=page.locator("table")).first
    shooting.evaluate("section => section.scrollIntoView()")
    gunnery = shooting.locator("table").first
    gunnery.evaluate("table => { table.scrollLeft = table.scrollWidth; }")
    for kept in (shooting.locator("h2").first, gunnery.locator("td").first, gunnery.locator("th").last):
        expect(kept).to_be_in_viewport(ratio=0.95)
