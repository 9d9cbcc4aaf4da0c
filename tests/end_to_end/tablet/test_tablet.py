"""The tablet file, in real Chromium at a phone's width."""

import json
from pathlib import Path

import pytest

from tests.support.paths import DESIGNS
from tests.support.sample_entries import ENTRIES, every_key, fresh
from tests.support.units import profile_of, read

MARKUP = '</script><img src=x onerror="alert(1)"> & {{ 7*7 }}: #\u00e9'
# Taps about a third of the boxes on show, and gives how many of each track are then crossed.
TAP_SOME = """() => {
  const groups = [...document.querySelectorAll(".unit:not([hidden]) [data-track]")];
  groups.flatMap((group) => [...group.children]).forEach((box, n) => {
    if (n % 3 === 1 && n % 7 > 3) box.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  });
  const counts = {};
  for (const group of groups) {
    const crossed = (counts[group.dataset.track] ??= []);
    for (const box of group.querySelectorAll(".crossed")) {
      const index = Number(box.dataset.index);
      crossed.push(...(box.classList.contains("step") ? Array(index).keys() : [index]));
    }
  }
  return Object.entries(counts).map(([track, crossed]) => [Number(track), new Set(crossed).size]);
}"""


def write_roster(units, name="r.yaml", **keys):
    Path(name).write_text(json.dumps({"kind": "roster", **keys, "units": units}))
    return name


def test_a_tap_crosses_off_and_clears_and_can_be_undone_after_a_reload(run, phone):
    run("roster", write_roster([{"design": "Reeve RVE-4M", "damage": {"torso": 2}}]), "-o", "a.html")
    player = phone("a.html")
    player.tap("Torso armor", 7)
    assert player.crossed("Torso armor") == 3
    player.page.get_by_label("Up to").check()
    player.tap("Torso armor", 5)
    assert player.crossed("Torso armor") == 6
    player.tap("Torso armor", 0)
    player.page.reload()
    assert player.crossed("Torso armor") == 0
    for expected in (6, 3, 2):
        player.press("Undo")
        assert player.crossed("Torso armor") == expected


def test_rejected_values_are_saved_as_typed_until_their_own_track_is_marked(cardwright, phone):
    damage = {"la": "99", "right_arm": "lots", "left_leg": "few", "rows": ["42"], "haed": "1"}
    cardwright("roster", write_roster([{"design": "Reeve RVE-4M", "damage": damage}]), "-o", "a.html")
    player = phone("a.html")
    player.tap("Torso armor")
    player.tap("Left leg armor")
    (unit,) = read(Path(player.save("after.yaml")).read_text("utf-8")).units
    assert unit.damage.marks == damage | {"torso": "1", "left_leg": "1"}


def test_two_packs_of_one_roster_share_no_marks(run, phone):
    for name in ("a.html", "b.html"):
        run("cards", "Reeve RVE-4M", "-o", name)
    phone("a.html").tap("Torso armor")
    assert [phone(name).crossed("Torso armor") for name in ("a.html", "b.html")] == [1, 0]


def test_every_kind_of_unit_is_saved_with_just_the_boxes_that_were_tapped(run, phone):
    run("roster", write_roster(list(ENTRIES.values())), "-o", "all.html")
    player, tapped = phone("all.html"), []
    for _ in ENTRIES:
        tapped.append(dict(player.page.evaluate(TAP_SOME)))
        player.press("Next unit")
    saved = read(Path(player.save("after.yaml")).read_text("utf-8"))
    assert (saved.problems, sum(map(bool, tapped)) > 20) == ((), True)
    for name, unit, numbers, counts in zip(ENTRIES, saved.units, player.game["units"], tapped, strict=False):
        profile = profile_of(unit)
        assert profile.rejections == (), name
        keys = dict(zip(numbers, every_key(fresh(name).condition), strict=True))
        for number, count in counts.items():
            mark = profile.condition.find(keys[number])
            # A lost location takes its rows with it, so more may be crossed off than was tapped.
            assert mark.crossed == count or (mark.gone and mark.size == 1), (name, mark.key)


