"""Tapping the previewed card: first through the server alone, and then in real Chromium."""

import json

import pytest

from generator.pipeline.report import Report
from generator.render.marks import faces, keyed_boxes
from generator.web.views import condition_fields, fields
from generator.web.work.drafts import open_draft
from tests.support.browser import expect, settle
from tests.support.web_tapping import box_on, crosses, open_roster, roster_of, stored_units
from tests.support.web_visitor import OWN, PAGES, words

FIGHTERS = {"squadron": "Red", "fighters": [{"design": "Petrel PTL-3", "count": 4, "stores": {"bomb": 1}}]}
ESCORTS = {"squadron": "Picket", "ships": [{"design": "Gimlet Class Destroyer", "count": 3}]}
CRUISERS = {"squadron": "Line", "ships": [{"design": "Lantern Class Cruiser", "count": 3}]}


def tap(visitor, at, track, count, profile=0, job="roster", selected=None, **more):
    keys = {"at": at, "profile": profile, "track": track, "count": count}
    keys |= {"revision": visitor.state.store.load().revisions[job], **more}
    query = {"at": selected or at}
    return visitor.client.post(f"/{job}/tap", data=keys, query_string=query, headers=OWN)


def crossed(page, track):
    return len(page.select(f'[data-track="{track}"] > .crossed'))


def every_sample(visitor):
    units = [{"design": entry.name} for entry in visitor.state.base_library.entries]
    return [*units, {"design": "Petrel PTL-3", "rules": "override-space"}, FIGHTERS, ESCORTS, CRUISERS]


@pytest.mark.parametrize("settings", [{}, {"size": "compact", "backs": "yes"}])
def test_every_box_of_every_kind_of_card_can_be_tapped_and_has_a_field(visitor, settings):
    visitor.drop("roster", {"r.yaml": roster_of(*every_sample(visitor))})
    state, work = visitor.state, visitor.state.store.load()
    work.settings |= settings
    review = state.convert(open_draft(work, "roster"), work)
    for node in review.root.children:
        for profile in review.profiles(node):
            cards = faces(state.renderer(Report(), work.options).cards(profile))
            keys = {key for card in cards for key, _, _ in keyed_boxes(card)}
            assert not [key for key in keys if not profile.condition.find(key)], profile.label
    for node in (node for node in review.root.walk() if review.profile(node)):
        condition = review.profile(node).condition
        offered = [field for section in fields.sections(node, review) for field in section.fields]
        edited = [condition_fields.mark_at(condition, field.keys, field.item) for field in offered]
        assert not [mark.key for mark in condition.marks.values() if mark.size and mark not in edited]


def test_a_tap_on_each_kind_of_unit_shows_on_its_card_and_can_be_cleared(visitor):
    for unit in every_sample(visitor):
        visitor.edit("roster", "clear")
        visitor.drop("roster", {"r.yaml": roster_of(unit)})
        tracks = visitor.get("/roster", at="units.0").select(
            '[data-profile="0"] [data-track]:not(:has(.step))'
        )
        if not tracks:
            assert "Air strike" in words(visitor.get("/roster"), "#list .row")[0]
            continue
        track = tracks[-1]["data-track"]
        assert tap(visitor, "units.0", track, 1).status_code == 303, unit
        page = visitor.get("/roster", at="units.0")
        assert crossed(page, track), (unit, track)
        assert not page.select("main .error"), (unit, track)
        assert tap(visitor, "units.0", track, 0).status_code == 303, unit
        assert "damage" not in json.dumps(visitor.saved()), (unit, track)


@pytest.mark.parametrize(
    ("unit", "profile", "track", "members", "expected"),
    [
        (FIGHTERS, 0, "fighters.2.armor", "fighters", [("2", None), (None, {"armor": "1"}), (None, None)]),
        (CRUISERS, 1, "hull", "ships", [(None, None), (None, {"hull": "1"}), (None, None)]),
        (ESCORTS, 0, "ships.2.hull", "ships", [("2", None), (None, {"hull": "1"})]),
    ],
)
def test_a_count_gives_up_just_the_member_that_was_tapped(visitor, unit, profile, track, members, expected):
    visitor.drop("roster", {"r.yaml": roster_of(unit)})
    before = visitor.saved()
    tap(visitor, "units.0", track, 1, profile)
    listed = visitor.saved()["units"][0][members]
    assert [(each.get("count"), each.get("damage")) for each in listed] == expected
    visitor.edit("roster", "undo")
    assert visitor.saved() == before


