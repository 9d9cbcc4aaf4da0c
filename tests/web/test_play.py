"""The play screen on the web page: first through the server alone, and then in real Chromium."""

import json

import pytest

from generator.pipeline.report import Report
from generator.render.marks import faces, keyed_boxes
from generator.web.views import fields
from generator.web.views.condition_fields import ConditionFields
from generator.web.work.drafts import open_draft
from tests.support.browser import expect, settle
from tests.support.player import ChromiumGlass, Player
from tests.support.web_rosters import open_roster, roster_of, stored_units
from tests.support.web_visitor import OWN, PAGES, words

FIGHTERS = {"squadron": "Red", "fighters": [{"design": "Petrel PTL-3", "count": 4, "stores": {"bomb": 1}}]}
ESCORTS = {"squadron": "Picket", "ships": [{"design": "Gimlet Class Destroyer", "count": 3}]}
CRUISERS = {"squadron": "Line", "ships": [{"design": "Lantern Class Cruiser", "count": 3}]}
DESTROYED = 3


def game_of(visitor, **query):
    return json.loads(visitor.get("/play", **query).find(id="game").string)


def mark(visitor, counts, job="roster", **more):
    stamp = visitor.state.store.load().stamp_of(job)
    form = {"counts": json.dumps(counts), "stamp": stamp, **more}
    return visitor.client.post("/play/mark", data=form, query_string={"job": job}, headers=OWN)


def open_units(visitor, *units):
    visitor.drop("roster", {"r.yaml": roster_of(*units)})


def every_sample(visitor):
    units = [{"design": entry.name} for entry in visitor.state.base_library.entries]
    return [*units, {"design": "Petrel PTL-3", "rules": "override-space"}, FIGHTERS, ESCORTS, CRUISERS]


@pytest.mark.parametrize("settings", [{}, {"size": "compact", "backs": "yes"}])
def test_every_box_of_every_kind_of_card_is_a_mark_and_has_a_field(visitor, settings):
    open_units(visitor, *every_sample(visitor))
    state, work = visitor.state, visitor.state.store.load()
    work.settings |= settings
    review = state.convert(open_draft(work, "roster"), work)
    for node in review.root.children:
        for profile in review.profiles(node):
            cards = faces(state.renderer(Report(), work.options).cards(profile))
            keys = {key for card in cards for key, _, _ in keyed_boxes(card)}
            assert not [key for key in keys if not profile.condition.find(key)], profile.label
    for node in (node for node in review.root.walk() if review.profile(node)):
        profile = review.profile(node)
        offered = [field for section in fields.sections(node, review) for field in section.fields]
        typed = (ConditionFields.of(profile).typed_counts(field.keys, field.item, "") for field in offered)
        edited = {key for counts in typed for key in counts or ()}
        assert {key for key, mark in profile.condition.marks.items() if mark.size} <= edited


def test_a_mark_on_each_kind_of_unit_comes_back_and_can_be_cleared(visitor):
    open_units(visitor, *every_sample(visitor))
    for unit in game_of(visitor)["units"]:
        fresh = [key for key, (_, count, _) in unit["marks"].items() if not count and "/status" not in key]
        for key, count in [(key, count) for key in fresh[:1] for count in (1, 0)]:
            marks = {
                k: v for each in mark(visitor, {key: count}).json["units"] for k, v in each["marks"].items()
            }
            assert marks[key][1] == count, (unit["label"], key)
    assert "damage" not in json.dumps(visitor.saved()["units"][0])


def test_the_page_arrives_with_the_units_but_not_the_reserves(visitor):
    assert "nothing to play" in words(visitor.get("/play"), "main")[0]
    open_units(
        visitor, "Reeve RVE-4M", {"design": "Whippet WPT-2S", "status": "reserve"}, FIGHTERS, "Nonesuch"
    )
    assert words(visitor.get("/play"), "#tabs li") == ["Reeve RVE-4M", "Red"]
    (left_out,) = game_of(visitor)["left_out"]
    assert "Nonesuch" in left_out
    assert "cardwright library" not in left_out


