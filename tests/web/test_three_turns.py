"""Three turns by touch, on the page and in the tablet file, and then every mark in the next pack."""

import json
import os
from collections import Counter
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from generator.render.marks import keyed_boxes
from tests.support.cards import cards_of, pdf_pages
from tests.support.player import ChromiumGlass, Player
from tests.support.sample_entries import every_key
from tests.support.units import profile_of, read
from tests.support.webkit import HAS_WEBKIT, webkit

SCREENS = {"phone": (390, 844), "tablet": (1180, 820)}
MECH, TANK, TROOPS = "Reeve RVE-4M", "Redoubt Battle Tank", "Picket Battle Armor"
SQUADRON, WARSHIP, CRUISER = "Red", "Tribune Light Cruiser", "Lantern Class Cruiser"
FIGHTERS = [{"design": "Petrel PTL-3", "pilot": {"name": name}} for name in ("Ash", "Birch", "Cole", "Dunn")]
ROSTER = {
    "kind": "roster",
    "name": "Tonight",
    "units": [MECH, TANK, TROOPS, {"squadron": SQUADRON, "fighters": FIGHTERS}, WARSHIP, CRUISER],
}
# The boxes that the three turns leave crossed off, by the rules of each game.
EXPECTED = [
    # The arm has 5 armor, and the rear 3 over the torso's structure. "5+" is the second wound.
    {"right_arm": 5, "structure.right_arm": 2, "torso_rear": 3, "structure.torso": 2, "crew": 2, "heat": 3},
    {"front": 7, "rows.2": 1, "motive": 1},
    # A suit has 2 armor and its trooper. What is left of a hit on it is lost.
    {"trooper_1": 2, "structure.trooper_1": 1, "trooper_2": 1},
    # 7 and then 7 standard points are one capital pip, with 4 carried.
    {"facing.b": 1, "fighters.1.armor": 1, "fighters.1.carry": 4, "fighters.2.engine": 2},
    # The aft has 22 pips, and the rest of 27 goes to SI. A volley of two guns is two rounds.
    {
        "fore_left": 8,
        "carry.fore_left": 7,
        "aft": 22,
        "si": 5,
        "ammunition.1": 4,
        "facing.c": 1,
        "fuel_left": 3,
    },
    {"hull": 3, "order.brace": 1, "criticals.port": 1},
]
DROP = """async (text) => {
  const body = new FormData();
  body.append("files", new File([text], "tonight.yaml"));
  return (await fetch("roster/files", { method: "POST", body })).ok;
}"""


@pytest.fixture(scope="module")
def safari():
    if not HAS_WEBKIT and not os.environ.get("CI"):
        pytest.skip("WebKitWebDriver or Xvfb is not on PATH")
    with webkit() as glass:
        yield glass


@pytest.fixture(params=["Chromium", "WebKit"])
def open_glass(request):
    def in_webkit(width, height):
        glass = request.getfixturevalue("safari")
        glass.resize(width, height)
        return glass

    def in_chromium(width, height):
        size = {"width": width, "height": height}
        context = request.getfixturevalue("browser").new_context(
            viewport=size, has_touch=True, is_mobile=True
        )
        context.on("weberror", lambda failure: faults.append(failure.error))
        request.addfinalizer(context.close)
        return ChromiumGlass(context.new_page())

    faults = []
    yield in_webkit if request.param == "WebKit" else in_chromium
    assert not faults


def hit(player, location, *keys, on_card=""):
    """Record a hit, and close the pad. On a tablet it may start on the card's own pips."""
    before = player.taps
    if on_card and player.read("body[data-face=front] #dock"):
        player.tap_card(on_card)
    else:
        player.tap(location)
    player.tap(*keys, "Done")
    return player.taps - before


def go_to(player, label):
    """Go to a unit in one tap, on a tab that is in sight."""
    player.go_to(label)
    assert player.glass.run("() => document.getElementById('tabs').scrollLeft") == 0