def test_the_selection_stays_on_its_member_when_an_earlier_count_splits(visitor):
    squadron = {"squadron": "Red", "fighters": [{"design": "Petrel PTL-3", "count": 2}, "Petrel PTL-3"]}
    visitor.drop("roster", {"r.yaml": roster_of(squadron)})
    answer = tap(visitor, "units.0", "fighters.0.armor", 1, selected="units.0.fighters.1")
    assert answer.location.endswith("at=units.0.fighters.2")


def test_a_fighter_on_a_squadrons_second_sheet(visitor):
    wing = {"squadron": "Wing", "fighters": [{"design": "Petrel PTL-3", "count": 8}]}
    visitor.drop("roster", {"r.yaml": roster_of(wing)})
    first_sheet = len(
        visitor.get("/roster", at="units.0").select('[data-profile="0"] [data-track$=".armor"]')
    )
    tap(visitor, "units.0", "fighters.1.armor", 1, profile=1)
    whole, hit, _ = visitor.saved()["units"][0]["fighters"]
    assert (int(whole["count"]), hit["damage"]) == (first_sheet + 1, {"armor": "1"})


def test_a_squadron_that_is_named_by_its_file(visitor):
    files = {
        "r.yaml": roster_of("red.yaml"),
        "red.yaml": "kind: squadron\nfighters: [Petrel PTL-3, Petrel PTL-3]",
    }
    visitor.drop("roster", {"red.yaml": files["red.yaml"], "r.yaml": files["r.yaml"]})
    assert tap(visitor, "units.0", "fighters.1.armor", 1).status_code == 303
    assert crossed(visitor.get("/roster", at="units.0"), "fighters.1.armor") == 1


def test_a_tap_that_is_sent_twice_is_one_tap(visitor):
    visitor.drop("roster", {"r.yaml": roster_of("Reeve RVE-4M")})
    for _ in range(2):
        tap(visitor, "units.0", "left_arm", 2)
    assert visitor.saved()["units"][0]["damage"] == {"left_arm": "2"}
    visitor.edit("roster", "undo")
    assert "damage" not in json.dumps(visitor.saved())


@pytest.mark.parametrize(
    "wrong",
    [{"revision": "99"}, {"track": "fighters.x"}, {"count": 99}, {"count": "-1"}, {"profile": 1}, {"at": ""}],
)
def test_a_tap_on_no_box_is_refused(visitor, wrong):
    visitor.drop("roster", {"r.yaml": roster_of("Reeve RVE-4M")})
    answer = tap(visitor, **{"at": "units.0", "track": "head", "count": 1, **wrong})
    assert (answer.status_code, "not recorded" in answer.text) == (422, True)
    assert "damage" not in json.dumps(visitor.saved())


def test_a_cross_that_follows_from_other_damage_says_so(visitor):
    unit = {"design": "Reeve RVE-4M", "damage": {"structure_left": {"right_torso": 0}}}
    visitor.drop("roster", {"r.yaml": roster_of(unit)})
    answer = tap(visitor, "units.0", "right_arm", 0)
    assert (answer.status_code, "lost to other damage" in answer.text) == (422, True)
    typed = visitor.set("roster", "units.0", "damage.right_arm", "1")
    assert "lost to other damage" in words(typed, "main .error")[0]


def test_a_wreck_keeps_its_card_on_the_page(visitor):
    visitor.drop("roster", {"r.yaml": roster_of("Reeve RVE-4M")})
    tap(visitor, "units.0", "structure.head", 1)
    page = visitor.get("/roster", at="units.0")
    assert crossed(page, "structure.head") == 1
    assert "is destroyed, so this card is not printed" in words(page, "#remarks")[0]


