import pytest

from tests.support.browser import settle
from tests.support.cards import pdf_pages
from tests.support.faction_data import DATA, write_install
from tests.support.server import serving
from tests.support.web_browsing import click, titles
from tests.support.web_visitor import Visitor, words

FORM = {"faction": "Amber March", "year": "3000", "skills": "regular"}


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    return write_install(tmp_path_factory.mktemp("megamek"))


@pytest.fixture
def visitor(install):
    return Visitor([install])


def generate(visitor, **form):
    return visitor.post("/roster/generate", **FORM | form)


def redraw(visitor, do="redraw", **form):
    return visitor.post(
        "/roster/redraw", do=do, revision=visitor.state.store.load().revisions["roster"], **form
    )


def lance_of(visitor):
    return visitor.saved()["forces"][0]["units"]


def first_design(page):
    """The first unit of a company, without the number that tells it from its twins."""
    return titles(page)[2].partition(" #")[0]


def total_of(page):
    return int(words(page, "#own-side span")[0].split(" · ")[1].split()[0].replace(",", ""))


@pytest.mark.parametrize(
    ("asked", "found"),
    [
        ({"faction": "Otter", "in_year": 3000, "kind": "mech"}, ["Gnat G-1", "Lynx A", "Lynx Prime"]),
        ({"q": "gnat", "in_year": 3000}, ["Gnat G-1", "Gnat G-2"]),
        ({"q": "gnat", "tech": "clan"}, ["Those filters leave out the 3 designs found. Clear some."]),
        ({"faction": "Otter"}, ["A faction needs a year. Give the year of your game, such as 3025."]),
    ],
)
def test_the_search_has_filters(visitor, asked, found):
    assert words(visitor.get("/cards/search", **asked), "#results b, #results .hint") == found


def test_the_other_side_is_generated_in_one_step_and_a_second_try_takes_its_place(visitor):
    visitor.drop("roster", {"Ours.txt": "4x Ibex I-1"})
    for _ in range(2):
        page = generate(visitor)
        assert words(page, "#tally b") == ["Amber March, 3000", "Ours"]
        assert 3960 <= total_of(page) <= 4040
    assert [kept.name for kept in visitor.state.store.load().shelf.values()] == ["Ours"]


def test_a_side_with_no_name_is_called_the_same_on_the_summary_as_on_the_page(visitor):
    visitor.drop("roster", {"r.yaml": "kind: roster\nunits: [Ibex I-1]"})
    assert words(generate(visitor), "#tally b") == ["Amber March, 3000", "Unnamed roster"]
    assert "Amber March, 3000 vs Unnamed roster" in pdf_pages(visitor.file("/roster.pdf"))[0]


def test_an_equipment_rating_can_be_chosen(visitor):
    assert 'name="rating"' in str(visitor.get("/roster"))
    generate(visitor, rating=" a ")
    assert visitor.saved()["notes"][-1].endswith("equipment rating A.")


def test_a_filter_alone_is_a_search(visitor):
    visitor.drop("roster", {"Ours.txt": "Ibex I-1\n" * 5})
    assert words(visitor.get("/roster", tech="clan"), "#results:not([hidden]) b")


def test_a_roster_of_ones_own_is_never_replaced(visitor):
    visitor.drop("roster", {"Ours.txt": "4x Ibex I-1"})
    generate(visitor)
    visitor.shelf("open", "Ours")
    assert words(generate(visitor, faction="BL"), "#tally b") == ["Blue League, 3000", "Ours"]


def test_kept_units_stay_and_the_rest_meet_the_budget_on_the_same_terms(visitor):
    generate(visitor, formation="lance", skills="elite", value="6,500")
    visitor.set("roster", "forces.0.units.0", "pilot.name", "Ana")
    visitor.set("roster", "forces.0.units.1", "pilot.name", "Ben")
    kept = lance_of(visitor)[0]
    page = redraw(visitor, **{"keep-forces.0.units.0": "on"})
    first, *others = lance_of(visitor)
    assert first == kept
    assert [set(unit["pilot"]) for unit in others] == [{"gunnery", "piloting"}] * 3
    assert {unit["pilot"]["gunnery"] for unit in others} <= {"1", "2", "3"}
    assert 6370 <= total_of(page) <= 6500
    assert visitor.saved()["notes"] == ["Generated with elite crews and equipment rating C."]