@pytest.mark.parametrize(("index", "pips", "keeps_points"), [(8, 7, True), (0, 5, False)])
def test_native_damage_keeps_its_terms_unless_it_is_cleared(run, phone, stats, index, pips, keeps_points):
    # The Redoubt's front has 12 pips for 46 points, and 24 points are 6 pips.
    entry = {"design": "Redoubt Battle Tank", "damage": {"armor_left": {"front": 24}, "notes": "Dented"}}
    run("roster", write_roster([entry]), "-o", "a.html")
    player = phone("a.html")
    assert player.crossed("Front armor") == 6
    player.tap("Front armor", index)
    (unit,) = stats(player.save("after.yaml"))
    assert (unit["condition"]["marked"], unit["notes"]) == ({"front": pips}, ["Dented"])
    assert ("armor_left" in Path("after.yaml").read_text()) == keeps_points


def test_copies_files_figures_and_the_chosen_rules_survive_in_another_folder(run, phone, stats):
    Path("own").mkdir()
    Path("own/petrel.yaml").write_text((DESIGNS / "ground/petrel.yaml").read_text("utf-8"))
    roster = write_roster([{"design": "petrel.yaml", "count": 2}], "own/r.yaml")
    run("cards", roster, "--rules", "override-space", "-o", "a.html")
    player = phone("a.html")
    player.go_to("Petrel PTL-3 #2")
    player.tap("Sensors")
    player.page.get_by_text("Figures in pencil").locator("visible=true").tap()
    player.page.get_by_label("Fuel left").locator("visible=true").fill("120")
    first, second = stats(player.save("after.yaml"))
    assert (first["condition"]["marked"], second["rules"]) == ({}, "override-space")
    assert second["condition"]["marked"] == {"sensors": 1, "fuel_left": 120}


def test_users_text_stays_text(run, phone, stats):
    entry = {"design": "Reeve RVE-4M", "name": MARKUP, "pilot": {"name": "No", "callsign": "a\x85b"}}
    run("roster", write_roster([entry], name="r.yaml", notes=MARKUP), "-o", "a.html")
    player = phone("a.html")
    assert player.page.locator("img").count() == 0
    assert player.page.locator("#title").text_content() == f"{MARKUP} Reeve RVE-4M"
    player.tap("Torso armor")
    (unit,) = stats(player.save("after.yaml"))
    assert (unit["unit_name"], unit["pilot"]["name"], unit["pilot"]["callsign"]) == (MARKUP, "No", "a\x85b")


def test_zoomed_in_every_pip_is_as_wide_as_a_finger_and_nothing_covers_it(run, phone):
    units = [ENTRIES[name] for name in ("mech", "squadron", "warship", "gothic ship")]
    run("roster", write_roster(units), "-o", "a.html")
    player = phone("a.html")
    for _ in units:
        for _ in range(4):
            player.press("Zoom in")
        smallest, covered = player.page.evaluate("""() => {
          let smallest = Infinity, covered = 0;
          for (const box of document.querySelectorAll(".unit:not([hidden]) [data-track] > use")) {
            box.scrollIntoView({ block: "center", inline: "center" });
            const { x, y, width, height } = box.getBoundingClientRect();
            smallest = Math.min(smallest, width, height);
            covered += document.elementFromPoint(x + width / 2, y + height / 2) !== box;
          }
          return [smallest, covered];
        }""")
        assert (smallest >= 40, covered) == (True, 0)
        player.press("Next unit")


def test_forty_ships_are_under_1_5_mb_and_still_take_marks(run, phone):
    ships = [{"design": "Tribune Light Cruiser", "name": f"Ship {number}"} for number in range(40)]
    run("roster", write_roster(ships), "-o", "a.html")
    assert Path("a.html").stat().st_size < 1_500_000
    player = phone("a.html")
    player.tap("Sensors")
    assert player.crossed("Sensors") == 1