def test_a_design_that_is_only_looked_up_cannot_be_tapped(visitor):
    page = visitor.get("/", design="Reeve RVE-4M")
    assert page.select("svg.card")
    assert not page.select("[data-tapped-at]")


def test_the_preview_has_the_size_and_the_backs_that_print(visitor):
    work = visitor.state.store.load()
    work.settings |= {"size": "compact", "backs": "yes"}
    visitor.state.store.save(work)
    front, back = visitor.get("/", design="Reeve RVE-4M").select("svg.card")
    assert front["viewbox"] == back["viewbox"] == f"0 0 {5 * 72} {3.5 * 72:g}"


def test_a_tap_changes_the_card_the_field_and_the_list_and_is_undone(page):
    open_roster(page, roster_of("Reeve RVE-4M"))
    box_on(page, "left_arm", 2).click()
    settle(page)
    expect(page.get_by_label("Left arm armor")).to_have_value("3")
    expect(page.locator("#row-units\\.0")).to_contain_text("Damaged")
    expect(page.locator("#pictures")).to_contain_text("BV now")
    box_on(page, "left_arm", 1).click()
    settle(page)
    expect(crosses(page, "left_arm")).to_have_count(1)
    page.locator("#undo-tap").click()
    expect(crosses(page, "left_arm")).to_have_count(3)


def test_quick_taps_are_neither_lost_nor_doubled_while_a_count_splits(page, server):
    open_roster(page, roster_of({"design": "Reeve RVE-4M", "count": 3}))
    held = []
    page.route("**/tap*", lambda route: held.append(route))
    for track, index in [("torso", 0), ("torso", 1), ("head", 0), ("torso", 2), ("head", 0), ("heat", 2)]:
        box_on(page, track, index).click()
    expect(crosses(page, "torso")).to_have_count(3)
    held[0].continue_()
    page.unroute("**/tap*")
    settle(page)
    first, rest = stored_units(server)
    assert (first["damage"], rest) == ({"torso": "3", "heat": "2"}, {"design": "Reeve RVE-4M", "count": 2})


@pytest.mark.parametrize(
    ("job", "at", "track"), [("squadron", "", "fighters.0.armor"), ("cards", "units.0", "nose")]
)
def test_a_tap_on_the_other_tabs(visitor, job, at, track):
    visitor.edit(job, "add", design="Petrel PTL-3")
    assert visitor.get(PAGES[job], at=at).find(id="pictures")["data-tapped-at"] == at
    tap(visitor, at, track, 2, job=job)
    assert crossed(visitor.get(PAGES[job], at=at), track) == 2


def test_a_tap_from_a_tab_that_is_behind_marks_nothing(page, server):
    open_roster(page, roster_of("Reeve RVE-4M", "Whippet WPT-2S"))
    other = page.context.new_page()
    other.goto(page.url)
    other.locator("#do-remove").click()
    settle(other)
    box_on(page, "torso", 0).dispatch_event("click")
    expect(page.locator("#trouble")).to_contain_text("not recorded")
    expect(crosses(page, "torso")).to_have_count(0)
    assert "damage" not in json.dumps(stored_units(server))


def test_a_zoomed_sheet_on_a_phone_keeps_its_pips_under_the_finger(page):
    page.set_viewport_size({"width": 390, "height": 760})
    open_roster(page, roster_of(FIGHTERS))
    pip = box_on(page, "fighters.1.armor", 0)
    small = pip.bounding_box()["width"]
    for _ in range(3):
        page.get_by_role("button", name="Zoom in").click()
    pip.scroll_into_view_if_needed()
    before = pip.bounding_box()
    page.mouse.click(before["x"] + before["width"] / 2, before["y"] + before["height"] / 2)
    settle(page)
    expect(crosses(page, "fighters.1.armor")).to_have_count(1)
    assert before["width"] == pytest.approx(small * 4, rel=0.1)
    assert pip.bounding_box() == pytest.approx(before, abs=1.5)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