def test_a_squadron_is_drawn_again_in_pairs(visitor):
    generate(visitor, formation="squadron")
    redraw(visitor)
    names = [fighter["design"] for fighter in visitor.saved()["units"][0]["fighters"]]
    assert (len(names), names[::2]) == (6, names[1::2])


def test_a_unit_is_swapped_for_another_of_the_faction_and_keeps_its_pilot(visitor):
    listed = (
        "kind: roster\nfaction: BL\nyear: 3000\nunits: [{design: Ibex I-1, pilot: Ana, damage: {heat: 2}}]"
    )
    visitor.drop("roster", {"a.yaml": listed})
    offered = words(visitor.get("/roster", at="units.0", swap="units.0"), "#swaps button")
    assert offered == ["Gnat G-1 55 t · BV 400 (−610)", "Ox O-1 55 t · BV 1,600 (+590)"]
    redraw(visitor, "swap", at="units.0", design="Ox O-1")
    assert visitor.saved()["units"] == [{"design": "Ox O-1", "pilot": {"name": "Ana"}}]


@pytest.mark.parametrize(
    ("form", "said"),
    [
        ({"faction": "Ambr March"}, 'Did you mean "Amber March"'),
        ({"faction": "<b>zzz"}, '"<b>zzz". Type a part of its name'),
        ({"year": "soon"}, "needs a faction and a year"),
        ({"rating": "Keshik"}, "from the worst to the best, are: F, D, C, B, A"),
        ({"value": "lots"}, "not a Battle Value"),
        ({"formation": "horde"}, "not one of the choices"),
        ({"formation": "lance", "value": "99999"}, "from 1,376 to 8,448"),
    ],
)
def test_a_request_that_cannot_be_met_says_why_and_changes_nothing(visitor, form, said):
    visitor.drop("roster", {"Ours.txt": "4x Ibex I-1"})
    before = visitor.saved()
    assert said in words(generate(visitor, **form), "#said-generate .error")[0]
    assert visitor.saved() == before


def test_a_kept_fighter_keeps_its_wingmate_and_the_rest_are_still_pairs(visitor):
    generate(visitor, formation="squadron")
    for _ in range(6):
        redraw(visitor, **{"keep-units.0.fighters.0": "on"})
        names = [each["design"] for each in visitor.saved()["units"][0]["fighters"]]
        assert names[::2] == names[1::2]


def test_a_broken_list_of_factions_is_named_as_the_cause(tmp_path):
    visitor = Visitor([write_install(tmp_path, DATA | {"forcegenerator/factions.xml": "<factions"})])
    assert "not valid XML" in words(generate(visitor), "#said-generate .error")[0]


def test_without_the_data_the_page_says_where_it_comes_from():
    visitor = Visitor()
    assert "comes with MegaMek" in words(generate(visitor), "#said-generate .error")[0]
    assert visitor.get("/factions").select("option") == []


@pytest.mark.parametrize("width", [390, 1300])
def test_a_side_is_generated_kept_and_swapped_in_a_browser(browser, install, tmp_path, width):
    with (
        serving(tmp_path / "home", "--library", str(install)) as address,
        browser.new_context(base_url=address, viewport={"width": width, "height": 850}) as context,
    ):
        page = context.new_page()
        page.goto("/roster")
        page.get_by_text("Generate a force").click()
        form = page.locator("#generate-form")
        form.get_by_label("Faction").fill("Amber March")
        page.wait_for_selector("#factions option[value='Blue League']", state="attached")
        form.get_by_label("Year").fill("3000")
        form.get_by_label("Formation").select_option("company")
        click(page, "Generate", "#generate-form")
        page.get_by_text("Keep some units, and draw the rest again").click()
        page.get_by_role("checkbox", name="Keep").first.check()
        heaviest = first_design(page)
        for _ in range(2):
            click(page, "Draw the rest again")
            assert first_design(page) == heaviest
            assert page.locator(".keep :checked").count() == 1
        page.locator(".is-unit .row").first.click()
        settle(page)
        click(page, "Swap for another")
        offered = page.locator("#swaps b").first.text_content()
        click(page, offered, "#swaps")
        assert first_design(page) == offered != heaviest
        assert page.evaluate("document.documentElement.scrollWidth") == width
