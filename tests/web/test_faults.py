"""Ways in which the page once showed one thing and printed another, or lost work, in real Chromium."""

import re
import shutil

from tests.support import battlescribe_files as made_up
from tests.support.browser import expect, settle
from tests.support.design_files import tank, write, zipped
from tests.support.web_browsing import click, download, drag_from_disk, drop, open_menu, printed, titles
from tests.support.web_visitor import TANK, mul

HEAVIER_TANK = tank("Tumbril", "T1", tons=35)
THREE = "kind: roster\nunits: [Reeve RVE-4M, Whippet WPT-2S, Sleet Prime]"
LANCE = "kind: roster\nforces: [{name: Lance, units: [Reeve RVE-4M]}]"
PROGRAMMERS_WORDS = re.compile(r"`|\s--\w|line \d|cardwright (library|new|stats)|kind:|\(this page\)")


def test_a_dropped_catalogues_ship_is_the_same_in_the_list_the_pdf_and_the_saved_file(page):
    page.goto("/roster")
    drop(page, {"navy.cat": made_up.catalogue(made_up.HERON)})
    expect(page.locator("#said-files")).to_contain_text("Drop Battlefleet Gothic's .gst or .gstz here too")
    drop(page, {"game.gst": made_up.xml("gameSystem", made_up.GAME)})
    click(page, "Heron Class Cruiser", "#results")
    expect(page.locator("#list .row")).to_contain_text("180 points")
    expect(page.locator("#pictures")).to_contain_text("torpedoes", ignore_case=True)
    pack = printed(page, "Download the pack")
    assert "POINTS 180" in pack and "torpedoes" in pack.lower() and "prow nova cannon" not in pack.lower()

    open_menu(page, "Export")
    saved = download(page, "cardwright file").path().read_bytes()
    drop(page, {"saved.yaml": saved})
    assert printed(page, "Download the pack") == pack


def test_a_fleets_warnings_are_in_the_list_while_a_ship_is_open(page):
    page.goto("/roster")
    ships = "{design: Rookery Class Carrier, refits: [orbital_mines], count: 4}"
    drop(page, {"r.yaml": f"kind: roster\nunits: [{ships}]"})
    click(page, "Rookery", "#list")
    expect(page.locator("#side-remarks")).to_contain_text("4 ships carry orbital mines")


def test_a_unit_that_a_mul_destroys_is_lost_in_the_list_the_totals_and_the_pack(page):
    cored = '<location index="1"><armor points="Destroyed" type="Internal"/></location>'
    page.goto("/roster")
    drop(page, {"after.mul": mul(("Whippet WPT-2S", cored), "Reeve RVE-4M")})
    expect(page.locator("#list .row").first).to_contain_text("Destroyed")
    expect(page.locator("#own-side")).to_contain_text("1 unit · 1,230 BV")
    assert "UNITS 1 TONS 55 BATTLE VALUE 1,230" in printed(page, "Download the pack")


def test_a_ruleset_does_not_stick_to_the_next_design(page):
    page.goto("/?q=petrel")
    click(page, "Override space")
    page.get_by_role("searchbox").fill("reeve")
    expect(page.get_by_role("img", name="Reeve RVE-4M")).to_be_visible()
    click(page, "Add to print list")
    expect(page.locator("main .error")).to_have_count(0)
    assert "Reeve RVE-4M" in printed(page, "Download the list")


def test_rules_that_an_entry_cannot_have_are_mended_with_one_click(page):
    page.goto("/")
    drop(page, {"r.yaml": "kind: roster\nunits: [{design: Reeve RVE-4M, rules: override-space}]"})
    expect(page.locator("#list .error")).to_be_visible()
    click(page, "Override", "#above")
    expect(page.locator("main .error")).to_have_count(0)