def test_the_figures_and_the_verdict_follow_a_mark(visitor):
    open_units(visitor, {"design": "Reeve RVE-4M", "pilot": {"gunnery": 3, "piloting": 4}})
    (unit,) = mark(visitor, {"0/crew": 2}).json["units"]
    assert {"label": "Gunnery", "value": "3", "alert": "+2"} in unit["readouts"]
    (unit,) = mark(visitor, {"0/crew": 6}).json["units"]
    assert (unit["state"], visitor.saved()["units"][0]["pilot"]["hits"]) == ("destroyed", "6")


@pytest.mark.parametrize(
    ("unit", "key", "members", "expected"),
    [
        (FIGHTERS, "0.2/armor", "fighters", [("2", None), (None, {"armor": "1"}), (None, None)]),
        (CRUISERS, "0.1/hull", "ships", [(None, None), (None, {"hull": "1"}), (None, None)]),
        (ESCORTS, "0.2/hull", "ships", [("2", None), (None, {"hull": "1"})]),
    ],
)
def test_a_count_gives_up_just_the_member_that_was_marked(visitor, unit, key, members, expected):
    open_units(visitor, unit)
    before = visitor.saved()
    mark(visitor, {key: 1}, step="a")
    listed = visitor.saved()["units"][0][members]
    assert [(each.get("count"), each.get("damage")) for each in listed] == expected
    mark(visitor, {key: 0}, undoes="a")
    assert visitor.saved() == before


def test_undo_gives_back_native_damage_in_its_own_terms(visitor):
    open_units(visitor, {"design": "Redoubt Battle Tank", "damage": {"armor_left": {"front": 24}}})
    before = visitor.saved()
    mark(visitor, {"0/front": 1}, step="a")
    assert visitor.saved()["units"][0]["damage"] == {"front": "1"}
    mark(visitor, {"0/front": 6}, undoes="a")
    assert visitor.saved() == before


def test_a_fighter_on_a_squadrons_second_sheet_keeps_its_id(visitor):
    open_units(visitor, {"squadron": "Wing", "fighters": [{"design": "Petrel PTL-3", "count": 8}]})
    key = game_of(visitor)["units"][1]["locations"][1]["layers"][0]["key"]
    _, second = mark(visitor, {key: 1}).json["units"]
    assert (key, second["marks"][key][1]) == ("0.5/armor", 1)
    whole, hit, _ = visitor.saved()["units"][0]["fighters"]
    assert (whole["count"], hit["damage"]) == ("5", {"armor": "1"})


def test_one_sheet_of_two_is_destroyed_without_the_other(visitor):
    open_units(visitor, {"squadron": "Wing", "fighters": [{"design": "Petrel PTL-3", "count": 8}]})
    mark(visitor, dict.fromkeys(game_of(visitor)["units"][1]["statuses"], DESTROYED))
    flying, *lost = visitor.saved()["units"][0]["fighters"]
    assert (flying["count"], [each["status"] for each in lost]) == ("4", ["destroyed"] * 4)


def test_the_second_of_two_squadrons_that_are_named_by_one_file(visitor):
    squadron = "kind: squadron\nfighters: [Petrel PTL-3, Petrel PTL-3]"
    visitor.drop("roster", {"red.yaml": squadron, "r.yaml": roster_of({"design": "red.yaml", "count": 2})})
    assert mark(visitor, {"1.1/armor": 1}).status_code == 200
    marks = {
        key for unit in game_of(visitor)["units"] for key, (_, count, _) in unit["marks"].items() if count
    }
    assert marks == {"1.1/armor"}


def test_a_step_that_is_sent_twice_is_one_step(visitor):
    open_units(visitor, "Reeve RVE-4M")
    stamp = game_of(visitor)["stamp"]
    assert [mark(visitor, {"0/left_arm": 2}, stamp=stamp).status_code for _ in range(2)] == [200, 200]
    assert visitor.saved()["units"][0]["damage"] == {"left_arm": "2"}
    visitor.edit("roster", "undo")
    assert "damage" not in json.dumps(visitor.saved())