def play_first_turn(player):
    """Every unit takes a 7-point hit, in three taps at most with Done."""
    hits = [
        (MECH, "Right arm", "/right_arm"),
        (TANK, "Front", "/front"),
        (TROOPS, "Trooper 1", "/trooper_1"),
        (WARSHIP, "Fore left", "/fore_left"),
        (CRUISER, "Hull", "/hull"),
    ]
    for label, location, key in hits:
        go_to(player, label)
        assert hit(player, location, "7", on_card=key) == 3
    player.tap("Order Lock")
    go_to(player, SQUADRON)
    assert player.count_taps("Birch", "Standard", "7") == 3
    go_to(player, MECH)
    assert player.count_taps("Heat 2") == 1


def play_second_turn(player):
    hit(player, "Rear", "5")
    player.tap("Pilot hits", "Pilot hits: 5+", "Done")
    go_to(player, TANK)
    player.tap("Turret", "Turret: SRM-6", "Criticals ›")
    player.tap_mark("motive")
    player.tap("Done")
    go_to(player, TROOPS)
    hit(player, "Trooper 2", "1")
    go_to(player, SQUADRON)
    # The scale is remembered.
    player.tap("Birch", "7", "Cole", "Criticals and status ›", "Engine: −4", "Status In bay", "Done")
    player.tap("Facing", "Facing B")
    go_to(player, WARSHIP)
    player.tap("Fore left", "16", "Carry 6 ›", "Fore left carry 7", "Facing", "Facing A")
    go_to(player, CRUISER)
    player.tap("Hull", "Repair", "4", "Done", "Criticals")
    player.tap_mark("criticals.port")
    player.tap("Done")


def play_third_turn(player):
    player.tap("Order Brace")
    go_to(player, WARSHIP)
    hit(player, "Aft", "Capital", "20", "7")
    player.tap("Facing", "Facing C", "Fuel", "3", "Done")
    if player.read("body[data-face=front] #dock"):
        player.tap_card("/bays.1")
    player.tap("Bay 1: NAC/20 volleys left", "2", "Done")
    go_to(player, TANK)
    player.tap("Mark destroyed")
    go_to(player, MECH)
    player.tap("Heat 3")
    hit(player, "Head", "9")
    go_to(player, CRUISER)
    player.settle()
    player.reload()
    player.tap("Undo")
    assert player.left("Head") == [4, 1]
    player.settle()


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("place", ["page", "file"])
def test_three_turns_are_in_the_next_pack(open_glass, server, cardwright, place, screen):
    address, home = server
    glass = open_glass(*SCREENS[screen])
    if place == "file":
        Path("tonight.yaml").write_text(json.dumps(ROSTER))
        assert cardwright("roster", "tonight.yaml", "-o", "tonight.html").code == 0
    else:
        (home / "work" / "work.json").unlink(missing_ok=True)
        glass.open(f"{address}roster")
        assert glass.run(DROP, json.dumps(ROSTER))
    player = Player(glass, Path("tonight.html") if place == "file" else f"{address}play")
    glass.run("() => localStorage.clear()")
    player.reload()
    assert glass.run("() => innerWidth") == SCREENS[screen][0]

    for play_turn in (play_first_turn, play_second_turn, play_third_turn):
        play_turn(player)

    if place == "file":
        assert cardwright("roster", player.save("after.yaml"), "-o", "next.pdf").code == 0
    else:
        for name, path in (("after.yaml", "roster.yaml"), ("next.pdf", "roster.pdf")):
            with build_opener(ProxyHandler({})).open(address + path) as answer:
                Path(name).write_bytes(answer.read())
    profiles = [profile_of(unit) for unit in read(Path("after.yaml").read_text("utf-8")).units]
    for profile, expected in zip(profiles, EXPECTED, strict=True):
        condition, boxes = profile.condition, [box for card in cards_of(profile) for box in keyed_boxes(card)]
        assert {
            key: condition.crossed(key) for key in every_key(condition) if condition.crossed(key)
        } == expected
        # The heat scale rings one step.
        printed = Counter(key for key, _, is_crossed in boxes if is_crossed and key != "heat")
        assert printed == {
            key: n for key, n in expected.items() if key in {box[0] for box in boxes} - {"heat"}
        }
    assert (profiles[1].unit.status, profiles[3].unit.members[2].status) == ("destroyed", "in_bay")
    summary, *cards = pdf_pages("next.pdf")
    assert "Destroyed" in summary
    assert "Redoubt" not in " ".join(cards)