def test_no_dropped_file_replaces_another(page):
    page.goto("/")
    drop(page, {"lance.zip": zipped({"a/tank.blk": TANK, "b/tank.blk": tank("Dray", "D2")})})
    drop(page, {"lance.zip": zipped({"a/tank.blk": tank("Wain", "W3")})})
    expect(page.locator("#said-files")).to_contain_text("kept as lance.zip/a/tank (2).blk")
    assert titles(page) == ["Tumbril T1", "Dray D2", "Wain W3"]
    click(page, "Undo", "#list")
    assert titles(page) == ["Tumbril T1", "Dray D2"]


def test_a_dropped_folder_gives_both_files_of_one_name_and_an_empty_one_is_answered(page, tmp_path):
    write(tmp_path, {"lance/a/t.blk": TANK, "lance/b/t.blk": tank("Dray", "D2"), "other/readme.md": ""})
    page.goto("/")
    drag_from_disk(page, tmp_path / "lance")
    assert sorted(titles(page)) == ["Dray D2", "Tumbril T1"]
    drag_from_disk(page, tmp_path / "other")
    expect(page.locator("#said-files")).to_contain_text("no design, roster or picture")


def test_a_broken_file_in_a_zip_hides_no_good_design(page):
    page.goto("/roster")
    drop(page, {"r.yaml": THREE})
    drop(page, {"z.zip": zipped({"reeve.yaml": "kind: mech\nname: Reeve\nmodel: RVE-4M", "t.blk": TANK})})
    expect(page.locator("#said-files .error")).to_contain_text("z.zip/reeve.yaml")
    expect(page.locator("#list .error")).to_have_count(0)


def test_a_second_version_leaves_the_listed_one_alone_and_is_found_once(page):
    page.goto("/roster")
    drop(page, {"r.yaml": "kind: roster\nunits: [Tumbril T1]", "old.blk": TANK})
    drop(page, {"new.blk": HEAVIER_TANK})
    expect(page.locator("#said-files")).to_contain_text("another version of Tumbril T1")
    expect(page.locator("#list h2")).to_contain_text("2 units · 65 tons")
    page.get_by_role("searchbox").fill("tumbril")
    expect(page.locator("#results button")).to_have_count(1)


def test_removing_a_file_that_is_in_use_asks_first(page):
    page.goto("/roster")
    drop(page, {"r.yaml": "kind: roster\nname: Haulers\nunits: [Tumbril T1]", "t.blk": TANK})
    click(page, "New", "#top")
    page.goto("/library")
    click(page, "Remove t.blk")
    expect(page.locator("#said-dropped")).to_contain_text("in use by: Haulers")
    click(page, "Remove anyway")
    expect(page.locator("#uploads")).to_contain_text("None yet")


def test_a_seventh_fighter_is_announced_and_each_knows_its_sheet(page):
    page.goto("/squadron")
    drop(page, {"s.yaml": "kind: squadron\nname: Red\nfighters: [{design: Petrel PTL-3, count: 6}]"})
    click(page, "Lammergeier", "#results")
    expect(page.locator("#remarks")).to_contain_text("split into 2 squadrons")
    expect(page.locator("#list h2")).to_contain_text("7 fighters on 2 sheets")
    expect(page.locator("#list .row").last).to_contain_text(re.compile(r"Red 2 #\d"))
    page.get_by_role("searchbox").fill("redoubt")
    expect(page.locator("#results")).to_contain_text("only aerospace fighters")


def test_a_mul_makes_a_squadron_and_two_squadron_files_stay_two(page):
    page.goto("/squadron")
    drop(page, {"wing.mul": mul("Petrel PTL-3", "Reeve RVE-4M", "Petrel PTL-3")})
    expect(page.locator("#said-files")).to_contain_text('under Roster for "Reeve RVE-4M"')
    assert titles(page) == ["Petrel PTL-3"] * 2
    assert "units" not in page.request.get("/roster.yaml").text()

    squadron = "kind: squadron\nname: {}\nfighters: [Lammergeier LMG-7]"
    drop(page, {"a.yaml": squadron.format("Red"), "b.yaml": squadron.format("Blue")})
    expect(page.locator("main .error")).to_have_count(0)
    expect(page.get_by_label("Squadron name")).to_have_value("Red")
    assert page.locator(".shelf b").all_text_contents() == ["wing", "Blue"]