@pytest.mark.parametrize(
    ("counts", "more"),
    [
        ({"0/head": 1}, {"stamp": "stale"}),
        *(({key: 1}, {}) for key in ("0/tail", "1/head", "0.1/head", "head")),
        *(({"0/head": count}, {}) for count in (99, -1, 1.5, None)),
        ({}, {}),
        ([1], {}),
    ],
)
def test_a_mark_on_no_box_is_refused(visitor, counts, more):
    open_units(visitor, "Reeve RVE-4M")
    answer = mark(visitor, counts, **more)
    assert (answer.status_code, "not recorded" in answer.text) == (422, True)
    assert "damage" not in json.dumps(visitor.saved())


def test_a_cross_that_follows_from_other_damage_says_so(visitor):
    open_units(visitor, {"design": "Reeve RVE-4M", "damage": {"structure_left": {"right_torso": 0}}})
    answer = mark(visitor, {"0/right_arm": 0})
    assert (answer.status_code, "lost to other damage" in answer.text) == (422, True)
    typed = visitor.set("roster", "units.0", "damage.right_arm", "1")
    assert "lost to other damage" in words(typed, "main .error")[0]


def test_a_wreck_keeps_its_card_on_the_page(visitor):
    open_units(visitor, "Reeve RVE-4M")
    mark(visitor, {"0/structure.head": 1})
    assert visitor.get("/play/cards", unit="0-0").select('[data-track="0/structure.head"] > .crossed')
    assert "is destroyed, so this card" in words(visitor.get("/roster", at="units.0"), "#remarks")[0]


@pytest.mark.parametrize(
    ("job", "at", "key"), [("squadron", "", "0.0/armor"), ("cards", "units.0", "0/nose")]
)
def test_the_other_tabs_lead_to_the_play_screen(visitor, job, at, key):
    visitor.edit(job, "add", design="Petrel PTL-3")
    assert visitor.get(PAGES[job], at=at).find(id="to-play")["href"] == f"play?job={job}&at={at}"
    mark(visitor, {key: 2}, job)
    assert len(visitor.get(PAGES[job], at=at).select("#pictures .crossed")) == 2


def test_a_design_that_is_only_looked_up_cannot_be_marked(visitor):
    page = visitor.get("/", design="Reeve RVE-4M")
    assert page.select("svg.card")
    assert not page.select("#to-play")


def test_the_preview_has_the_size_and_the_backs_that_print(visitor):
    work = visitor.state.store.load()
    work.settings |= {"size": "compact", "backs": "yes"}
    visitor.state.store.save(work)
    front, back = visitor.get("/", design="Reeve RVE-4M").select("svg.card")
    assert front["viewbox"] == back["viewbox"] == f"0 0 {5 * 72} {3.5 * 72:g}"


def test_a_bays_field_counts_volleys_as_its_card_does(visitor):
    # Bay 1 has two guns and 60 rounds.
    open_units(visitor, "Tribune Light Cruiser")
    page = visitor.set("roster", "units.0", "damage.ammunition.1", "28")
    field = visitor.get("/roster", at="units.0").find(id="units.0:damage.ammunition.1")
    assert (field["value"], field["max"]) == ("28", "30")
    page = visitor.set("roster", "units.0", "damage.ammunition.1", "40")
    assert "Give 0 to 30" in words(page, "main .error")[0]
    assert visitor.saved()["units"][0]["damage"] == {"ammunition": {"1": "56"}}


def test_a_ship_has_one_facing(visitor):
    open_units(visitor, {"design": "Tribune Light Cruiser", "damage": {"facing": ["a", "b"]}})
    visitor.set("roster", "units.0", "damage.facing", "d")
    assert visitor.saved()["units"][0]["damage"] == {"facing": ["d"]}
    field = visitor.get("/roster", at="units.0").find(id="units.0:damage.facing")
    assert words(field, "[selected]") == ["D"]


