"""The tablet file, in real Chromium at a phone's width."""

import json
from pathlib import Path

import pytest

from tests.support.paths import DESIGNS
from tests.support.sample_entries import ENTRIES
from tests.support.units import profile_of, read
from tests.support.web_visitor import Visitor

MARKUP = '</script><img src=x onerror="alert(1)"> & {{ 7*7 }}: #\u00e9'
# Hits every second location, taps every third box of the unit and of its sheet, and goes to the next unit.
PLAY_SOME = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const tap = (selector, step) => all(selector).forEach((_, n) => n % step || all(selector)[n].click());
  all(".location").forEach((_, n) => n % 2 || (all(".location")[n].click(), all(".key")[1].click()));
  all(".done")[0]?.click();
  tap("#board .box", 3);
  all(".chip").at(-1)?.click();
  tap("#pad .box", 7);
  document.querySelector("li:has([aria-current=true]) + li button").click();
}"""


def write_roster(units, name="r.yaml", **keys):
    Path(name).write_text(json.dumps({"kind": "roster", **keys, "units": units}))
    return name


def marks_of(player):
    """The count of every mark, as the screen has it."""
    game = player.game
    kept = json.loads(player.glass.run("(id) => localStorage.getItem(`cardwright play ${id}`)", game["id"]))
    return {key: mark[1] for unit in game["units"] for key, mark in unit["marks"].items()} | kept["changed"]


def test_keys_add_up_and_repair_subtracts_and_undo_outlasts_a_reload(run, phone):
    run("roster", write_roster([{"design": "Reeve RVE-4M", "damage": {"torso": 2}}]), "-o", "a.html")
    player = phone("a.html")
    player.tap("Torso", "7", "10")
    assert (player.left("Torso"), player.read(".report")) == (
        [0, 0],
        "17 damage: 8 armor, 6 structure, 3 left over",
    )
    player.tap("Repair", "8")
    player.reload()
    assert player.left("Torso") == [2, 6]
    for expected in ([0, 0], [1, 6], [8, 6]):
        player.tap("Undo")
        assert player.left("Torso") == expected


def test_a_labelled_box_means_that_box(run, phone, stats):
    run("roster", write_roster(["Reeve RVE-4M", "Whippet WPT-2S"]), "-o", "a.html")
    player = phone("a.html")
    for label, box in (("Reeve RVE-4M", "Pilot hits: KIA"), ("Whippet WPT-2S", "Engine: dead")):
        player.go_to(label)
        player.tap("Engine", box, "Done")
    saved = [unit["condition"] for unit in stats(player.save("after.yaml"))]
    assert [(each["state"], each["marked"]) for each in saved] == [
        ("destroyed", {"crew": 6}),
        ("destroyed", {"engine": 2}),
    ]


def test_hits_and_repairs_in_the_other_scale(run, phone, stats):
    run("roster", write_roster([ENTRIES["warship"], ENTRIES["dropship"]]), "-o", "a.html")
    player = phone("a.html")
    player.tap("Nose", "Standard", "20", "3", "Repair", "5", "Done")
    player.go_to("Cairn (3015)")
    player.tap("Aft", "Capital", "4")
    assert player.read(".report") == "4 capital: 33 armor, 5 SI, 0.2 left over"
    warship, dropship = (unit["condition"]["marked"] for unit in stats(player.save("after.yaml")))
    assert (warship, dropship) == ({"nose": 1, "carry": {"nose": 8}}, {"aft": 33, "si": 5})


def test_a_tap_on_a_squadrons_weapon_chooses_its_guns(run, phone):
    squadron = {"squadron": "Red", "fighters": [{"design": "Petrel PTL-3", "count": 2}]}
    run("roster", write_roster([squadron]), "-o", "a.html")
    player = phone("a.html")
    player.tap("Large Laser", "Guns 1")
    # One large laser does 8 points, which are 3 on a card, whatever is rolled.
    assert player.read("tbody:first-of-type .result") == "2–12 3"


def test_rejected_values_are_saved_as_typed_until_their_own_track_is_marked(cardwright, phone):
    damage = {"la": "99", "right_arm": "lots", "left_leg": "few", "rows": ["42"], "haed": "1"}
    cardwright("roster", write_roster([{"design": "Reeve RVE-4M", "damage": damage}]), "-o", "a.html")
    player = phone("a.html")
    player.tap("Torso", "1", "Left leg", "1")
    (unit,) = read(Path(player.save("after.yaml")).read_text("utf-8")).units
    assert unit.damage.marks == damage | {"torso": "1", "left_leg": "1"}


def test_two_packs_of_one_roster_share_no_marks(run, phone):
    for name in ("a.html", "b.html"):
        run("cards", "Reeve RVE-4M", "-o", name)
    phone("a.html").tap("Torso", "1")
    assert [phone(name).left("Torso")[0] for name in ("a.html", "b.html")] == [9, 10]


def test_every_kind_of_unit_fits_a_phone_and_is_saved_with_just_its_marks(run, phone):
    run("roster", write_roster(list(ENTRIES.values())), "-o", "all.html")
    player = phone("all.html")
    for _ in ENTRIES:
        player.check_fit()
        player.glass.run(PLAY_SOME)
    marked = marks_of(player)
    saved = read(Path(player.save("after.yaml")).read_text("utf-8"))
    assert (saved.problems, sum(map(bool, marked.values())) > 100) == ((), True)
    for place, (name, unit) in enumerate(zip(ENTRIES, saved.units, strict=True)):
        profile = profile_of(unit)
        assert profile.rejections == (), name
        members = [(f"0:{place}.{n}", member) for n, member in enumerate(profile.condition.members)]
        for owner, condition in [(f"0:{place}", profile.condition), *members]:
            for key, mark in condition.marks.items():
                assert mark.crossed == marked.get(f"{owner}/{key}", 0), (name, key)


@pytest.mark.parametrize(("taps", "pips", "keeps_points"), [(["1"], 7, True), (["Repair", "1"], 5, False)])
def test_native_damage_keeps_its_terms_unless_it_is_cleared(run, phone, stats, taps, pips, keeps_points):
    # The Redoubt's front has 12 pips for 46 points, and 24 points are 6 pips.
    entry = {"design": "Redoubt Battle Tank", "damage": {"armor_left": {"front": 24}, "notes": "Dented"}}
    run("roster", write_roster([entry]), "-o", "a.html")
    player = phone("a.html")
    assert player.left("Front") == [6, 2]
    player.tap("Front", *taps)
    (unit,) = stats(player.save("after.yaml"))
    assert (unit["condition"]["marked"], unit["notes"]) == ({"front": pips}, ["Dented"])
    assert ("armor_left" in Path("after.yaml").read_text("utf-8")) == keeps_points


def test_copies_files_figures_and_the_chosen_rules_survive_in_another_folder(run, phone, stats):
    Path("own").mkdir()
    Path("own/petrel.yaml").write_text((DESIGNS / "ground/petrel.yaml").read_text("utf-8"))
    roster = write_roster([{"design": "petrel.yaml", "count": 2}], "own/r.yaml")
    run("cards", roster, "--rules", "override-space", "-o", "a.html")
    player = phone("a.html")
    player.go_to("Petrel PTL-3 #2")
    player.tap("Sensors", "Sensors: +1", "Done", "Fuel", "20", "8")
    first, second = stats(player.save("after.yaml"))
    assert (first["condition"]["marked"], second["rules"]) == ({}, "override-space")
    assert second["condition"]["marked"] == {"sensors": 1, "fuel_left": 372}


def test_users_text_stays_text(run, phone, stats):
    entry = {"design": "Reeve RVE-4M", "name": MARKUP, "pilot": {"name": "No", "callsign": "a\x85b"}}
    run("roster", write_roster([entry], name="r.yaml", notes=MARKUP), "-o", "a.html")
    player = phone("a.html")
    assert player.glass.page.locator("img").count() == 0
    assert player.read(".heading .title") == f"{MARKUP} Reeve RVE-4M"
    player.tap("Torso", "1")
    (unit,) = stats(player.save("after.yaml"))
    assert (unit["unit_name"], unit["pilot"]["name"], unit["pilot"]["callsign"]) == (MARKUP, "No", "a\x85b")


def test_a_squadrons_file_saves_a_squadron(phone):
    visitor = Visitor()
    visitor.edit("squadron", "sample")
    Path("a.html").write_bytes(visitor.file("/squadron.html"))
    player = phone("a.html")
    player.tap(player.game["units"][0]["locations"][0]["label"], "2")
    saved = Path(player.save("after.yaml", "Save squadron")).read_text("utf-8")
    assert saved.startswith("kind: squadron")
    assert visitor.drop("squadron", {"after.yaml": saved}).main["data-job"] == "squadron"
    assert {"armor": "2"} in [fighter.get("damage") for fighter in visitor.saved("squadron")["fighters"]]


def test_where_no_script_runs_it_shows_the_cards_and_says_why_they_cannot_be_marked(run, browser):
    run("cards", "Reeve RVE-4M", "-o", "a.html")
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(Path("a.html").resolve().as_uri())
        assert "iPhone" in page.locator("body").inner_text()
        assert page.locator("svg.card").is_visible()


def test_forty_ships_are_under_1_5_mb_and_still_take_marks(run, phone):
    ships = [{"design": "Tribune Light Cruiser", "name": f"Ship {number}"} for number in range(40)]
    run("roster", write_roster(ships), "-o", "a.html")
    assert Path("a.html").stat().st_size < 1_500_000
    player = phone("a.html")
    player.tap("Nose", "1")
    assert player.left("Nose") == [30]