def test_a_designs_own_stores_show_and_stay(page):
    page.goto("/squadron?q=skua")
    click(page, "Skua", "#results")
    click(page, "Skua", "#list")
    stores = page.locator('[id^="fighters.0:stores."]:is(input)')
    own = {each.get_attribute("id"): each.input_value() for each in stores.all() if each.input_value()}
    assert own
    page.locator('[id="fighters.0:stores.bomb"]').fill("1")
    settle(page)
    assert {key: page.locator(f'[id="{key}"]').input_value() for key in own} == own


def test_two_quick_clicks_remove_one_unit_and_move_one_unit(page):
    page.goto("/roster")
    for pause in (0, 300):
        drop(page, {"r.yaml": THREE})
        click(page, "Reeve", "#list")
        # A click has the time at which it was made, however late a busy machine delivers it.
        twice = """async ([id, pause]) => {
            const [first, second] = [1, 2].map(() => new MouseEvent("click", { bubbles: true }));
            document.getElementById(id).dispatchEvent(first);
            await new Promise((done) => setTimeout(done, pause));
            document.getElementById(id).dispatchEvent(second);
        }"""
        page.evaluate(twice, ["do-down", pause])
        settle(page)
        assert titles(page) == ["Whippet WPT-2S", "Sleet Prime", "Reeve RVE-4M"]
        page.evaluate(twice, ["do-remove", pause])
        settle(page)
        assert titles(page) == ["Whippet WPT-2S", "Sleet Prime"]
        expect(page.locator("main .error")).to_have_count(0)
        page.reload()


def test_a_squadron_without_a_name_is_still_a_squadron(page):
    page.goto("/roster")
    click(page, "New squadron")
    page.locator("#editor").get_by_label("Name", exact=True).fill("")
    page.get_by_role("searchbox").fill("petrel")
    click(page, "Petrel", "#results")
    expect(page.locator(".is-squadron .is-unit")).to_have_count(1)
    expect(page.locator("main .error")).to_have_count(0)


def test_a_copied_lance_is_its_own_and_takes_the_file_that_is_opened(page):
    page.goto("/roster")
    drop(page, {"r.yaml": LANCE})
    click(page, "Lance", "#list")
    click(page, "Copy", "#tools")
    drop(page, {"t.blk": TANK})
    assert titles(page) == ["Lance", "Reeve RVE-4M #1", "Lance (2)", "Reeve RVE-4M #2", "Tumbril T1"]
    pack = printed(page, "Download the pack")
    assert "Lance — 1 unit" in pack and "Lance (2) — 2 units" in pack


def test_every_drop_is_answered_in_sight_and_in_plain_words(page):
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto("/roster")
    drops = [
        {"notes.doc": "words"},
        {"z.zip": zipped({"readme.md": "words"})},
        {"t.blk": TANK},
        {"t.blk": TANK},
        {"a.yaml": "name: No kind"},
        {"b.yaml": "kind: mech\nname: B\ntons: heavy", "u.blk": tank("Dray", "D2")},
        {"r.yaml": "kind: roster\nunits: [Qqq, lost.mtf, {design: Reeve RVE-4M, points: many}]"},
    ]
    for files in drops:
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        drop(page, files)
        expect(page.locator("#said-files .messages").first).to_be_in_viewport()
        assert not PROGRAMMERS_WORDS.search(" ".join(page.locator("main .messages").all_inner_texts()))
    expect(page.get_by_role("button", name="3 entries to put right")).to_be_in_viewport()


def test_a_moved_folder_is_not_called_up_to_date(page, tmp_path):
    write(tmp_path / "tanks", {"t.blk": TANK})
    page.goto("/library")
    page.get_by_label("The folder's path").fill(str(tmp_path / "tanks"))
    click(page, "Add folder")
    shutil.move(tmp_path / "tanks", tmp_path / "moved")
    click(page, "Look again")
    expect(page.locator("#places")).to_contain_text("Moved or deleted")
    expect(page.locator("#said-folder")).not_to_contain_text("up to date")
    click(page, "Remove", "#places")