def test_a_squadron_that_an_earlier_tablet_file_saved_opens_on_the_squadron_tab(visitor):
    fighters = [{"design": "Petrel PTL-3", "damage": {"armor": 2}}, "Petrel PTL-3"]
    page = visitor.drop(
        "squadron", {"Red marked.yaml": roster_of({"squadron": "Red", "fighters": fighters}, name="Red")}
    )
    assert page.main["data-job"] == "squadron"
    assert visitor.saved("squadron")["fighters"][0]["damage"] == {"armor": "2"}


@pytest.fixture
def play(page, server):
    """Opens the play screen on these units, at a phone's width."""

    def start(*units):
        page.set_viewport_size({"width": 390, "height": 760})
        open_roster(page, roster_of(*units))
        glass = ChromiumGlass(page)
        glass.touch = page.mouse.click
        return Player(glass, f"{server[0]}play")

    return start


@pytest.mark.also_on_site
def test_mark_damage_opens_on_that_unit(page):
    open_roster(page, roster_of("Reeve RVE-4M", "Whippet WPT-2S"), at="units.1")
    page.get_by_role("link", name="Mark damage").click()
    expect(page.locator("#tabs [aria-current=true]")).to_contain_text("Whippet")


def test_quick_marks_show_at_once_and_are_neither_lost_nor_doubled_while_a_count_splits(play, page, server):
    player, held = play({"design": "Reeve RVE-4M", "count": 3}), []
    page.route("**/mark?*", lambda route: held.append(route))
    player.tap("Torso", "1", "2", "Head", "1", "Undo", "Done", "Heat 2")
    assert (player.left("Torso"), player.left("Head")) == ([7, 6], [4, 1])
    held[0].continue_()
    page.unroute("**/mark?*")
    settle(page)
    first, rest = stored_units(server)
    assert (first["damage"], rest) == ({"torso": "3", "heat": "2"}, {"design": "Reeve RVE-4M", "count": 2})
    assert "Damaged" in player.read(".verdict")


def test_marks_that_found_no_server_outlast_the_tab(play, page, server):
    player = play("Reeve RVE-4M")
    page.route("**/mark?*", lambda route: route.abort())
    player.tap("Torso", "4")
    expect(page.locator("#trouble")).to_contain_text("not answering")
    page.goto("about:blank")
    page.unroute("**/mark?*")
    player.reload()
    player.settle()
    assert stored_units(server)[0]["damage"] == {"torso": "4"}


def test_a_mark_from_a_tab_that_is_behind_marks_nothing(play, page, server):
    player, other = play("Reeve RVE-4M", "Whippet WPT-2S"), page.context.new_page()
    other.goto("/roster?at=units.0")
    other.locator("#do-remove").click()
    settle(other)
    player.tap("Heat 2")
    expect(page.locator("#trouble")).to_contain_text("not recorded")
    expect(page.locator("#tabs button")).to_have_count(1)
    assert "damage" not in json.dumps(stored_units(server))


def test_the_screen_is_kept_awake(play, page):
    page.add_init_script(
        "if (navigator.wakeLock) navigator.wakeLock.request = async (sort) => (window.awake = sort)"
    )
    play("Reeve RVE-4M")
    assert page.evaluate("window.awake") == "screen"


def test_each_side_keeps_its_own_marks_and_its_own_undo(play, page, server):
    player = play("Reeve RVE-4M")
    player.tap("Torso", "3")
    player.settle()
    page.goto("/roster")
    page.evaluate("fetch('roster/shelf', { method: 'POST', body: new URLSearchParams({ do: 'new_side' }) })")
    open_roster(page, roster_of("Whippet WPT-2S", name="Raiders"))
    player.reload()
    player.tap("Heat 1", "Units")
    player.settle()
    page.get_by_role("button", name="Switch to").click()
    expect(page.locator(".heading")).to_contain_text("Reeve")
    player.tap("Undo")
    player.settle()
    assert stored_units(server) == [{"design": "Reeve RVE-4M"}]
